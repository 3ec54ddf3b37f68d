// The page's registry of games. A game's code is downloaded when it is first needed.
import type { FunctionComponent } from "preact";
import type { GameModule } from "./types.ts";

interface Registration {
  load: () => Promise<{ game: GameModule }>;
  /** A page of the game's own, at the address `/<path>`. */
  page?: { path: string; name: string; load: () => Promise<{ default: FunctionComponent }> };
}

const GAMES: Record<string, Registration> = {
  "smash-masters": {
    load: () => import("./smash-masters/index.ts"),
    page: {
      path: "decks",
      name: "The deck builder",
      load: () => import("./smash-masters/decks/DecksPage.tsx"),
    },
  },
  "squad-high": { load: () => import("./squad-high/index.ts") },
};

export async function loadGame(name: string): Promise<GameModule> {
  const registration = GAMES[name];
  if (!registration) throw new Error(`This page does not know the game “${name}”.`);
  return (await registration.load()).game;
}

export const gamePage = (path: string) => Object.values(GAMES).find(({ page }) => page?.path === path)?.page;
