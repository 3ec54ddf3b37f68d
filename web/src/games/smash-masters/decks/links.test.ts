import { expect, test } from "vitest";
import { newDeck } from "./deckStore.ts";
import { linkedDeck, linkTo } from "./links.ts";

const CARDS = { characters: ["zebro", "seagal"], supers: ["nine-lives"], stories: [], smash: 19, team_up: 5 };
const DECK = newDeck("<i>Odds & ends #1", CARDS);

function open(link: string) {
  history.replaceState(null, "", link);
  return linkedDeck();
}

test("a link carries a deck's name, cards and pack", () => {
  const pack = "a".repeat(64);
  expect(open(linkTo(DECK, pack))).toMatchObject({ deck: { name: DECK.name, cards: CARDS }, pack });
});

test("a link of the first release opens", () => {
  const link = "/decks#deck=1&name=Old&characters=zebro.seagal&supers=nine-lives&stories=&smash=19&team_up=5";
  expect(open(link)).toMatchObject({ deck: { name: "Old", cards: CARDS }, pack: null });
});

test.each([
  [linkTo(DECK).slice(0, -8), "cut short"],
  [linkTo(DECK, "no digest"), "damaged"],
  [linkTo(DECK).replace("deck=1", "deck=2"), "newer Capetable"],
])("%s is refused with a reason", (link, reason) => {
  expect(() => open(link)).toThrow(reason);
});
