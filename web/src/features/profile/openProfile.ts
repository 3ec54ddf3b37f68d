// Loads the profile as a page opens, and clears what is left of it when the device is signed out.
import { sendDocuments, unsentEdits } from "../../api/documents.ts";
import { migrateStorage } from "../../api/migration.ts";
import { loadProfile } from "../../api/profile.ts";
import { refusal } from "../../api/sender.ts";
import { storedKeys, writeStored } from "../../api/storage.ts";
import { dropSentPictures, removeUnsent, unsentPacks } from "../packs/packOutbox.ts";
import { sendPacks } from "../packs/packStore.ts";

/** If the server does not answer, the page opens with the copy from its last visit. */
export async function openProfile(): Promise<void> {
  const ignore = () => undefined;
  await loadProfile().catch(ignore);
  await migrateStorage().catch(ignore);
  sendDocuments();
  sendPacks().then(dropSentPictures);
  // Another device may have changed something while this tab was hidden.
  document.addEventListener("visibilitychange", () => document.hidden || loadProfile().catch(ignore));
}

/** Rejects unless the server has every change. */
export async function sendEverything(): Promise<void> {
  await Promise.all([sendDocuments(), sendPacks()]);
  if (unsentEdits().length || (await unsentPacks()).length)
    throw new Error(refusal() ?? "Some changes are still being saved. Try again in a moment.");
}

export async function clearDevice(): Promise<void> {
  for (const key of storedKeys()) writeStored(key, undefined);
  for (const { id } of await unsentPacks()) await removeUnsent(id);
  await dropSentPictures();
}
