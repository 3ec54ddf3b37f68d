import { expect, test } from "vitest";
import { fitsStep, offerFilter } from "./offers.ts";

const DRAW = { do: "draw" };

test.each([
  ["if", "heads", { steps: [{ do: "coin" }, DRAW] }, { steps: [DRAW, DRAW] }],
  ["for_each", "roll", { cost: [{ do: "roll" }], steps: [DRAW] }, { steps: [DRAW, DRAW] }],
  ["on", "them", { steps: [{ do: "stun", on: {} }, DRAW] }, { steps: [DRAW, DRAW] }],
  ["on", "foe", { when: "teammate-loses", steps: [DRAW, DRAW] }, { when: "joins", steps: [DRAW, DRAW] }],
  ["on", "subject", { when: "joins", steps: [DRAW, DRAW] }, { when: "discards", steps: [DRAW, DRAW] }],
  ["do", "cancel", { steps: [DRAW, { ...DRAW, when: { event: "plays-story" } }] }, { steps: [DRAW, DRAW] }],
])("%s offers %s only where it has something to refer to", (key, word, fitting, other) => {
  expect(offerFilter(fitting, "super", 1)(key, word)).toBe(true);
  expect(offerFilter(other, "super", 1)(key, word)).toBe(false);
});

test("a Story has no Character of its own, and a cost has no condition", () => {
  const effect = { cost: [DRAW], steps: [DRAW] };
  expect(offerFilter(effect, "story", 1)("on", "self")).toBe(false);
  expect([0, 1].map((index) => offerFilter(effect, "story", index)("if"))).toEqual([false, true]);
});

test("a step keeps an `until` only if it waits or can be undone", () => {
  const steps = [DRAW, { ...DRAW, when: "wins" }, { do: "stun", on: {} }];
  expect(steps.map((step) => fitsStep(step, "until"))).toEqual([false, true, true]);
});
