import { expect, test } from "vitest";
import { inEdition } from "./editions.ts";

const card = (name: string, count: number) => ({ name, count });
const FIRST = {
  format: 1,
  name: "Standard",
  story: [card("Ant", 1), card("Bee", 1), card("Cat", 1), card("Dog", 1)],
  squad: [{ days: 5 }, { days: 3 }],
  numbers: { health: { value: 3 }, plays: { value: 3 }, dice: { value: 6 } },
};
const SECOND = {
  format: 2,
  name: "Standard",
  story: [card("Ant", 2), card("Elk", 2), card("Bee", 2), card("Cat", 2)],
  squad: [{ days: 6 }, { days: 4 }],
  numbers: { health: { value: 4 }, dice: { value: 7 }, likes: { value: 1 } },
};
const moved = (changes: object) => inEdition({ ...structuredClone(FIRST), ...changes }, FIRST, SECOND);

test("a pack with no changes becomes the second edition, under its own name", () => {
  expect(moved({ name: "Mine" })).toStrictEqual({ ...SECOND, name: "Mine" });
});

test("new, changed, renamed and removed cards stay as their owner left them", () => {
  const renamed = { ...card("Wasp", 1), id: "Bee" };
  const story = [card("Fox", 9), card("Ant", 9), renamed, card("Dog", 9)];
  expect(moved({ story }).story).toEqual([
    card("Ant", 9),
    card("Elk", 2),
    renamed,
    card("Fox", 9),
    card("Dog", 9),
  ]);
});

test("the owner's card is kept in place of a new standard card of the same name", () => {
  const { story } = moved({ story: [...FIRST.story, card("Elk", 9)] });
  expect(story).toEqual(SECOND.story.with(1, card("Elk", 9)));
});

test("changed numbers and unnamed entries stay, and the others move", () => {
  const pack = moved({
    squad: [{ days: 9 }, { days: 3 }],
    numbers: { ...FIRST.numbers, health: { value: 9 } },
  });
  expect(pack.squad).toEqual([{ days: 9 }, { days: 4 }]);
  expect(pack.numbers).toStrictEqual({ ...SECOND.numbers, health: { value: 9 } });
});
