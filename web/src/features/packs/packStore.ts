// The profile's packs. A change waits in the outbox until the server has it, and counts from the moment it is made.
import { type ApiError, downloadText, request, upload } from "../../api/client.ts";
import { copyName, reportCopy } from "../../api/conflicts.ts";
import { withProfile } from "../../api/profile.ts";
import type { DocumentEdit, Saved, StoredDocument } from "../../api/schema.ts";
import { createSender, nextSequence } from "../../api/sender.ts";
import { writeSetting } from "../../api/settings.ts";
import { deviceName, writeStored } from "../../api/storage.ts";
import {
  markSent,
  type Pictures,
  putUnsent,
  removeUnsent,
  type StoredPack,
  unsentPack,
  unsentPacks,
} from "./packOutbox.ts";
import type { Data } from "./shape.ts";

const VERSION = 1;

export interface OpenPack {
  pack: StoredPack;
  pictures: Pictures;
}

/** The server's id for each picture that it is known to have, by the picture's contents. */
const pictureIds = new Map<string, string>();
const downloads = new Map<string, Promise<string>>();
/** For each pack that this page has edited or opened to edit: the revision that it saw, and the pictures last stored. */
const edited = new Map<string, { revision?: number; pictures?: Pictures }>();

const channel = new BroadcastChannel("capetable-packs");

/** Calls back when another tab changes a pack. Returns a function that unsubscribes. */
export function onPackChange(callback: (id: string) => void): () => void {
  const listener = ({ data }: MessageEvent<string>) => callback(data);
  channel.addEventListener("message", listener);
  return () => channel.removeEventListener("message", listener);
}

async function savedPacks(): Promise<StoredPack[]> {
  const documents = await request<StoredDocument[]>("/page/me/packs");
  return documents.map(({ id, revision, body }) => ({ ...JSON.parse(body), id, revision }));
}

export async function storedPacks(): Promise<StoredPack[]> {
  // In this order, a pack that is sent meanwhile is not missed.
  const unsent = await unsentPacks();
  const byId = new Map([...(await savedPacks()), ...unsent].map((pack) => [pack.id, pack]));
  return [...byId.values()]
    .filter(({ version }) => version === VERSION)
    .sort((a, b) => b.updated - a.updated);
}

export const storedPack = async (id: string) => (await storedPacks()).find((pack) => pack.id === id);

async function downloadPicture(id: string): Promise<string> {
  if (!downloads.has(id)) downloads.set(id, downloadText(`/page/me/pictures/${id}`));
  try {
    const contents = await (downloads.get(id) as Promise<string>);
    pictureIds.set(contents, id);
    return contents;
  } catch (error) {
    downloads.delete(id);
    throw error;
  }
}

export async function packWithPictures(id: string): Promise<OpenPack | undefined> {
  const unsent = await unsentPack(id);
  if (unsent) return unsent;
  const pack = (await savedPacks()).find((each) => each.id === id && each.version === VERSION);
  const pictures = Object.entries(pack?.pictures ?? {}).map(async ([name, picture]) => [
    name,
    await downloadPicture(picture),
  ]);
  return pack && { pack, pictures: Object.fromEntries(await Promise.all(pictures)) };
}

/** Later changes are made to this revision, by which the server tells whether another device has changed the pack. */
export async function openToEdit(id: string): Promise<OpenPack | undefined> {
  const open = await packWithPictures(id);
  edited.set(id, { revision: open?.pack.revision });
  return open;
}

export async function savePack(id: string, draft: Data, pictures: Pictures): Promise<void> {
  const { revision, pictures: before } = edited.get(id) ?? {};
  edited.set(id, { revision, pictures });
  const known = Object.entries(pictures).flatMap(([name, contents]) =>
    pictureIds.has(contents) ? [[name, pictureIds.get(contents)]] : [],
  );
  const pack = {
    id,
    version: VERSION,
    updated: nextSequence(),
    draft,
    revision,
    pictures: Object.fromEntries(known),
  };
  try {
    await putUnsent(pack, pictures, pictures !== before);
    sendPacks();
  } catch {
    // The browser's storage is full or switched off, so only the server can keep it.
    edited.set(id, { revision });
    await send({ pack, pictures });
    await removeUnsent(id);
  }
  channel.postMessage(id);
}

const post = (edit: Omit<DocumentEdit, "kind" | "writer">) =>
  withProfile(() =>
    request<Saved>("/page/me/documents", undefined, { kind: "pack", writer: deviceName(), ...edit }),
  );

async function uploadPicture(contents: string): Promise<string> {
  const { id }: Saved = await (await withProfile(() => upload("/page/me/pictures", contents))).json();
  pictureIds.set(contents, id);
  return id;
}

async function postPack({ pack, pictures }: OpenPack, trustIds: boolean): Promise<Saved> {
  const ids: [string, string][] = [];
  for (const [name, contents] of Object.entries(pictures)) {
    const known = pictureIds.get(contents) ?? new Map(Object.entries(pack.pictures ?? {})).get(name);
    ids.push([name, (trustIds && known) || (await uploadPicture(contents))]);
  }
  const { id, revision = 0, ...document } = { ...pack, pictures: Object.fromEntries(ids) };
  return post({ id, body: JSON.stringify(document), base: revision, sequence: pack.updated });
}

async function send(open: OpenPack): Promise<void> {
  const { id } = open.pack;
  // The server deletes a picture that no pack names, as after a change on another device.
  const saved = await postPack(open, true).catch((error: ApiError) =>
    error.status === 409 ? postPack(open, false) : Promise.reject(error),
  );
  if (saved.id === id) {
    // Only if this page made the change: otherwise what it shows may be older.
    const shown = edited.get(id);
    if (shown?.pictures && shown.revision === open.pack.revision) shown.revision = saved.revision;
    return;
  }
  const { pack, pictures } = (await unsentPack(id)) ?? open;
  edited.set(saved.id, { revision: saved.revision });
  await savePack(saved.id, { ...pack.draft, name: copyName(pack.draft.name) }, pictures);
  reportCopy(pack.draft.name, id, saved.id);
}

export const sendPacks = createSender(unsentPacks, async ({ id }) => {
  const open = await unsentPack(id);
  if (!open) return;
  await send(open);
  await markSent(open.pack);
});

/** `revision` is the one that the player saw. If another device has changed the pack since, it is not deleted. */
export async function deletePack(id: string, revision = 0): Promise<void> {
  await sendPacks();
  await post({ id, body: null, base: revision, sequence: nextSequence() });
  await removeUnsent(id);
  writeStored(`sent.${id}`, undefined);
  writeSetting(`set-aside.${id}`, undefined);
  channel.postMessage(id);
}

export const newId = () => (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);

/** Stores a whole draft as a new pack, and returns its id. */
export async function saveNewPack({ pictures = {}, ...draft }: Data): Promise<string> {
  const id = newId();
  await savePack(id, draft, pictures as Pictures);
  return id;
}

/** The pictures that a draft uses. */
export function usedPictures(draft: Data, pictures: Pictures): Pictures {
  const text = JSON.stringify(draft);
  return Object.fromEntries(Object.entries(pictures).filter(([name]) => text.includes(JSON.stringify(name))));
}

/** The pictures that a draft uses, with the originals and settings needed to crop them again. */
export function picturesToStore(draft: Data, pictures: Pictures): Pictures {
  const names = Object.keys(usedPictures(draft, pictures)).flatMap((name) => [
    name,
    `crop:${name}`,
    JSON.parse(pictures[`crop:${name}`] ?? "{}").source,
  ]);
  return Object.fromEntries(Object.entries(pictures).filter(([name]) => names.includes(name)));
}

export const withPictures = (draft: Data, pictures: Pictures): Data => ({
  ...draft,
  pictures: usedPictures(draft, pictures),
});
