import { useState } from "preact/hooks";
import { readSetting, writeSetting } from "./settings.ts";

/** State that is kept as a setting. The setter changes some of its fields. */
export function useStored<T extends object>(key: string, defaults: T): [T, (changes: Partial<T>) => void] {
  const [value, setValue] = useState<T>(() => ({ ...defaults, ...readSetting<T>(key) }));
  const change = (changes: Partial<T>) => {
    setValue({ ...value, ...changes });
    writeSetting(key, { ...value, ...changes });
  };
  return [value, change];
}
