// What the profile page works out from a player's finished games.
import { request } from "../../api/client.ts";
import type { PastGame, PastGames } from "../../api/schema.ts";

export async function loadHistory(): Promise<PastGame[]> {
  const games: PastGame[] = [];
  for (let path: string | null = "/page/me/history"; path; ) {
    const page: PastGames = await request<PastGames>(path);
    games.push(...page.games);
    path = page.next;
  }
  return games.sort((a, b) => b.table.updated - a.table.updated);
}

export type Verdict = "Won" | "Lost" | "Drawn";

/** A game with no winner is a draw between rivals, and a loss for a team. */
export function verdict({ table: { outcome, seat } }: PastGame, cooperative: boolean): Verdict {
  if (outcome?.winners.includes(seat ?? -1)) return "Won";
  return outcome?.winners.length || cooperative ? "Lost" : "Drawn";
}

/** The others at the table. A bot goes by its level, since its name is the luck of the seating. */
export const others = ({ table: { players, seat } }: PastGame) =>
  players.flatMap(({ name, kind }, at) =>
    at === seat ? [] : kind === "human" ? (name ?? []) : `${kind} bot`,
  );

export interface Tally {
  name: string;
  played: number;
  won: number;
}

/** Wins by each heading, such as "Deck". Under each, what was played most comes first. */
export function tallies(games: PastGame[], cooperative: boolean): [heading: string, Tally[]][] {
  const byHeading = new Map<string, Map<string, Tally>>();
  for (const game of games) {
    const people = [...new Set(others(game))].map((name) => [cooperative ? "Teammate" : "Rival", name]);
    for (const [heading = "", name = ""] of [...Object.entries(game.played_with), ...people]) {
      const rows = byHeading.get(heading) ?? new Map<string, Tally>();
      const { played, won } = rows.get(name) ?? { played: 0, won: 0 };
      rows.set(name, { name, played: played + 1, won: won + Number(verdict(game, cooperative) === "Won") });
      byHeading.set(heading, rows);
    }
  }
  return [...byHeading].map(([heading, rows]) => [
    heading,
    [...rows.values()].sort((a, b) => b.played - a.played),
  ]);
}

const plain = (text: string) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** Whether a text has every word of a search, whatever its case and accents. */
export const matches = (text: string, search: string) =>
  plain(search)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
