import { readStored, writeStored } from "../api/storage.ts";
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

const CHANGE_EVENT = "capetable-setting";
// For a private window, which may store nothing.
const memoryStore = new Map<Setting, string>();

export function setting<S extends Setting>(name: S): Value<S> {
  const choices: readonly Value<S>[] = SETTINGS[name];
  const stored = memoryStore.get(name) ?? readStored<string | boolean>(name);
  // A switch may be stored as a boolean.
  return choices.find((each) => each === (stored === false ? "off" : stored)) ?? (choices[0] as Value<S>);
}

export function useSetting<S extends Setting>(name: S): Value<S> {
  return useEventValue(window, CHANGE_EVENT, () => setting(name));
}

export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = setting("theme");
  };
  apply();
  addEventListener(CHANGE_EVENT, apply);
}

export function changeSetting(name: Setting, value: string): void {
  memoryStore.set(name, value);
  writeStored(name, value);
  dispatchEvent(new Event(CHANGE_EVENT));
}

export function SettingField({ name, label }: { name: Setting; label: string }) {
  const options = SETTINGS[name].map((choice) => [choice, choice] as const);
  const change = (value: string) => changeSetting(name, value);
  return <DropdownField label={label} value={useSetting(name)} options={options} onChange={change} />;
}
