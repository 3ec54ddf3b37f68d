// The decks that this browser keeps. The builder writes them, and every deck picker offers them.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../api/memory.ts";
import { useCatalogue } from "./data.tsx";

const VERSION = 1;
const KEY = "decks";

/** Cards by their ids, which the server takes as names. */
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
}

export const idsOf = ({ characters, supers, stories }: DeckCards) => [...characters, ...supers, ...stories];
export const titleOf = ({ name }: OwnDeck) => name.trim() || "Unnamed deck";

export function newDeck(name: string, cards: DeckCards): OwnDeck {
  const id = (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);
  return { version: VERSION, id, name: name.slice(0, 80), cards, pins: [] };
}

// Decks of a later version stay in the list, untouched.
function stored(): OwnDeck[] {
  const all = recall<OwnDeck[]>(KEY);
  return Array.isArray(all) ? all : [];
}

export const ownDecks = () => stored().filter((deck) => deck?.version === VERSION);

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

export const chosenDeck = (choice: string) => ownDecks().find((deck) => choiceOf(deck) === choice);

/** A picker's value, as the server takes it. */
export const brought = (choice: string) => chosenDeck(choice)?.cards ?? choice;

export interface Offer {
  choice: string;
  label: string;
  plan: string;
  cards: DeckCards;
  own: boolean;
  /** Why it cannot be played here, if it cannot. */
  unfit?: string;
}

/** The presorted decks, then this browser's. */
export function useOffers(): Offer[] {
  const { cards, decks } = useCatalogue();
  const presorted = decks.map(({ name, title, plan, characters, supers, stories }) => ({
    choice: name,
    label: `${name}: ${title}`,
    plan,
    cards: { characters, supers, stories, smash: 20, team_up: 5 },
    own: false,
  }));
  const own = useOwnDecks().map((deck) => {
    const known = idsOf(deck.cards).every((id) => Object.hasOwn(cards, id));
    return {
      choice: choiceOf(deck),
      label: titleOf(deck),
      plan: "Your own. Rivals do not see its list.",
      cards: deck.cards,
      own: true,
      unfit: known ? (deck.legal === false ? "not finished" : undefined) : "from another pack",
    };
  });
  return [...presorted, ...own];
}
