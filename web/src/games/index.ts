// The page's registry of games. Each is loaded when it is first needed.
import type { ComponentChildren, ComponentType } from "preact";
import type { Event, GameInfo, NewTable, Table } from "../api/schema.ts";

export interface BoardProps {
  /** Who won and why, once the game is over. */
  result: ComponentChildren;
  /** The buttons for a player who is out while the others play on. */
  waysOn: ComponentChildren;
}

/** What the shell needs of a game. Only the game knows the shape of its catalogue and its view. */
export interface GameModule {
  blurb: string;
  credit: string;
  /** Makes the catalogue available to everything inside. */
  Cards: ComponentType<{ catalogue: unknown; children: ComponentChildren }>;
  SetUp: ComponentType<{ info: GameInfo; start: (table: NewTable) => void; busy: boolean }>;
  Board: ComponentType<BoardProps>;
  Glance: ComponentType<{ card: string }>;
  Detail: ComponentType<{ card: string; onClose: () => void }>;
  HowToPlay: ComponentType;
  weight: (event: Event) => "heading" | "minor" | "normal";
  /** The result's heading when nobody has won. */
  noWinner: string;
  /** Why the game ended, as a sentence. */
  why: (table: Table) => string;
  rematchOptions: (table: Table) => NewTable["options"];
}

const GAMES: Record<string, () => Promise<{ game: GameModule }>> = {
  "smash-masters": () => import("./smash-masters/index.ts"),
  "squad-high": () => import("./squad-high/index.ts"),
};

export async function loadGame(name: string): Promise<GameModule> {
  const load = GAMES[name];
  if (!load) throw new Error(`This page does not know the game “${name}”.`);
  return (await load()).game;
}
