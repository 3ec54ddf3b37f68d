// The page's registry of games. Each is loaded when it is first needed.
import type { GameModule } from "./types.ts";

const GAMES: Record<string, () => Promise<{ game: GameModule }>> = {
  "smash-masters": () => import("./smash-masters/index.ts"),
  "squad-high": () => import("./squad-high/index.ts"),
};

export async function loadGame(name: string): Promise<GameModule> {
  const load = GAMES[name];
  if (!load) throw new Error(`This page does not know the game “${name}”.`);
  return (await load()).game;
}
