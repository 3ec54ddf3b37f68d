// The packs that this browser keeps. Pictures are large, so they are stored apart and written only when they change.
import { remember } from "../../api/storage.ts";
import type { Data } from "./shape.ts";

const VERSION = 1;

export interface Kept {
  id: string;
  version: number;
  updated: number;
  /** A pack as written, less its pictures. */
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

type Work<T> = (drafts: IDBObjectStore, pictures: IDBObjectStore) => IDBRequest<T>;

async function transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
  try {
    const transaction = (await database()).transaction(["drafts", "pictures"], mode);
    const request = work(transaction.objectStore("drafts"), transaction.objectStore("pictures"));
    // At once, since the page may be about to close.
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    throw new Error("This browser will not store packs: its storage is full, or switched off.");
  }
}

const news = new BroadcastChannel("capetable-packs");

/** Hear when another tab changes a pack. Gives the way to stop. */
export function onChange(heard: (id: string) => void): () => void {
  const listener = ({ data }: MessageEvent<string>) => heard(data);
  news.addEventListener("message", listener);
  return () => news.removeEventListener("message", listener);
}

export async function keptPacks(): Promise<Kept[]> {
  const all = await transact<Kept[]>("readonly", (drafts) => drafts.getAll());
  return all.filter(({ version }) => version === VERSION).sort((a, b) => b.updated - a.updated);
}

export const keptPack = (id: string) => transact<Kept | undefined>("readonly", (drafts) => drafts.get(id));

export const keptPictures = async (id: string) =>
  (await transact<Pictures | undefined>("readonly", (_, pictures) => pictures.get(id))) ?? {};

export async function keep(id: string, draft: Data, newPictures?: Pictures): Promise<void> {
  await transact("readwrite", (drafts, pictures) => {
    if (newPictures) pictures.put(newPictures, id);
    return drafts.put({ id, version: VERSION, updated: Date.now(), draft } satisfies Kept);
  });
  news.postMessage(id);
}

export async function forget(id: string): Promise<void> {
  await transact("readwrite", (drafts, pictures) => {
    pictures.delete(id);
    return drafts.delete(id);
  });
  remember(`sent.${id}`, undefined);
  remember(`set-aside.${id}`, undefined);
  news.postMessage(id);
}

export const newId = () => (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);

/** Keep a whole draft as a new pack, and give its id. */
export async function keepNew({ pictures = {}, ...draft }: Data): Promise<string> {
  const id = newId();
  await keep(id, draft, pictures as Pictures);
  // Or the browser may clear it when space is short.
  navigator.storage?.persist?.();
  return id;
}

/** Those of the pictures that a draft shows. */
export function inUse(draft: Data, pictures: Pictures): Pictures {
  const text = JSON.stringify(draft);
  return Object.fromEntries(Object.entries(pictures).filter(([name]) => text.includes(JSON.stringify(name))));
}

/** Those, with what is needed to crop them again. */
export function worthKeeping(draft: Data, pictures: Pictures): Pictures {
  const names = Object.keys(inUse(draft, pictures)).flatMap((name) => [
    name,
    `crop:${name}`,
    JSON.parse(pictures[`crop:${name}`] ?? "{}").source,
  ]);
  return Object.fromEntries(Object.entries(pictures).filter(([name]) => names.includes(name)));
}

export const whole = (draft: Data, pictures: Pictures): Data => ({
  ...draft,
  pictures: inUse(draft, pictures),
});
