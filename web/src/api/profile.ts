// The player's profile, as the server last gave it. A cookie that scripts cannot read says whose it is.
import { ApiError, request } from "./client.ts";
import type { Profile, StoredDocument } from "./schema.ts";
import { readStored, storedSecret, writeStored } from "./storage.ts";

/** Sent when the profile or one of its documents changes in this tab. Other tabs get "storage". */
const CHANGE_EVENT = "capetable-profile";
export const PROFILE_EVENTS = [CHANGE_EVENT, "storage"];
export const announceChange = () => dispatchEvent(new Event(CHANGE_EVENT));

export const currentProfile = () => readStored<Profile>("profile");

function storeProfile(profile?: Profile): void {
  writeStored("profile", profile);
  announceChange();
}

export async function loadProfile(): Promise<void> {
  const before = JSON.stringify(currentProfile());
  const profile = await request<Profile | null>("/page/me");
  // A change that was saved meanwhile may be missing from the answer.
  if (before !== JSON.stringify(currentProfile())) return loadProfile();
  // The device has been signed out, and these name that profile's decks and packs.
  if (!profile) writeStored("conflicts", undefined);
  storeProfile(profile ?? undefined);
}

/** Brings the copy into line with a change that the server has stored. With no `body`, the document has gone. */
export function documentSaved(saved: Omit<StoredDocument, "body">, body: string | null): void {
  const profile = currentProfile();
  if (!profile) return;
  const others = profile.documents.filter(({ kind, id }) => kind !== saved.kind || id !== saved.id);
  storeProfile({ ...profile, documents: body === null ? others : [...others, { ...saved, body }] });
}

let creating: Promise<void> | undefined;

async function createProfile(): Promise<void> {
  await request("/page/me", undefined, { nonce: storedSecret("first-visit") });
  await loadProfile();
  writeStored("first-visit", undefined);
}

/** Makes a profile if there is none. Returns false if the browser refuses its cookie. */
export async function ensureProfile(): Promise<boolean> {
  if (!currentProfile()) {
    creating ??= createProfile().finally(() => {
      creating = undefined;
    });
    await creating;
  }
  return Boolean(currentProfile());
}

/** Calls a route that needs a profile. If the device has been signed out since the page opened, it gets a new one. */
export async function withProfile<T>(call: () => Promise<T>): Promise<T> {
  const attempt = async () => {
    if (await ensureProfile()) return call();
    throw new ApiError(403, "This browser refuses cookies, so the server cannot keep anything for you.");
  };
  try {
    return await attempt();
  } catch (error) {
    if ((error as ApiError).status !== 401) throw error;
    await loadProfile();
    return attempt();
  }
}
