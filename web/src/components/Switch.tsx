// This browser's own settings. Each is on until it is switched off.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../api/memory.ts";

type Setting = "warnings" | "sound";

const CHANGED = "capetable-setting";
// For a private window, which may store nothing.
const changed = new Map<Setting, boolean>();

export const isOn = (setting: Setting) => changed.get(setting) ?? recall<boolean>(setting) ?? true;

export function useSetting(setting: Setting): boolean {
  const [on, setOn] = useState(isOn(setting));
  useEffect(() => {
    const follow = () => setOn(isOn(setting));
    addEventListener(CHANGED, follow);
    return () => removeEventListener(CHANGED, follow);
  }, [setting]);
  return on;
}

export function Switch({ setting, label }: { setting: Setting; label: string }) {
  const set = (on: boolean) => {
    changed.set(setting, on);
    remember(setting, on);
    dispatchEvent(new Event(CHANGED));
  };
  return (
    <label class="field">
      <b>{label}</b>
      <select
        value={useSetting(setting) ? "on" : "off"}
        onChange={(event) => set(event.currentTarget.value === "on")}
      >
        <option>on</option>
        <option>off</option>
      </select>
    </label>
  );
}
