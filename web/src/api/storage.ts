// Local storage. It holds what matters to this device alone, such as read positions, and a copy of the profile.
const PREFIX = "capetable.1.";

// A private window may store nothing, and then a value lasts as long as the page.
const unstored = new Map<string, unknown>();
// Each read of a setting reads the whole profile, so a value is parsed only when it has changed.
const parsed = new Map<string, { text: string; value: unknown }>();

export function readStored<T>(key: string): T | undefined {
  if (unstored.has(key)) return unstored.get(key) as T;
  try {
    const text = localStorage.getItem(PREFIX + key) ?? "";
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key)?.value as T;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the page. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

export function storedKeys(): string[] {
  const keys = [...unstored.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => key.split(PREFIX)[1] ?? []));
  } catch {
    // Storage is switched off.
  }
  return [...new Set(keys)].filter((key) => readStored(key) !== undefined);
}

export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** A random value, made the first time that it is asked for. */
export function storedSecret(key: string): string {
  if (!readStored(key)) writeStored(key, newSecret());
  return readStored(key) as string;
}

export const deviceName = () => storedSecret("device");
