// Local storage: this browser's seat tokens, its player's name, read positions and last set-up.
const PREFIX = "capetable.1.";

export function readStored<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "") as T;
  } catch {
    return undefined;
  }
}

/** Returns whether the value was stored, since a private window may refuse. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const seats = () => readStored<Record<string, string[]>>("seats") ?? {};
const hosts = () => readStored<Record<string, string>>("hosts") ?? {};

export const seatTokens = (id: string) => seats()[id] ?? [];

export const storeSeat = (id: string, token: string) =>
  writeStored("seats", { ...seats(), [id]: [...new Set([...seatTokens(id), token])] });

export const removeSeat = (id: string, token: string) =>
  writeStored("seats", { ...seats(), [id]: seatTokens(id).filter((each) => each !== token) });

export const storeHost = (id: string, token: string) => writeStored("hosts", { ...hosts(), [id]: token });

export function removeTable(id: string): void {
  writeStored("seats", { ...seats(), [id]: undefined });
  writeStored("hosts", { ...hosts(), [id]: undefined });
  clearPendingToken(id);
}

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

// A private window may store nothing, so these values are also held in memory.
const memoryStore = new Map<string, string | undefined>();
const readWithFallback = (key: string) => readStored<string>(key) ?? memoryStore.get(key);
const writeWithFallback = (key: string, value?: string) =>
  writeStored(key, value) || memoryStore.set(key, value);

/** A random secret, made the first time that it is asked for. */
function storedSecret(key: string): string {
  const value = readWithFallback(key) ?? newSecret();
  writeWithFallback(key, value);
  return value;
}

export const deviceName = () => storedSecret("device");

/** A seat's token is made and stored before the seat is asked for, so that a lost answer cannot lose it. */
export function createPendingToken(id: string): string {
  // The home page then asks about this table too.
  writeStored("seats", { ...seats(), [id]: seatTokens(id) });
  return storedSecret(`pending.${id}`);
}
export const pendingToken = (id: string) => readWithFallback(`pending.${id}`);
export const clearPendingToken = (id: string) => writeWithFallback(`pending.${id}`);

/** Whether a shared device has shown this seat's link. If so, it drops the seat when another device opens it. */
export const isSeatMoving = (id: string, seat: number) => Boolean(readWithFallback(`moving.${id}.${seat}`));
export const setSeatMoving = (id: string, seat: number, moving: boolean) =>
  writeWithFallback(`moving.${id}.${seat}`, moving ? "yes" : undefined);

/** Every table that this browser has a token for, with those tokens. */
export function myTables(): { id: string; tokens: string[] }[] {
  const [seatsByTable, hostsByTable] = [seats(), hosts()];
  return Object.keys({ ...seatsByTable, ...hostsByTable })
    .map((id) => ({
      id,
      tokens: [hostsByTable[id] ?? [], seatsByTable[id] ?? [], pendingToken(id) ?? []].flat(),
    }))
    .filter(({ tokens }) => tokens.length);
}

/** A link puts its tokens after the #, which is never sent to the server. */
export function tableLink(id: string, tokens: string[], host?: string): string {
  const secrets = [...tokens.map((token) => ["token", token]), ...(host ? [["host", host]] : [])];
  return `/t/${id}${secrets.length ? `#${new URLSearchParams(secrets)}` : ""}`;
}

/** A table's address. It holds only the tokens that this browser could not store. */
export function tableUrl(id: string, tokens: string[], host?: string): string {
  const remaining = tokens.filter((token) => !seatTokens(id).includes(token));
  return tableLink(id, remaining, hosts()[id] ? undefined : host);
}

const linkParams = () => new URLSearchParams(location.hash.slice(1));

export const linkedTokens = () => linkParams().getAll("token");
export const tokensFor = (id: string) => [...new Set([...seatTokens(id), ...linkedTokens()])];
export const hostTokenFor = (id: string): string | undefined => linkParams().get("host") ?? hosts()[id];

/** Moves a token from the address into storage, so that sharing the address does not share the seat. */
export function storeLinkedToken(id: string, token: string): void {
  if (storeSeat(id, token)) removeTokenFromUrl(token);
}

export function removeTokenFromUrl(token: string): void {
  const remaining = new URLSearchParams([...linkParams()].filter(([, value]) => value !== token)).toString();
  if (location.hash) history.replaceState(null, "", location.pathname + (remaining && `#${remaining}`));
}

export const myName = () => readStored<string>("name") ?? "";

export const hiddenTables = () => readStored<string[]>("hidden") ?? [];

/** Hides a table on the home page. Its token is kept, so its address still opens the seat. */
export const setTableHidden = (id: string, hidden: boolean) =>
  writeStored("hidden", [...hiddenTables().filter((each) => each !== id), ...(hidden ? [id] : [])]);
