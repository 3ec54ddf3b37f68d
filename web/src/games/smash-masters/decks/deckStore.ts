// Stores the player's own decks. The builder writes them, and every deck picker offers them.
import { useLayoutEffect, useState } from "preact/hooks";
import { readDocuments, writeDocument } from "../../../api/documents.ts";
import { PROFILE_EVENTS } from "../../../api/profile.ts";
import type { LeftOut, SmashCard, SmashCatalogue, UnreadLine } from "../../../api/schema.ts";
import { newId } from "../../../features/packs/packStore.ts";
import { useListener } from "../../../ui/useListener.ts";
import { useCatalogue } from "../data.tsx";

const VERSION = 1;

export type DeckCards = {
  characters: string[];
  supers: string[];
  stories: string[];
  smash: number;
  team_up: number;
};

/** A pack's key in the pack picker, and its name. */
export type PackName = { key: string; name: string };

/** The catalogue of a chosen pack also says which pack that is, and which of its cards are unfinished. */
export type Catalogue = SmashCatalogue & { pack?: PackName; left_out?: LeftOut[] };

export interface OwnDeck {
  version: number;
  id: string;
  /** In milliseconds since 1970. Decks are listed in this order. */
  created?: number;
  name: string;
  /** Each card's id is derived from the name that the card last had. */
  cards: DeckCards;
  /** The cards that a search for improvements must not swap out. */
  pins: string[];
  /** The server's verdict on these cards, once it has arrived. */
  legal?: boolean;
  /** What each card was last called, for when a pack lacks it. */
  names?: Record<string, string>;
  /** The pack that its cards were chosen from. */
  pack?: PackName;
  /** Each card's stable id in that pack, by which the deck follows a rename there. */
  stableIds?: Record<string, string>;
  /** The imported lines that could not be read and are not yet fixed. */
  unread?: UnreadLine[];
}

export const idsOf = ({ characters, supers, stories }: DeckCards) => [...characters, ...supers, ...stories];
export const titleOf = ({ name }: OwnDeck) => name.trim() || "Unnamed deck";

export function newDeck(name: string, cards: DeckCards): OwnDeck {
  return { version: VERSION, id: newId(), created: Date.now(), name: name.slice(0, 80), cards, pins: [] };
}

export function mapIds(deck: OwnDeck, change: (id: string) => string | string[]): OwnDeck {
  const { characters, supers, stories } = deck.cards;
  const piles = {
    characters: characters.flatMap(change),
    supers: supers.flatMap(change),
    stories: stories.flatMap(change),
  };
  return { ...deck, cards: { ...deck.cards, ...piles }, pins: deck.pins.flatMap(change) };
}

const ownValue = <T>(table: Record<string, T> | undefined, id: string) =>
  table && Object.hasOwn(table, id) ? table[id] : undefined;

export const lastKnownName = ({ names }: OwnDeck, id: string) => ownValue(names, id) ?? id;

const kindOf = ({ cards }: OwnDeck, id: string) =>
  cards.characters.includes(id) ? "character" : cards.supers.includes(id) ? "super" : "story";

export const missingIds = (deck: OwnDeck, { cards }: SmashCatalogue) =>
  idsOf(deck.cards).filter((id) => ownValue(cards, id)?.kind !== kindOf(deck, id));

/** The card in a pack that has the same stable id as one of a deck's, whatever it is called. */
export function cardWithSameStableId(
  deck: OwnDeck,
  id: string,
  { cards }: SmashCatalogue,
): SmashCard | undefined {
  const stableId = ownValue(deck.stableIds, id) ?? id;
  return Object.values(cards).find((card) => card.stable_id === stableId && card.kind === kindOf(deck, id));
}

/**
 * A deck follows renames in its own pack. In any other, its cards are found by their names alone.
 * A deck with no pack of its own takes the first that has all its cards.
 */
export function resolveInPack(deck: OwnDeck, catalogue: Catalogue): OwnDeck {
  const isOwn = deck.pack ? deck.pack.key === catalogue.pack?.key : !missingIds(deck, catalogue).length;
  if (!isOwn || !catalogue.pack) return deck;
  const currentId = (id: string) => {
    if (!ownValue(deck.stableIds, id)) return id;
    // If the card is gone and another has its old name, it takes an id that no name can give.
    return (
      cardWithSameStableId(deck, id, catalogue)?.id ?? (ownValue(catalogue.cards, id) ? `${id}--missing` : id)
    );
  };
  const rekey = (notes: Record<string, string> = {}) =>
    Object.fromEntries(Object.entries(notes).map(([id, note]) => [currentId(id), note]));
  const notes = { names: rekey(deck.names), stableIds: rekey(deck.stableIds) };
  return withCardNames({ ...mapIds(deck, currentId), ...notes, pack: catalogue.pack }, catalogue);
}

/** Updates a deck's `names` and `stableIds`. A card that is missing from the pack keeps its old values. */
export function withCardNames(deck: OwnDeck, catalogue: Catalogue): OwnDeck {
  const missing = missingIds(deck, catalogue);
  const isOwn = deck.pack && deck.pack.key === catalogue.pack?.key;
  const names: [string, string][] = [];
  const stableIds: [string, string][] = [];
  for (const id of idsOf(deck.cards)) {
    const card = missing.includes(id) ? undefined : catalogue.cards[id];
    const stableId = isOwn && card ? card.stable_id : ownValue(deck.stableIds, id);
    names.push([id, card?.name ?? lastKnownName(deck, id)]);
    if (stableId) stableIds.push([id, stableId]);
  }
  return { ...deck, names: Object.fromEntries(names), stableIds: Object.fromEntries(stableIds) };
}

/** A message for each card of a deck that the pack lacks. */
export function missingCardMessages(deck: OwnDeck, catalogue: Catalogue): string[] {
  return missingIds(deck, catalogue).map((id) => {
    const stableId = ownValue(deck.stableIds, id) ?? id;
    const unfinished = catalogue.left_out?.find(
      (each) => each.kind !== "deck" && each.stable_id === stableId,
    );
    return unfinished
      ? `${unfinished.name} is left out until its errors are fixed.`
      : `${lastKnownName(deck, id)} is not in this pack.`;
  });
}

/** A deck of a later version is left as it is. The order is fixed, so that an edit does not move a deck in a list. */
export const ownDecks = () =>
  [...readDocuments<OwnDeck>("deck")]
    .flatMap(([id, deck]) => (deck?.version <= VERSION ? { ...deck, id } : []))
    .sort((a, b) => (a.created ?? 0) - (b.created ?? 0) || a.id.localeCompare(b.id));

export const saveDeck = (deck: OwnDeck) => writeDocument("deck", deck.id, deck);
export const deleteDeck = (id: string) => writeDocument("deck", id, undefined);

/** The player's decks, resolved in a pack. The component renders again when they change. */
export function useOwnDecks(catalogue: Catalogue): OwnDeck[] {
  const [, setChanges] = useState(0);
  useListener(window, PROFILE_EVENTS, () => setChanges((count) => count + 1));
  const decks = ownDecks();
  // Store a rename as soon as it is seen, or a card with the old name in another pack could be mistaken for it.
  useLayoutEffect(() => {
    for (const deck of ownDecks()) {
      const followed = resolveInPack(deck, catalogue);
      if (JSON.stringify(followed) !== JSON.stringify(deck)) saveDeck(followed);
    }
  }, [catalogue, decks.length]);
  return decks.map((deck) => resolveInPack(deck, catalogue));
}

/** A picker's value for a deck. No presorted deck's name has a line break. */
export const choiceOf = ({ id }: OwnDeck) => `\n${id}`;

export interface DeckOption {
  choice: string;
  label: string;
  plan: string;
  cards: DeckCards;
  own: boolean;
  /** Why it cannot be played here, if it cannot: in a few words, and in full. */
  shortProblem?: string;
  problem?: string;
}

/** The presorted decks, then the player's own. */
export function useDeckOptions(): DeckOption[] {
  const catalogue = useCatalogue();
  const presorted = catalogue.decks.map(({ name, title, plan, characters, supers, stories }) => ({
    choice: name,
    label: `${name}: ${title}`,
    plan,
    cards: { characters, supers, stories, smash: 20, team_up: 5 },
    own: false,
  }));
  const own = useOwnDecks(catalogue).map((deck) => ({
    choice: choiceOf(deck),
    label: titleOf(deck),
    plan: "You made this deck. Rivals do not see its list.",
    cards: deck.cards,
    own: true,
    ...deckProblem(deck, catalogue),
  }));
  return [...presorted, ...own];
}

export function deckProblem(
  deck: OwnDeck,
  catalogue: SmashCatalogue,
): Pick<DeckOption, "shortProblem" | "problem"> {
  const [first, ...more] = missingCardMessages(deck, catalogue);
  if (!first)
    return deck.legal === false ? { shortProblem: "not finished", problem: "It is not finished." } : {};
  const others =
    more.length > 1 ? ` ${more.length} more cards are missing too.` : more.map((each) => ` ${each}`);
  const builtWith = deck.pack ? ` The deck was built with the pack “${deck.pack.name}”.` : "";
  return { shortProblem: "cards missing", problem: `${first}${others}${builtWith}` };
}

/** Why a picker's value cannot be played, if it cannot. */
export function choiceProblem(available: DeckOption[], choice: string): string | undefined {
  const offer = available.find((each) => each.choice === choice);
  if (offer) return offer.problem && `“${offer.label}” cannot be played. ${offer.problem}`;
  return choice.startsWith("\n")
    ? "The deck that you chose has been deleted."
    : `This pack has no deck ${choice}.`;
}

/** Gives a picker's value as the server takes it, or throws the reason why it cannot be played. */
export function useChosenDeck(): (choice: string) => DeckCards | string {
  const available = useDeckOptions();
  return (choice) => {
    const problem = choiceProblem(available, choice);
    if (problem) throw new Error(problem);
    return available.find((offer) => offer.own && offer.choice === choice)?.cards ?? choice;
  };
}
