// Edits a deck's cards. The server decides whether the result is legal.
import type { SmashCard, SmashCatalogue } from "../../../api/schema.ts";
import { type DeckCards, idsOf } from "./deckStore.ts";

export const PILES = ["characters", "supers", "stories"] as const;
export const PILE_TITLES = { characters: "Characters", supers: "Supers", stories: "Stories" };
const PILE_OF: Record<string, (typeof PILES)[number]> = {
  character: "characters",
  super: "supers",
  story: "stories",
};

export const deckSize = (cards: DeckCards) =>
  cards.supers.length + cards.stories.length + cards.smash + cards.team_up;

/** Adds a card. Adding a Character also adds its Super. */
export function withCard(cards: DeckCards, card: SmashCard, catalogue: SmashCatalogue): DeckCards {
  const pile = PILE_OF[card.kind];
  if (!pile || cards[pile].includes(card.id)) return cards;
  const more = { ...cards, [pile]: [...cards[pile], card.id] };
  const own = Object.values(catalogue.cards).find(({ character }) => character === card.id);
  return own ? withCard(more, own, catalogue) : more;
}

/** Removes a card. Removing a Character also removes its Super. */
export function withoutCard(cards: DeckCards, id: string, catalogue: SmashCatalogue): DeckCards {
  const isKept = (each: string) => each !== id && catalogue.cards[each]?.character !== id;
  return { ...cards, ...Object.fromEntries(PILES.map((pile) => [pile, cards[pile].filter(isKept)])) };
}

export const idOf = (name: string, { cards }: SmashCatalogue) =>
  Object.values(cards).find((card) => card.name === name)?.id ?? name;

/** Converts a deck from the server, which lists cards by name, to one that lists them by id. */
export function fromServer(deck: Record<string, unknown>, catalogue: SmashCatalogue): DeckCards {
  const cards = deck as DeckCards;
  const piles = PILES.map((pile) => [pile, cards[pile].map((name) => idOf(name, catalogue))]);
  return { ...cards, ...Object.fromEntries(piles) };
}

export const sameCards = (one: DeckCards, other: DeckCards) =>
  one.smash === other.smash &&
  one.team_up === other.team_up &&
  String(idsOf(one).sort()) === String(idsOf(other).sort());
