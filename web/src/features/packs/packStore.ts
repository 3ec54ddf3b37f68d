// Stores packs in IndexedDB. Pictures are large, so they are stored separately and written only when they change.
import { writeStored } from "../../api/storage.ts";
import type { Data } from "./shape.ts";

const VERSION = 1;

export interface StoredPack {
  id: string;
  version: number;
  updated: number;
  /** The pack's content, without its pictures. */
  draft: Data;
}

/**
 * File names, with their contents in base64. Beside a cropped picture, `crop:` and its name has JSON that says
 * which part of which photo it is. Only the pictures that cards name ever leave the browser.
 */
export type Pictures = Record<string, string>;

let opening: Promise<IDBDatabase> | undefined;

function database(): Promise<IDBDatabase> {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("capetable-packs", VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("drafts", { keyPath: "id" });
      request.result.createObjectStore("pictures");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

type Operation<T> = (drafts: IDBObjectStore, pictures: IDBObjectStore) => IDBRequest<T>;

async function transact<T>(mode: IDBTransactionMode, operation: Operation<T>): Promise<T> {
  try {
    const transaction = (await database()).transaction(["drafts", "pictures"], mode);
    const request = operation(transaction.objectStore("drafts"), transaction.objectStore("pictures"));
    // Commit at once, since the page may be about to close.
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    throw new Error("This browser will not store packs: its storage is full, or switched off.");
  }
}

const channel = new BroadcastChannel("capetable-packs");

/** Calls back when another tab changes a pack. Returns a function that unsubscribes. */
export function onPackChange(callback: (id: string) => void): () => void {
  const listener = ({ data }: MessageEvent<string>) => callback(data);
  channel.addEventListener("message", listener);
  return () => channel.removeEventListener("message", listener);
}

export async function storedPacks(): Promise<StoredPack[]> {
  const all = await transact<StoredPack[]>("readonly", (drafts) => drafts.getAll());
  return all.filter(({ version }) => version === VERSION).sort((a, b) => b.updated - a.updated);
}

export const storedPack = (id: string) =>
  transact<StoredPack | undefined>("readonly", (drafts) => drafts.get(id));

export const storedPictures = async (id: string) =>
  (await transact<Pictures | undefined>("readonly", (_, pictures) => pictures.get(id))) ?? {};

export async function savePack(id: string, draft: Data, newPictures?: Pictures): Promise<void> {
  await transact("readwrite", (drafts, pictures) => {
    if (newPictures) pictures.put(newPictures, id);
    return drafts.put({ id, version: VERSION, updated: Date.now(), draft } satisfies StoredPack);
  });
  channel.postMessage(id);
}

export async function deletePack(id: string): Promise<void> {
  await transact("readwrite", (drafts, pictures) => {
    pictures.delete(id);
    return drafts.delete(id);
  });
  writeStored(`sent.${id}`, undefined);
  writeStored(`set-aside.${id}`, undefined);
  channel.postMessage(id);
}

export const newId = () => (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);

/** Stores a whole draft as a new pack, and returns its id. */
export async function saveNewPack({ pictures = {}, ...draft }: Data): Promise<string> {
  const id = newId();
  await savePack(id, draft, pictures as Pictures);
  // Ask for persistent storage, which the browser does not clear when space is short.
  navigator.storage?.persist?.();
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
