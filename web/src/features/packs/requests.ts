// Uploads and downloads packs.
import { ApiError, request, upload } from "../../api/client.ts";
import type { FinishedPart, PackInfo } from "../../api/schema.ts";
import { readStored, writeStored } from "../../api/storage.ts";
import type { StoredPack } from "./packOutbox.ts";
import { packWithPictures, saveNewPack, storedPack, storedPacks, withPictures } from "./packStore.ts";
import { base64, isPicture, shrink } from "./pictures.ts";
import type { Data } from "./shape.ts";

const MAX_UPLOAD_BYTES = 16 * 1024 * 1024;

export async function uploadPack(path: string, content?: Blob | Data): Promise<Response> {
  const body = content instanceof Blob ? content : new Blob([JSON.stringify(content ?? {})]);
  if (body.size > MAX_UPLOAD_BYTES)
    throw new ApiError(
      413,
      "This pack is over 16 MB. Unzip it and open the folder instead, so that its pictures can be shrunk.",
    );
  return upload(path, body);
}

/** Uploads a whole draft, and returns its digest. */
export const uploadDraft = async (draft: Data) =>
  ((await (await uploadPack("/packs", draft)).json()) as PackInfo).digest;

/** The server's response to a stored pack's last upload, with the time of the version that was sent. */
type LastUpload = FinishedPart & { updated: number };

function lastUpload({ id, updated }: StoredPack): LastUpload | undefined {
  const sent = readStored<LastUpload>(`sent.${id}`);
  return sent?.updated === updated ? sent : undefined;
}

/** Uploads a stored pack's finished cards, unless the server still has this version. */
export async function uploadStoredPack(id: string): Promise<FinishedPart> {
  const pack = await storedPack(id);
  if (!pack) throw new Error("That pack is no longer in your profile.");
  const last = lastUpload(pack);
  if (last?.digest && (await request(`/page/packs/${last.digest}`))) return last;
  const open = (await packWithPictures(id)) ?? { pack, pictures: {} };
  const response = await uploadPack("/page/drafts/finished", withPictures(open.pack.draft, open.pictures));
  const part: FinishedPart = await response.json();
  writeStored(`sent.${id}`, { ...part, updated: open.pack.updated });
  return part;
}

/** Stores a copy of a server's pack, unless the profile already has it. Returns its id. */
export async function copyFromServer(digest: string): Promise<string> {
  const existing = (await storedPacks()).find((pack) => lastUpload(pack)?.digest === digest);
  if (existing) return existing.id;
  const id = await saveNewPack(await request<Data>(`/page/packs/${digest}/whole`));
  writeStored(`sent.${id}`, { digest, left_out: [], updated: (await storedPack(id))?.updated });
  return id;
}

/** Imports a zip file, some TOML files or a folder as a new stored pack. */
export async function importFiles(files: File[]): Promise<{ id: string; game: string }> {
  const [first] = files;
  const content =
    first && files.length === 1 && !first.webkitRelativePath ? first : { files: await readFolder(files) };
  const draft: Data = await (await uploadPack("/page/drafts/open", content)).json();
  return { id: await saveNewPack(draft), game: String(draft.game) };
}

async function readFolder(files: File[]): Promise<Record<string, string>> {
  const contents: Record<string, string> = {};
  for (const file of files) {
    const path = file.webkitRelativePath || (isPicture(file.name) ? `pictures/${file.name}` : file.name);
    if (/\.toml(\.txt)?$/i.test(path)) contents[path] = await base64(file);
    else if (isPicture(path) && /(^|\/)pictures\/[^/]+$/i.test(path))
      contents[path] = file.size < 60_000 ? await base64(file) : await shrink(file).catch(() => "");
  }
  if (!Object.keys(contents).some((path) => /(^|\/)pack\.toml/i.test(path)))
    throw new Error("That is not a pack: it has no pack.toml.");
  return contents;
}
