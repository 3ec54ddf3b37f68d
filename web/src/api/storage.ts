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

const seats = () => recall<Record<string, string[]>>("seats") ?? {};
const hosts = () => recall<Record<string, string>>("hosts") ?? {};

export const seatTokens = (id: string) => seats()[id] ?? [];

export const rememberSeat = (id: string, token: string) =>
  remember("seats", { ...seats(), [id]: [...new Set([...seatTokens(id), token])] });

export const forgetSeat = (id: string, token: string) =>
  remember("seats", { ...seats(), [id]: seatTokens(id).filter((each) => each !== token) });

export const rememberHost = (id: string, token: string) => remember("hosts", { ...hosts(), [id]: token });

export function forgetTable(id: string): void {
  remember("seats", { ...seats(), [id]: undefined });
  remember("hosts", { ...hosts(), [id]: undefined });
  forgetPendingToken(id);
}

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

// A private window may store nothing, and then these last as long as the page.
const unstored = new Map<string, string | undefined>();
const recallAnyway = (key: string) => recall<string>(key) ?? unstored.get(key);
const rememberAnyway = (key: string, value?: string) => remember(key, value) || unstored.set(key, value);

/** A random secret, made the first time that it is asked for. */
function secret(key: string): string {
  const value = recallAnyway(key) ?? newSecret();
  rememberAnyway(key, value);
  return value;
}

export const deviceName = () => secret("device");

/** A seat's token is made and stored before the seat is asked for, so that a lost answer cannot lose it. */
export function tokenToSitWith(id: string): string {
  // The home page then asks about this table too.
  remember("seats", { ...seats(), [id]: seatTokens(id) });
  return secret(`pending.${id}`);
}
export const pendingToken = (id: string) => recallAnyway(`pending.${id}`);
export const forgetPendingToken = (id: string) => rememberAnyway(`pending.${id}`);

/** Whether a shared device has shown a seat's link, and so lets the seat go when another device opens it. */
export const isMoving = (id: string, seat: number) => Boolean(recallAnyway(`moving.${id}.${seat}`));
export const setMoving = (id: string, seat: number, moving: boolean) =>
  rememberAnyway(`moving.${id}.${seat}`, moving ? "yes" : undefined);

/** Every table that this browser has a token for, with those tokens. */
export function myTables(): { id: string; tokens: string[] }[] {
  const [sat, hosted] = [seats(), hosts()];
  return Object.keys({ ...sat, ...hosted })
    .map((id) => ({ id, tokens: [hosted[id] ?? [], sat[id] ?? [], pendingToken(id) ?? []].flat() }))
    .filter(({ tokens }) => tokens.length);
}

/** A link puts its tokens after the #, which is never sent to the server. */
export function linkTo(id: string, tokens: string[], host?: string): string {
  const secrets = [...tokens.map((token) => ["token", token]), ...(host ? [["host", host]] : [])];
  return `/t/${id}${secrets.length ? `#${new URLSearchParams(secrets)}` : ""}`;
}

/** Where to go next. The address bar shows only the tokens that this browser could not store. */
export function addressOf(id: string, tokens: string[], host?: string): string {
  const rest = tokens.filter((token) => !seatTokens(id).includes(token));
  return linkTo(id, rest, hosts()[id] ? undefined : host);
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
export const setHidden = (id: string, hidden: boolean) =>
  remember("hidden", [...hiddenTables().filter((each) => each !== id), ...(hidden ? [id] : [])]);
