import { beforeEach, expect, test } from "vitest";
import { sendDocuments } from "../../../api/documents.ts";
import { fakeServer } from "../../../api/fakeServer.ts";
import {
  type Catalogue,
  choiceProblem,
  deckProblem,
  deleteDeck,
  newDeck,
  ownDecks,
  resolveInPack,
  saveDeck,
} from "./deckStore.ts";

/** A pack's catalogue of Characters, from their names by stable id. */
function pack(key: string, names: Record<string, string>, more: object = {}): Catalogue {
  const cards = Object.entries(names).map(([stable_id, name]) => {
    const id = name.toLowerCase().replace(" ", "-");
    return [id, { id, stable_id, name, kind: "character" }];
  });
  return { pack: { key, name: key }, cards: Object.fromEntries(cards), ...more } as Catalogue;
}

const deckOf = (...characters: string[]) =>
  newDeck("Mine", { characters, supers: [], stories: [], smash: 20, team_up: 5 });

const BUILT = resolveInPack({ ...deckOf("cat-lady"), pins: ["cat-lady"] }, pack("Ours", { cat: "Cat Lady" }));

function problemIn(catalogue: Catalogue, deck = BUILT) {
  return deckProblem(resolveInPack(deck, catalogue), catalogue).problem;
}

beforeEach(() => localStorage.clear());

test("a deck follows a rename in its own pack, even if another card takes the old name", () => {
  const followed = resolveInPack(BUILT, pack("Ours", { cat: "Aunt Flo", other: "Cat Lady" }));
  expect([followed.cards.characters, followed.pins]).toEqual([["aunt-flo"], ["aunt-flo"]]);
});

test("a half-made card is not replaced by one that took its name, and comes back when it is fixed", () => {
  const left_out = [{ kind: "character", stable_id: "cat", name: "Aunt Flo" }];
  const broken = pack("Ours", { other: "Cat Lady" }, { left_out });
  expect(problemIn(broken)).toContain("Aunt Flo is left out");
  const fixed = pack("Ours", { cat: "Aunt Flo", other: "Cat Lady" });
  expect(resolveInPack(resolveInPack(BUILT, broken), fixed).cards.characters).toEqual(["aunt-flo"]);
});

test("a card that is removed is named as missing", () => {
  expect(problemIn(pack("Ours", {}))).toContain("Cat Lady is not in this pack.");
});

test("in another pack, cards are found by their names alone", () => {
  expect(problemIn(pack("Theirs", { other: "Cat Lady" }))).toBeUndefined();
  expect(problemIn(pack("Theirs", { cat: "Aunt Flo" }))).toBe(
    "Cat Lady is not in this pack. The deck was built with the pack “Ours”.",
  );
});

test("a deck of the first release is unchanged until a pack has all its cards", () => {
  const old = deckOf("granny-cat");
  expect(resolveInPack(old, pack("Standard", { cat: "Cat Lady" }))).toEqual(old);
  expect(resolveInPack(old, pack("Ours", { cat: "Granny Cat" }))).toMatchObject({
    cards: old.cards,
    pack: { key: "Ours" },
  });
});

test("a choice that is no longer offered is explained", () => {
  expect(choiceProblem([], "A")).toBe("This pack has no deck A.");
  expect(choiceProblem([], "\ngone")).toContain("has been deleted");
});

test("saving and deleting leave a deck of a later version untouched", async () => {
  const later = { kind: "deck", id: "later", revision: 1, body: '{"version":2,"id":"later"}' } as const;
  const { profile } = fakeServer();
  profile.documents = [later];
  localStorage.clear();
  saveDeck(BUILT);
  saveDeck({ ...BUILT, name: "Retitled" });
  await sendDocuments();
  expect(ownDecks().map(({ name }) => name)).toEqual(["Retitled"]);
  deleteDeck(BUILT.id);
  await sendDocuments();
  expect(profile.documents).toEqual([later]);
});
