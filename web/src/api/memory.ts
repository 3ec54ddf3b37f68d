// What this browser remembers: its seats, how much of each log it has shown, and the last set-up.
const PREFIX = "capetable.1.";

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "") as T;
  } catch {
    return undefined;
  }
}

/** Whether it was stored: a private window may refuse. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const mySeats = () => recall<Record<string, string>>("seats") ?? {};

export const rememberSeat = (id: string, token: string) => remember("seats", { ...mySeats(), [id]: token });

/** A seat's link puts its token after the #. It moves into storage, out of the way of a shared address. */
export function tokenFor(id: string): string | undefined {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  return linked ?? mySeats()[id];
}

export function keepToken(id: string, token: string): void {
  if (rememberSeat(id, token) && location.hash) history.replaceState(null, "", location.pathname);
}

export const hiddenTables = () => recall<string[]>("hidden") ?? [];

/** Take a table off the home page. Its token stays, so its address still opens the seat. */
export const hideTable = (id: string) => remember("hidden", [...new Set([...hiddenTables(), id])]);
