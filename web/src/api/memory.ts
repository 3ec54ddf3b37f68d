// What this browser remembers: its seats, its player's name, how much it has shown, and the last set-up.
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

// A lone token may be stored bare.
const seats = () => recall<Record<string, string | string[]>>("seats") ?? {};
const hosts = () => recall<Record<string, string>>("hosts") ?? {};

export const seatTokens = (id: string) => [seats()[id] ?? []].flat();

export const rememberSeat = (id: string, token: string) =>
  remember("seats", { ...seats(), [id]: [...new Set([...seatTokens(id), token])] });

export const forgetSeat = (id: string, token: string) =>
  remember("seats", { ...seats(), [id]: seatTokens(id).filter((each) => each !== token) });

export const rememberHost = (id: string, token: string) => remember("hosts", { ...hosts(), [id]: token });

export function forgetTable(id: string): void {
  remember("seats", { ...seats(), [id]: undefined });
  remember("hosts", { ...hosts(), [id]: undefined });
}

/** Every table that this browser has a token for, with those tokens. */
export function myTables(): { id: string; tokens: string[] }[] {
  const [sat, hosted] = [seats(), hosts()];
  return Object.keys({ ...sat, ...hosted })
    .map((id) => ({ id, tokens: [hosted[id] ?? [], sat[id] ?? []].flat() }))
    .filter(({ tokens }) => tokens.length);
}

/** A link puts its tokens after the #, which is never sent to the server. */
export function linkTo(id: string, tokens: string[], host?: string): string {
  const secrets = [...tokens.map((token) => ["token", token]), ...(host ? [["host", host]] : [])];
  return `/t/${id}${secrets.length ? `#${new URLSearchParams(secrets)}` : ""}`;
}

const inLink = () => new URLSearchParams(location.hash.slice(1));

export const linkedTokens = () => inLink().getAll("token");
export const tokensFor = (id: string) => [...new Set([...seatTokens(id), ...linkedTokens()])];
export const hostTokenFor = (id: string): string | undefined => inLink().get("host") ?? hosts()[id];

/** A link's token moves into storage, out of the way of a shared address. */
export function keepToken(id: string, token: string): void {
  if (rememberSeat(id, token)) dropFromLink(token);
}

export function dropFromLink(token: string): void {
  const rest = new URLSearchParams([...inLink()].filter(([, value]) => value !== token)).toString();
  if (location.hash) history.replaceState(null, "", location.pathname + (rest && `#${rest}`));
}

export const myName = () => recall<string>("name") ?? "";

export const hiddenTables = () => recall<string[]>("hidden") ?? [];

/** Take a table off the home page. Its token stays, so its address still opens the seat. */
export const hideTable = (id: string) => remember("hidden", [...new Set([...hiddenTables(), id])]);
