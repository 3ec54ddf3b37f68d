// Minor figures who get hit in pictures, so that no Character seems to be a card's target.
import {
  BLUE,
  COAL,
  GOLD,
  GREEN,
  GREY,
  INK,
  NAVY,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, star } from "../../composer/effects.ts";
import { cowl, domino, face, HAIR, MANE } from "../../composer/face.ts";
import type { Hero, Pose } from "../../composer/figure.ts";
import { helmet } from "../../composer/hats.ts";
import { mirrored, shape } from "../../composer/svg.ts";
import { hoops } from "../../composer/wardrobe.ts";

export const crook: Hero = {
  head: face({ skin: SKIN.fair, mask: domino(SILVER), over: helmet(COAL) }),
  build: "stout",
  suit: WHITE,
  sleeves: COAL,
  tights: COAL,
  trim: GREY,
  belt: "none",
  print: hoops(COAL),
};

export const captain: Hero = {
  head: face({ skin: SKIN.fair, over: HAIR.quiff(GOLD) }),
  build: "hero",
  suit: BLUE,
  trim: RED,
  trunks: RED,
  cape: RED,
  emblem: star(0, 0, 14),
};

export const comet: Hero = {
  head: face({
    skin: SKIN.brown,
    soft: true,
    behind: MANE.tail(INK),
    mask: domino(RED),
    over: HAIR.crop(INK),
  }),
  build: "lithe",
  suit: YELLOW,
  trim: RED,
  cape: PURPLE,
  belt: RED,
  emblem: star(0, 0, 12, RED),
};

export const champ: Hero = {
  head: face({
    skin: SKIN.brown,
    mask: cowl(GREEN),
    behind: mirrored(shape("M18-4 38-30 34-8 24 4Z", YELLOW)),
  }),
  build: "hero",
  suit: GREEN,
  trim: YELLOW,
  trunks: NAVY,
  cape: WHITE,
  emblem: bolt(0, 2, 0.4, 10),
};

export const FLOORED: Pose = { arms: ["cheer", "reach"], legs: "leap", mood: "out" };
export const STARTLED: Pose = { arms: ["wave", "wave"], legs: "leap", mood: "shock" };
export const FLEEING: Pose = { arms: ["cheer", "reach"], legs: "run", mood: "shock", windy: true };
