import { useState } from "preact/hooks";
import { readStored, writeStored } from "./storage.ts";

/** State that is kept in local storage. The setter changes some of its fields. */
export function useStored<T extends object>(key: string, defaults: T): [T, (changes: Partial<T>) => void] {
  const [value, setValue] = useState<T>(() => ({ ...defaults, ...readStored<T>(key) }));
  const change = (changes: Partial<T>) => {
    setValue({ ...value, ...changes });
    writeStored(key, { ...value, ...changes });
  };
  return [value, change];
}
