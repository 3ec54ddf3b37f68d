// Changing a deck's cards, and carrying them in a link. Whether they are legal is the server's to say.
import type { SmashCard, SmashCatalogue } from "../../api/schema.ts";
import { type DeckCards, idsOf, type OwnDeck } from "../../games/smash-masters/ownDecks.ts";

export const PILES = ["characters", "supers", "stories"] as const;
export const PILE_TITLES = { characters: "Characters", supers: "Supers", stories: "Stories" };
const PILE_OF: Record<string, (typeof PILES)[number]> = {
  character: "characters",
  super: "supers",
  story: "stories",
};

export const deckSize = (cards: DeckCards) =>
  cards.supers.length + cards.stories.length + cards.smash + cards.team_up;

/** A Character brings its Super. */
export function withCard(cards: DeckCards, card: SmashCard, catalogue: SmashCatalogue): DeckCards {
  const pile = PILE_OF[card.kind];
  if (!pile || cards[pile].includes(card.id)) return cards;
  const more = { ...cards, [pile]: [...cards[pile], card.id] };
  const own = Object.values(catalogue.cards).find(({ character }) => character === card.id);
  return own ? withCard(more, own, catalogue) : more;
}

/** A Character takes its Super along. */
export function withoutCard(cards: DeckCards, id: string, catalogue: SmashCatalogue): DeckCards {
  const stays = (each: string) => each !== id && catalogue.cards[each]?.character !== id;
  return { ...cards, ...Object.fromEntries(PILES.map((pile) => [pile, cards[pile].filter(stays)])) };
}

export const idOf = (name: string, { cards }: SmashCatalogue) =>
  Object.values(cards).find((card) => card.name === name)?.id ?? name;

/** The server names cards in full. */
export function fromServer(deck: Record<string, unknown>, catalogue: SmashCatalogue): DeckCards {
  const cards = deck as DeckCards;
  const piles = PILES.map((pile) => [pile, cards[pile].map((name) => idOf(name, catalogue))]);
  return { ...cards, ...Object.fromEntries(piles) };
}

export const sameCards = (one: DeckCards, other: DeckCards) =>
  one.smash === other.smash &&
  one.team_up === other.team_up &&
  String(idsOf(one).sort()) === String(idsOf(other).sort());

const LINK_VERSION = "1";

/** The deck is all after the #, which is never sent to the server. */
export function linkTo({ name, cards }: OwnDeck): string {
  const piles = PILES.map((pile) => [pile, cards[pile].join(".")]);
  const counts = { smash: `${cards.smash}`, team_up: `${cards.team_up}` };
  // The name is not last, since messengers leave a link's closing punctuation out.
  return `/decks#${new URLSearchParams({ deck: LINK_VERSION, name, ...Object.fromEntries(piles), ...counts })}`;
}

/** The deck in this page's address, if there is one. Throws if it cannot be read. */
export function linkedDeck(): { name: string; cards: DeckCards } | undefined {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("deck")) return undefined;
  if (link.get("deck") !== LINK_VERSION)
    throw new Error("This link is from a newer Capetable. Upgrade to open it.");
  const [smash, team_up] = ["smash", "team_up"].map((key) => /^\d{1,3}$/.exec(link.get(key) ?? "")?.[0]);
  const [characters = [], supers = [], stories = []] = PILES.map((pile) => [
    ...new Set(link.get(pile)?.split(".").filter(Boolean)),
  ]);
  const cards = { characters, supers, stories, smash: Number(smash), team_up: Number(team_up) };
  if (!smash || !team_up || idsOf(cards).length > 200 || idsOf(cards).some((id) => id.length > 200))
    throw new Error("This link is damaged, or was cut short. Ask for it again.");
  return { name: link.get("name") ?? "", cards };
}
