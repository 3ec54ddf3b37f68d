import { expect, test } from "vitest";
import type { Guide, Move } from "../../api/schema.ts";
import { guideFor, narrow, tapsFor } from "./narrowing.ts";

const move = (...picks: string[]) => ({ picks }) as Move;

const [left, right] = [move("smash", "cat", "left"), move("smash", "cat", "right")];
const story = move("story", "play");
const discard = { ...move("smash", "discard"), aside: true };
const MOVES = [left, right, story, discard];

test("at first, the first step of each move is offered, and none makes a move", () => {
  expect([...narrow(MOVES, []).next]).toEqual([
    ["smash", undefined],
    ["story", undefined],
  ]);
});

test("a step with one option fills itself in, and an optional move stays on offer", () => {
  const { path, next } = narrow(MOVES, ["smash"]);
  expect(path).toEqual(["smash", "cat"]);
  expect(Object.fromEntries(next)).toEqual({ left, right, discard });
});

test("the last step always takes a tap", () => {
  const { path, next } = narrow(MOVES, ["story"]);
  expect(path).toEqual(["story"]);
  expect(Object.fromEntries(next)).toEqual({ play: story });
});

test("the taps for a move leave out the steps that fill themselves in, and the last", () => {
  expect(tapsFor(MOVES, left)).toEqual(["smash"]);
  expect(tapsFor([...MOVES, move("smash", "dog", "left")], left)).toEqual(["smash", "cat"]);
});

test("the guide that matches the most steps is chosen", () => {
  const guides = [[], ["smash"], ["smash", "*"]].map((after) => ({ after }) as Guide);
  const paths = [["story"], ["smash"], ["smash", "cat"]];
  expect(paths.map((path) => guideFor(guides, path))).toEqual(guides);
});
