import { PROFILE_EVENTS } from "../api/profile.ts";
import { readSetting, writeSetting } from "../api/settings.ts";
import { DropdownField } from "./Dropdown.tsx";
import { useEventValue } from "./useListener.ts";

/** Each one's choices. The first is the default. */
const SETTINGS = {
  warnings: ["on", "off"],
  sound: ["on", "off"],
  theme: ["like this device", "light", "dark"],
} as const;

type Setting = keyof typeof SETTINGS;
type Value<S extends Setting> = (typeof SETTINGS)[S][number];

export function setting<S extends Setting>(name: S): Value<S> {
  const choices: readonly Value<S>[] = SETTINGS[name];
  const stored = readSetting<string | boolean>(name);
  // A switch may be stored as a boolean.
  return choices.find((each) => each === (stored === false ? "off" : stored)) ?? (choices[0] as Value<S>);
}

export function useSetting<S extends Setting>(name: S): Value<S> {
  return useEventValue(window, PROFILE_EVENTS, () => setting(name));
}

export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = setting("theme");
  };
  apply();
  for (const type of PROFILE_EVENTS) addEventListener(type, apply);
}

export const changeSetting = (name: Setting, value: string) => writeSetting(name, value);

export function SettingField({ name, label }: { name: Setting; label: string }) {
  const options = SETTINGS[name].map((choice) => [choice, choice] as const);
  const change = (value: string) => changeSetting(name, value);
  return <DropdownField label={label} value={useSetting(name)} options={options} onChange={change} />;
}
