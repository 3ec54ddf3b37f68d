// This browser's own settings.
import { useEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "../api/storage.ts";

/** Each one's choices. The first is the default. */
const SETTINGS = {
  warnings: ["on", "off"],
  sound: ["on", "off"],
  theme: ["like this device", "light", "dark"],
} as const;

type Setting = keyof typeof SETTINGS;
type Value<S extends Setting> = (typeof SETTINGS)[S][number];

const CHANGED = "capetable-setting";
// For a private window, which may store nothing.
const changed = new Map<Setting, string>();

export function setting<S extends Setting>(name: S): Value<S> {
  const choices: readonly Value<S>[] = SETTINGS[name];
  const stored = changed.get(name) ?? readStored<string | boolean>(name);
  // A switch may be stored as a boolean.
  return choices.find((each) => each === (stored === false ? "off" : stored)) ?? (choices[0] as Value<S>);
}

export function useSetting<S extends Setting>(name: S): Value<S> {
  const [value, setValue] = useState(() => setting(name));
  useEffect(() => {
    const follow = () => setValue(setting(name));
    addEventListener(CHANGED, follow);
    return () => removeEventListener(CHANGED, follow);
  }, [name]);
  return value;
}

export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = setting("theme");
  };
  apply();
  addEventListener(CHANGED, apply);
}

export function SettingField({ name, label }: { name: Setting; label: string }) {
  const set = (value: string) => {
    changed.set(name, value);
    writeStored(name, value);
    dispatchEvent(new Event(CHANGED));
  };
  return (
    <label class="field">
      <b>{label}</b>
      <select value={useSetting(name)} onChange={(event) => set(event.currentTarget.value)}>
        {SETTINGS[name].map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}
