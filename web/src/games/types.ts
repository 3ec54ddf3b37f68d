// What the page needs from each game.

import type { ComponentChildren, ComponentType } from "preact";
import type { Event, GameInfo, NewSeat, NewTable, Phrase, Table } from "../api/schema.ts";
import type { Wording } from "../features/editor/wording.ts";
import type { Data, Path, TableShape } from "../features/packs/shape.ts";
import type { Term } from "../features/reference/glossary.ts";

export interface BoardProps {
  /** The result panel, once the game is over. */
  result: ComponentChildren;
  /** The buttons for a player who is out while the others play on. */
  nextActions: ComponentChildren;
}

export interface SetUpProps {
  /** Tells the home page which deck its Play button would use, and why a chosen deck cannot be played. */
  onDeck: (deck: { label?: string; problem?: string }) => void;
  info: GameInfo;
  start: (table: NewTable) => void;
  busy: boolean;

  /** The fields that every game has, to go with the players. */
  children: ComponentChildren;
}

/** For a game in which each player brings a deck. A deck with no name is a player's own. */
export interface Decks {
  deckOf: (table: Table, seat: number) => string | undefined;
  /** Converts a picker's value to what the server takes. Throws if that deck can no longer be played. */
  useChosenDeck: () => (choice: string) => NonNullable<NewSeat["deck"]>;
  /** The address of the deck builder. */
  builderUrl: string;
  Picker: ComponentType<{
    value?: string;
    /** The names of those who have chosen a deck already. */
    chosenBy: (deck: string) => string[];
    onChange: (deck: string) => void;
  }>;
  /** A one-line picker. It is read-only without `onChange`. */
  Choice: ComponentType<{ label: string; value?: string; onChange?: (deck: string) => void }>;
}

/** What somebody points at: its `data-at`, and the `data-scope` round it. */
export interface PointerTarget {
  table: Table;
  catalogue: unknown;
  at: string;
  scope?: string;
}

/** A game's own part of the card editor. The rest of the editor is made from the pack's schema. */
export interface Workshop {
  wording: Wording;
  /** For a card that has the key `marker`: the keys of its effect, and the editor that replaces their fields. */
  effects?: { marker: string; keys: string[]; Editor: ComponentType<{ shape: TableShape; path: Path }> };
  /** For each list whose entries are not cards, such as decks: how to draw an entry. */
  previews?: Record<string, ComponentType<{ path: Path }>>;
  /** Values to give a new entry of a list, given the names that the list already has. */
  newValues?: (list: string, names: string[]) => Data;
  /** Shown below each card's form. */
  CardFooter?: ComponentType<{ path: Path }>;
  /** Shown below the pack's name. */
  PackWarnings?: ComponentType;
}

/** What the page needs of a game. Only the game knows the shape of its catalogue and its view. */
export interface GameModule {
  blurb: string;
  credit: string;

  /** For a game whose modes change its rules: the catalogue as one table should read it. */
  catalogueFor?: (catalogue: unknown, table: Table) => unknown;
  SetUp: ComponentType<SetUpProps>;
  decks?: Decks;
  Board: ComponentType<BoardProps>;
  /** A card's face, as wide as its place. */
  Card: ComponentType<{ id: string }>;
  CardSummary: ComponentType<{ card: string }>;
  Detail: ComponentType<{ card: string; onClose: () => void }>;
  HowToPlay: ComponentType;
  /** Every word and icon of the game, with what it means. */
  glossary: (catalogue: unknown) => Term[];
  /** Every card, by kind. */
  gallery: (catalogue: unknown) => { title: string; cards: { id: string; name: string; text: string }[] }[];
  logImportance: (event: Event) => "heading" | "minor" | "normal";
  /** Sentences for a run of events that a player did not watch. The most important come first. */
  useAccount: (events: Event[]) => Phrase[][];
  /** The address of a card's picture. */
  pictureOf: (catalogue: unknown, card: string) => string;
  /** The result's heading when nobody has won. */
  noWinnerTitle: string;
  /** Why the game ended, as a sentence. */
  describeOutcome: (table: Table) => string;
  /** A table's options, in a few words each. */
  describeOptions: (table: Table) => string[];
  /** Whether this seat is out of a game that goes on. */
  isOut: (table: Table) => boolean;
  /** A key for each visible thing that only this seat may see, apart from a secret hand. */
  privateKeys: (table: Table) => string[];
  /** Names what is pointed at. Returns nothing unless it is public and the same on every screen. */
  nameTarget: (thing: PointerTarget) => string | undefined;
  /** Loaded separately, so that players do not download the card editor. */
  loadWorkshop: () => Promise<{ workshop: Workshop }>;
}
