// Packs whose latest change the server does not have yet. They wait in IndexedDB, which has room for pictures.
// Before there were profiles, packs were kept here for good. Those are sent like any other.
import type { Data } from "./shape.ts";

const DATABASE_VERSION = 1;

/**
 * File names, with their contents in base64. Beside a cropped picture, `crop:` and its name has JSON that says
 * which part of which photo it is. Only the pictures that cards name are ever shown to other players.
 */
export type Pictures = Record<string, string>;

export interface StoredPack {
  id: string;
  version: number;
  updated: number;
  /** The pack's content, without its pictures. */
  draft: Data;
  /** The server's revision that this one is, or was made from. */
  revision?: number;
  /** The server's ids for those of its pictures that the server has, by their names. */
  pictures?: Record<string, string>;
}

let opening: Promise<IDBDatabase> | undefined;

function database(): Promise<IDBDatabase> {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("capetable-packs", DATABASE_VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("drafts", { keyPath: "id" });
      request.result.createObjectStore("pictures");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

/** Resolves, once the transaction is complete, with what `operation` returns. */
async function transact<T>(
  mode: IDBTransactionMode,
  operation: (drafts: IDBObjectStore, pictures: IDBObjectStore) => T,
): Promise<T> {
  const transaction = (await database()).transaction(["drafts", "pictures"], mode);
  const result = operation(transaction.objectStore("drafts"), transaction.objectStore("pictures"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

function then<T>(request: IDBRequest<T>, next: (result: T) => unknown): void {
  request.onsuccess = () => next(request.result);
}

/** A browser that stores nothing has none. */
export const unsentPacks = (): Promise<StoredPack[]> =>
  transact("readonly", (drafts) => drafts.getAll()).then(
    ({ result }) => result,
    () => [],
  );

export const unsentPack = (id: string): Promise<{ pack: StoredPack; pictures: Pictures } | undefined> =>
  transact("readonly", (drafts, pictures) => [drafts.get(id), pictures.get(id)] as const).then(
    ([pack, pictures]) => pack.result && { pack: pack.result, pictures: pictures.result ?? {} },
    () => undefined,
  );

/** Pictures are large, so they are written only if they have changed or are not here. */
export const putUnsent = (pack: StoredPack, newPictures: Pictures, picturesChanged: boolean) =>
  transact("readwrite", (drafts, pictures) => {
    drafts.put(pack);
    if (!picturesChanged)
      return then(pictures.getKey(pack.id), (key) => key ?? pictures.put(newPictures, pack.id));
    pictures.put(newPictures, pack.id);
    // Commit at once, since the page may be about to close.
    drafts.transaction.commit();
  });

/** The server has this version. The pictures stay for the next edit, until `dropSentPictures`. */
export const markSent = ({ id, updated }: StoredPack) =>
  transact("readwrite", (drafts) =>
    then(drafts.get(id), (latest) => latest?.updated === updated && drafts.delete(id)),
  );

export const removeUnsent = (id: string) =>
  transact("readwrite", (drafts, pictures) => {
    drafts.delete(id);
    pictures.delete(id);
  }).catch(() => undefined);

export const dropSentPictures = () =>
  transact("readwrite", (drafts, pictures) =>
    then(pictures.getAllKeys(), (ids) => {
      for (const id of ids) then(drafts.getKey(id), (unsent) => unsent ?? pictures.delete(id));
    }),
  ).catch(() => undefined);
