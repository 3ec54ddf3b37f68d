// The profile's settings and decks. A change takes effect at once, and waits in local storage until the server has it.
import { type ApiError, request } from "./client.ts";
import { copyName, reportCopy, reportUndeleted } from "./conflicts.ts";
import { announceChange, currentProfile, documentSaved, loadProfile, withProfile } from "./profile.ts";
import type { DocumentEdit, Saved } from "./schema.ts";
import { createSender, nextSequence } from "./sender.ts";
import { deviceName, readStored, storedKeys, writeStored } from "./storage.ts";

type Kind = "setting" | "deck";

const UNSENT = "unsent.";
const keyOf = (kind: string, id: string) => `${UNSENT}${kind}.${id}`;
const unsentEdit = (kind: string, id: string) => readStored<DocumentEdit>(keyOf(kind, id));
export const unsentEdits = () =>
  storedKeys().flatMap((key) => (key.startsWith(UNSENT) ? (readStored<DocumentEdit>(key) ?? []) : []));
const savedDocument = (kind: string, id: string) =>
  currentProfile()?.documents.find((each) => each.kind === kind && each.id === id);

export function readDocument<T>(kind: Kind, id: string): T | undefined {
  const body = (unsentEdit(kind, id) ?? savedDocument(kind, id))?.body;
  return body ? JSON.parse(body) : undefined;
}

export function readDocuments<T>(kind: Kind): Map<string, T> {
  const all = [...(currentProfile()?.documents ?? []), ...unsentEdits()].filter((each) => each.kind === kind);
  const bodies = new Map(all.map(({ id, body }) => [id, body]));
  return new Map([...bodies].flatMap(([id, body]) => (body ? [[id, JSON.parse(body)]] : [])));
}

/** `undefined` deletes the document. Returns whether the change would outlast the page, were the server away. */
export function writeDocument(kind: Kind, id: string, value: unknown, base?: number): boolean {
  const [unsent, saved] = [unsentEdit(kind, id), savedDocument(kind, id)];
  const body = JSON.stringify(value) ?? null;
  if (body === ((unsent ?? saved)?.body ?? null)) return true;
  base ??= unsent?.base ?? saved?.revision ?? 0;
  const edit: DocumentEdit = { kind, id, body, base, writer: deviceName(), sequence: nextSequence() };
  const lasts = writeStored(keyOf(kind, id), edit);
  announceChange();
  sendDocuments();
  return lasts;
}

async function send({ kind, id }: DocumentEdit): Promise<void> {
  // Another tab may have sent it, or changed it, since the round began.
  const edit = unsentEdit(kind, id);
  if (!edit) return;
  const saved = await withProfile(() => request<Saved>("/page/me/documents", undefined, edit)).catch(
    (error: ApiError) => (error.status === 409 ? undefined : Promise.reject(error)),
  );
  const latest = unsentEdit(kind, id);
  if (saved?.id === id) {
    // Another tab has had its answer first, perhaps to a later change.
    if (!latest) return;
    documentSaved({ kind, ...saved }, edit.body);
    const isLater = latest.sequence > edit.sequence;
    writeStored(keyOf(kind, id), isLater ? { ...latest, base: saved.revision } : undefined);
    announceChange();
    return;
  }
  await loadProfile();
  // Another tab has dealt with the conflict.
  if (!unsentEdit(kind, id)) return;
  const deck = readDocument<{ name: string }>("deck", id);
  if (saved && deck) writeDocument("deck", saved.id, { ...deck, id: saved.id, name: copyName(deck.name) });
  writeStored(keyOf(kind, id), undefined);
  if (saved) reportCopy(deck?.name, id, saved.id);
  else reportUndeleted();
}

export const sendDocuments = createSender(unsentEdits, send);
