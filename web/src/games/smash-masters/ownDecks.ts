// The decks that this browser keeps. The builder writes them, and every deck picker offers them.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../api/memory.ts";
import type { LeftOut, SmashCatalogue, UnreadLine } from "../../api/schema.ts";
import { useCatalogue } from "./data.tsx";

// Version 1 gave cards by their ids, which come from their names. Version 2 gives their stable ids.
const VERSION = 2;
const KEY = "decks";

export type DeckCards = {
  characters: string[];
  supers: string[];
  stories: string[];
  smash: number;
  team_up: number;
};

export interface OwnDeck {
  version: number;
  id: string;
  name: string;
  cards: DeckCards;
  /** Kept by a search for swaps. */
  pins: string[];
  /** The server's word on these cards, once it has come. */
  legal?: boolean;
  /** What each card was last called, for when a pack lacks it. */
  names?: Record<string, string>;
  /** The pack that it was last changed with. */
  pack?: { key: string; name: string };
  /** The lines of its list that have yet to be mended. */
  unread?: UnreadLine[];
}

export const idsOf = ({ characters, supers, stories }: DeckCards) => [...characters, ...supers, ...stories];
export const titleOf = ({ name }: OwnDeck) => name.trim() || "Unnamed deck";

export function newDeck(name: string, cards: DeckCards): OwnDeck {
  const id = (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);
  return { version: VERSION, id, name: name.slice(0, 80), cards, pins: [] };
}

export function withIds(deck: OwnDeck, change: (id: string) => string | string[]): OwnDeck {
  const { characters, supers, stories } = deck.cards;
  const piles = {
    characters: characters.flatMap(change),
    supers: supers.flatMap(change),
    stories: stories.flatMap(change),
  };
  return { ...deck, cards: { ...deck.cards, ...piles }, pins: deck.pins.flatMap(change) };
}

export const lastName = ({ names = {} }: OwnDeck, id: string) =>
  (Object.hasOwn(names, id) && names[id]) || id;

export const missingIds = (deck: OwnDeck, { cards }: SmashCatalogue) =>
  idsOf(deck.cards).filter((id) => !Object.hasOwn(cards, id));

/** A stored deck with its cards' ids in a pack, which the server takes as names. A missing card keeps its own. */
export function inPack(deck: OwnDeck, { cards }: SmashCatalogue): OwnDeck {
  const { characters, supers } = deck.cards;
  return withIds(deck, (id) => {
    const kind = characters.includes(id) ? "character" : supers.includes(id) ? "super" : "story";
    const alike = Object.values(cards).filter((card) => card.kind === kind);
    const found =
      alike.find((card) => deck.version === 1 && card.id === id) ??
      alike.find((card) => card.stable_id === id) ??
      // Another pack may have its own card of that name, as it may have its own version of any.
      alike.find((card) => card.name === lastName(deck, id));
    return found?.id ?? id;
  });
}

/** The reverse of `inPack`. */
export function toStore(deck: OwnDeck, catalogue: SmashCatalogue, pack: OwnDeck["pack"]): OwnDeck {
  const cards = new Map(Object.entries(catalogue.cards));
  const stableId = (id: string) => cards.get(id)?.stable_id ?? id;
  const names = idsOf(deck.cards).map((id) => [stableId(id), cards.get(id)?.name ?? lastName(deck, id)]);
  return {
    ...withIds(deck, stableId),
    version: VERSION,
    names: Object.fromEntries(names),
    pack: missingIds(deck, catalogue).length ? deck.pack : pack,
  };
}

/** Sentences on the cards of a deck that a pack lacks. `left_out` is there for a pack of this browser's. */
export function missingCards(deck: OwnDeck, catalogue: SmashCatalogue & { left_out?: LeftOut[] }): string[] {
  return missingIds(deck, catalogue).map((id) => {
    const unfinished = catalogue.left_out?.find(({ kind, stable_id }) => kind !== "deck" && stable_id === id);
    return unfinished
      ? `${unfinished.name} is left out until the pack is mended.`
      : `${lastName(deck, id)} is not in this pack.`;
  });
}

// Decks of a later version stay in the list, untouched.
function stored(): OwnDeck[] {
  const all = recall<OwnDeck[]>(KEY);
  return Array.isArray(all) ? all : [];
}

export const ownDecks = () => stored().filter((deck) => deck?.version <= VERSION);

/** Whether it was stored. The list is read afresh, since another tab may have changed it. */
export function keepDeck(deck: OwnDeck): boolean {
  const all = stored();
  const at = all.findIndex((each) => each?.id === deck.id);
  return remember(KEY, at < 0 ? [...all, deck] : all.with(at, deck));
}

export const forgetDeck = (id: string) =>
  remember(
    KEY,
    stored().filter((each) => each?.id !== id),
  );

/** Renders again when another tab changes them. */
export function useOwnDecks(): OwnDeck[] {
  const [, setHeard] = useState(0);
  useEffect(() => {
    const hear = () => setHeard((count) => count + 1);
    addEventListener("storage", hear);
    return () => removeEventListener("storage", hear);
  }, []);
  return ownDecks();
}

/** A picker's value for a deck. No presorted deck's name has a line break. */
export const choiceOf = ({ id }: OwnDeck) => `\n${id}`;

export interface Offer {
  choice: string;
  label: string;
  plan: string;
  cards: DeckCards;
  own: boolean;
  /** Why it cannot be played here, if it cannot: in a few words, and in full. */
  unfit?: string;
  why?: string;
}

/** The presorted decks, then this browser's. */
export function useOffers(): Offer[] {
  const catalogue = useCatalogue();
  const presorted = catalogue.decks.map(({ name, title, plan, characters, supers, stories }) => ({
    choice: name,
    label: `${name}: ${title}`,
    plan,
    cards: { characters, supers, stories, smash: 20, team_up: 5 },
    own: false,
  }));
  const own = useOwnDecks().map((kept) => {
    const deck = inPack(kept, catalogue);
    return {
      choice: choiceOf(deck),
      label: titleOf(deck),
      plan: "Your own. Rivals do not see its list.",
      cards: deck.cards,
      own: true,
      ...unfitness(deck, catalogue),
    };
  });
  return [...presorted, ...own];
}

export function unfitness(deck: OwnDeck, catalogue: SmashCatalogue): Pick<Offer, "unfit" | "why"> {
  const [first, ...more] = missingCards(deck, catalogue);
  if (!first) return deck.legal === false ? { unfit: "not finished", why: "It is not finished." } : {};
  const others =
    more.length > 1 ? ` ${more.length} more cards are missing too.` : more.map((each) => ` ${each}`);
  const built = deck.pack ? ` The deck was built with the pack “${deck.pack.name}”.` : "";
  return { unfit: "cards missing", why: `${first}${others}${built}` };
}

/** Why a picker's value cannot be played, if it cannot. */
export function objection(offers: Offer[], choice: string): string | undefined {
  const offer = offers.find((each) => each.choice === choice);
  if (offer) return offer.why && `“${offer.label}” cannot be played. ${offer.why}`;
  return choice.startsWith("\n")
    ? "The deck that you chose has been deleted."
    : `This pack has no deck ${choice}.`;
}

/** Gives a picker's value as the server takes it, or throws the reason why it cannot be played. */
export function useBrought(): (choice: string) => DeckCards | string {
  const offers = useOffers();
  return (choice) => {
    const why = objection(offers, choice);
    if (why) throw new Error(why);
    return offers.find((offer) => offer.own && offer.choice === choice)?.cards ?? choice;
  };
}
