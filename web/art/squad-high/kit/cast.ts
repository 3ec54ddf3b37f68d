// The people who turn up in scenes.
import {
  BLUE,
  COAL,
  GOLD,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, star } from "../../composer/effects.ts";
import { domino, face, features, HAIR, type Head, moustache } from "../../composer/face.ts";
import type { Hero } from "../../composer/figure.ts";
import { at, disc, line, oval, solid } from "../../composer/svg.ts";
import { chevron, hoops, necktie } from "../../composer/wardrobe.ts";
import { dial } from "./marks.ts";
import { COCOA, GINGER, SKY, SLATE } from "./palette.ts";
import { beanie, CUT, hijab, LOCKS, type Look, teen } from "./teen.ts";

/** A larger head on a slight body is what makes a figure young. */
const young =
  (look: Look): Head =>
  (mood) =>
    at(0, -2, 1.16, 0, teen(look)(mood));

export const pupil = (look: Look, top: string, extra: Partial<Hero> = {}): Hero => ({
  head: young(look),
  build: "weedy",
  suit: top,
  trim: look.skin,
  boots: WHITE,
  tights: NAVY,
  belt: "none",
  ...extra,
});

export const masked = (look: Look, suit: string, trim: string, extra: Partial<Hero> = {}): Hero => ({
  head: young({ mask: at(-1, 3, 0.94, 0, domino(trim)), ...look }),
  build: "lithe",
  suit,
  trim,
  ...extra,
});

export const LOOK = {
  puffs: { skin: SKIN.dark, lashes: true, behind: LOCKS.puffs(INK), over: HAIR.crop(INK) },
  ginger: { skin: SKIN.fair, over: HAIR.spiky(GINGER) },
  pony: { skin: SKIN.tan, lashes: true, behind: LOCKS.pony(COCOA), over: CUT.swoop(COCOA) },
  curly: { skin: SKIN.brown, jaw: "round", over: CUT.curly(INK) },
  bob: { skin: SKIN.fair, lashes: true, behind: LOCKS.bob(COAL), over: CUT.bangs(COAL) },
  blond: { skin: SKIN.fair, jaw: "square", over: CUT.shaggy(GOLD) },
  flatTop: { skin: SKIN.dark, jaw: "square", over: CUT.flatTop(INK) },
  scarf: { skin: SKIN.tan, lashes: true, over: hijab(PURPLE) },
} as const satisfies Record<string, Look>;

export const SQUAD = {
  flyer: masked(LOOK.puffs, BLUE, YELLOW, { cape: RED, emblem: star(0, 0, 12) }),
  runner: masked(LOOK.ginger, YELLOW, RED, { belt: RED, emblem: bolt(0, 2, 0.36, 10, RED) }),
  lifter: masked(LOOK.pony, RED, TEAL, { tights: NAVY, cape: YELLOW, print: chevron(WHITE) }),
  beamer: masked(LOOK.curly, GREEN, ORANGE, {
    cape: NAVY,
    emblem: disc(0, 0, 10, WHITE) + disc(0, 0, 5, ORANGE),
  }),
  psychic: masked(LOOK.scarf, WHITE, SKY, { tights: PURPLE, cape: TEAL, belt: PINK }),
  jumper: masked(LOOK.bob, TEAL, PINK, { cape: ORANGE, emblem: dial(12, YELLOW) }),
};

export const robber = pupil(
  { skin: SKIN.fair, jaw: "square", mask: at(-1, 3, 0.94, 0, domino(SLATE)), over: beanie(COAL) },
  WHITE,
  { build: "stout", print: hoops(COAL), sleeves: COAL, tights: COAL, trim: GREY },
);

export const grownUp = (skin: string, hair: string, suit: string): Hero => ({
  head: face({ skin, over: HAIR.crop(hair) + moustache(hair) }),
  build: "stout",
  suit,
  trim: skin,
  boots: COAL,
  belt: "none",
  outfit: necktie(RED),
});

const HOOD = solid("M0-42C-36-36-38 14-24 30H25C39 14 37-36 0-42Z", SLATE);

/** The Villain before anyone knows who it is: no skin or hair shows. */
export const hoodedVillain = pupil({ skin: SILVER }, SLATE, {
  head: (mood) =>
    at(0, -2, 1.14, 0, HOOD, oval(1, 0, 23, 26, INK), oval(1, 2, 20, 23, "#e9e6f7"), features(mood)),
  trim: PURPLE,
  tights: COAL,
  outfit: line("M-6-2v16M7-2v16", 2, WHITE) + line("M-12 46l4-12H8l4 12Z", 1.5),
});
