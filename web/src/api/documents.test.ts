import { beforeEach, expect, test } from "vitest";
import { conflictMessages } from "./conflicts.ts";
import { readDocument, readDocuments, sendDocuments, unsentEdits, writeDocument } from "./documents.ts";
import { fakeServer } from "./fakeServer.ts";
import { migrateStorage } from "./migration.ts";
import { documentSaved, loadProfile } from "./profile.ts";
import { refusal } from "./sender.ts";
import { isTableHidden, myName } from "./settings.ts";
import { readStored, writeStored } from "./storage.ts";

beforeEach(() => localStorage.clear());

test("a change counts at once, waits through an outage, and leaves the outbox when the server has it", async () => {
  const server = fakeServer();
  server.isUp = false;
  writeDocument("deck", "d", { name: "Mine" });
  await sendDocuments();
  expect([readDocument("deck", "d"), unsentEdits().length]).toEqual([{ name: "Mine" }, 1]);
  expect(refusal()).toContain("when the server is back");
  server.isUp = true;
  await sendDocuments();
  expect([readDocument("deck", "d"), unsentEdits().length]).toEqual([{ name: "Mine" }, 0]);
  expect(server.profile.documents).toEqual([{ kind: "deck", id: "d", revision: 1, body: '{"name":"Mine"}' }]);
});

test("a change that is refused stays on the device, and the refusal is shown until it is taken", async () => {
  const server = fakeServer({ "/page/me/documents": () => 507 });
  writeDocument("deck", "d", { name: "Mine" });
  await sendDocuments();
  expect([readDocument("deck", "d"), refusal()]).toEqual([
    { name: "Mine" },
    "Refused. Your latest changes are on this device only.",
  ]);
  server.routes["/page/me/documents"] = () => ({ id: "d", revision: 1 });
  await sendDocuments();
  expect(refusal()).toBeUndefined();
});

test("a deck that was changed elsewhere too is kept under another name, and the editor follows it", async () => {
  const server = fakeServer({ "/page/me/documents": () => ({ id: "d-2", revision: 1 }) });
  server.profile.documents = [{ kind: "deck", id: "d", revision: 2, body: '{"name":"Theirs"}' }];
  location.hash = "edit=d";
  writeDocument("deck", "d", { name: "Mine" });
  await sendDocuments();
  expect([...readDocuments("deck").values()]).toEqual([
    { name: "Theirs" },
    { id: "d-2", name: "Mine (copy)" },
  ]);
  expect([conflictMessages().length, location.hash]).toEqual([1, "#edit=d-2"]);
});

test("seats from before profiles stay until the server has them, and so do those of another database", async () => {
  const server = fakeServer({ "/page/me/tokens": () => ({ held: {}, unknown: ["two"] }) });
  const seats = { one: ["sam"], two: ["noor"] };
  for (const [key, value] of Object.entries({ seats, hosts: { one: "boss" }, name: "Sam", hidden: ["one"] }))
    writeStored(key, value);
  server.isUp = false;
  await expect(migrateStorage()).rejects.toThrow("not answering");
  expect([readStored("seats"), myName(), isTableHidden("one")]).toEqual([seats, "Sam", true]);
  server.isUp = true;
  await migrateStorage();
  await sendDocuments();
  expect([readStored("seats"), readStored("hosts")]).toEqual([{ two: ["noor"] }, undefined]);
});

test("damaged storage reads as empty", async () => {
  fakeServer();
  for (const key of ["seats", "decks", "profile"]) localStorage.setItem(`capetable.1.${key}`, "{");
  await loadProfile();
  await migrateStorage();
  expect(readDocuments("deck").size).toBe(0);
});

test("an answer that is overtaken by another tab's later change does not bring the older one back", async () => {
  const server = fakeServer();
  await loadProfile();
  server.routes["/page/me/documents"] = () => {
    documentSaved({ kind: "deck", id: "d", revision: 2 }, '{"name":"Later"}');
    writeStored("unsent.deck.d", undefined);
    return { id: "d", revision: 1 };
  };
  writeDocument("deck", "d", { name: "Earlier" });
  await sendDocuments();
  expect(readDocument("deck", "d")).toEqual({ name: "Later" });
});
