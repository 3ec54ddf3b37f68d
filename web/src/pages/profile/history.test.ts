import { expect, test } from "vitest";
import type { PastGame } from "../../api/schema.ts";
import { matches, tallies, verdict } from "./history.ts";

function game(deck: string, winners: number[], ...rivals: [name: string, kind: string][]): PastGame {
  const players = [["Me", "human"], ...rivals].map(([name, kind]) => ({ name, kind }));
  return {
    table: { seat: 0, players, outcome: { winners } },
    played_with: { Deck: deck },
  } as unknown as PastGame;
}

test("wins are counted by deck and by rival, and a bot by its level, once a game", () => {
  const games = [
    game("B", [1], ["Zoë", "human"]),
    game("A", [0], ["Dynamo", "hard"], ["Gizmo", "hard"]),
    game("A", [], ["Zoë", "human"]),
  ];
  expect(Object.fromEntries(tallies(games, false))).toEqual({
    Deck: [
      { name: "A", played: 2, won: 1 },
      { name: "B", played: 1, won: 0 },
    ],
    Rival: [
      { name: "Zoë", played: 2, won: 0 },
      { name: "hard bot", played: 1, won: 1 },
    ],
  });
});

test("a game that nobody won is a draw between rivals and a loss for a team", () => {
  expect([false, true].map((team) => verdict(game("A", []), team))).toEqual(["Drawn", "Lost"]);
});

test("a search needs all its words, in any order, case and accents", () => {
  expect(["", " won ZOE ", "zoe lost", "("].map((search) => matches("Zoë · Won", search))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
