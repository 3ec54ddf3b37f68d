// Moves what a browser stored before there were profiles into its profile. Each part is removed only once the server
// has it, or it is waiting to be sent. features/packs/packOutbox.ts does the same for packs.
import { writeDocument } from "./documents.ts";
import { keepTokens } from "./seats.ts";
import { readStored, storedKeys, writeStored } from "./storage.ts";

const SETTINGS =
  /^(name|game|pace|warnings|sound|theme|smash-masters|squad-high|(pack|learnt|unguided|set-aside)\..+)$/;
const TABLES_AT_ONCE = 100;

const isText = (value: unknown): value is string => typeof value === "string";
const asObject = (key: string): Record<string, unknown> => ({ ...readStored<object>(key) });
const asList = (key: string): unknown[] => [readStored(key) ?? []].flat();

/** Each id is new to the profile, so a document that is there already is kept beside it. */
function move(key: string, kind: "setting" | "deck", entries: [string, unknown][]): void {
  if (entries.map(([id, value]) => writeDocument(kind, id, value, 0)).every(Boolean))
    writeStored(key, undefined);
}

function moveDocuments(): void {
  for (const key of storedKeys()) if (SETTINGS.test(key)) move(key, "setting", [[key, readStored(key)]]);
  move(
    "hidden",
    "setting",
    asList("hidden").map((id) => [`hidden.${id}`, true]),
  );
  move(
    "checklist",
    "setting",
    Object.entries(asObject("checklist")).map(([deck, ids]) => [`checklist.${deck}`, { ids }]),
  );
  move(
    "decks",
    "deck",
    asList("decks").map((deck, at) => [
      (deck as { id?: string })?.id || `deck-${at}`,
      { created: at, ...(deck as object) },
    ]),
  );
}

async function moveSeats(): Promise<void> {
  const [seats, hosts] = [asObject("seats"), asObject("hosts")];
  const claims = Object.keys({ ...seats, ...hosts }).map((id) => ({
    id,
    tokens: [seats[id], hosts[id], readStored(`pending.${id}`)].flat().filter(isText),
  }));
  for (let from = 0; from < claims.length; from += TABLES_AT_ONCE) {
    const batch = claims.slice(from, from + TABLES_AT_ONCE);
    // A table that this server does not have may be in another database, which is served here on another day.
    const { unknown } = await keepTokens(batch);
    const moved = batch.map(({ id }) => id).filter((id) => !unknown.includes(id));
    for (const key of ["seats", "hosts"]) {
      const left = Object.entries(asObject(key)).filter(([id]) => !moved.includes(id));
      writeStored(key, left.length ? Object.fromEntries(left) : undefined);
    }
    for (const id of moved) writeStored(`pending.${id}`, undefined);
  }
}

export async function migrateStorage(): Promise<void> {
  moveDocuments();
  await moveSeats();
}
