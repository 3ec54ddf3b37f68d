// How the Mutant Characters look, in any pose.

import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GREEN,
  GREY,
  ICE,
  INK,
  LIME,
  NAVY,
  OLIVE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { star } from "../../composer/effects.ts";
import { beard, domino, eyes, face, features, HAIR, MANE, mouth, SHADES } from "../../composer/face.ts";
import type { Hero } from "../../composer/figure.ts";
import { helmet } from "../../composer/hats.ts";
import { label } from "../../composer/lettering.ts";
import {
  at,
  box,
  disc,
  flat,
  line,
  mirrored,
  oval,
  shape,
  solid,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { badge, chevron, coat, crest, highCollar, skirt } from "../../composer/wardrobe.ts";

export const catLady: Hero = {
  head: face({
    skin: SKIN.fair,
    soft: true,
    behind:
      MANE.curls(SILVER) + mirrored(solid("M10-32 32-52 33-18Z", PURPLE), flat("M19-31 29-42v17Z", PINK)),
    mask: domino(PURPLE),
    over: HAIR.fringe(SILVER) + line("M-12 10-28 8M-12 14-27 17M16 10 31 8M16 14 30 17", 1.3),
  }),
  build: "lithe",
  suit: PURPLE,
  trim: PINK,
  cape: TEAL,
  belt: PINK,
  behind: tube("M0 62C50 84 70 60 56 40", 6, PURPLE),
  emblem: badge(CREAM, unlined(oval(0, 4, 6, 5, PURPLE)) + line("M-8-2h0M-3-7h0M3-7h0M8-2h0", 5, PURPLE)),
};

export const implausibleMan: Hero = {
  head: face({ skin: SKIN.fair, mask: domino(GREEN), over: HAIR.quiff(NAVY) }),
  build: "hulk",
  suit: BLUE,
  trim: LIME,
  trunks: GREEN,
  cape: RED,
  emblem: at(0, 0, 1.2, 0, crest(YELLOW, label("?", 0, -1, 15, INK))),
};

const AXE_HAND =
  tube("M0 0H40", 5, BROWN) +
  solid("M22 8H36V-6L50-28Q28-40 8-28L22-6Z", ICE) +
  flat("M50-28Q28-40 8-28l4 6Q28-31 46-22Z", WHITE);

export const chillax: Hero = {
  head: (mood) =>
    solid("M-22-22-14-40-6-28 3-46 10-28 20-38 24-20V20L16 28 10 26 4 38-2 27-10 32-22 20Z", ICE) +
    flat("M-22-22-14-40-13 16-10 32-22 20Z", BLUE, 0.3) +
    flat("M3-42 8-22-1-20Z", WHITE) +
    features(mood),
  build: "hero",
  suit: ICE,
  trim: WHITE,
  trunks: PINK,
  belt: "none",
  print: flat("M-30 0-8 22-20 50-40 50ZM8 24 30 10 16 50Z", BLUE, 0.25),
  outfit: coat(TEAL, 26, 60) + line("M-21 20h0M20 14h0M-24 50h0M21 36h0M28 54h0M-15 38h0", 6, PINK),
  claws: [undefined, AXE_HAND],
};

export const coolMan: Hero = {
  head: face({ skin: SKIN.brown, over: HAIR.quiff(INK) + SHADES }),
  build: "hero",
  suit: WHITE,
  sleeves: COAL,
  trim: SKIN.brown,
  boots: INK,
  tights: BLUE,
  belt: SILVER,
  behind: at(0, 0, 0.7, 0, highCollar(COAL)),
  print: mirrored(shape("M10-14H44V54H12L8 20Z", COAL), shape("M10-14 24 2 9 22Z", GREY)),
  emblem: star(0, 0, 6),
};

export const quitter: Hero = {
  head: face({
    skin: SKIN.fair,
    mask: flat("M-19 9Q2 4 21 9Q20 28 3 28T-19 9Z", GREY, 0.4) + domino(BLUE),
    over: HAIR.spiky(BROWN),
  }),
  build: "stout",
  suit: TEAL,
  trim: WHITE,
  trunks: NAVY,
  cape: NAVY,
  emblem: badge(WHITE, shape("M-9-3H1V-8L10 0 1 8V3H-9Z", RED)),
};

export const PINCER =
  solid("M-2-6C2-24 28-26 42-8L28-9 22-5 16-1 24 4 38 6C28 22 2 20-2 6Z", RED) +
  line("M6-10Q14-18 26-16", 2.5, "#ffb3a0");

export const crimsonCrustacean: Hero = {
  head: (mood) =>
    tube("M-8-10-10-24M10-10 12-24", 5, RED) +
    solid("M-34 6-26 0-30-8-20-8Q0-20 22-8H32L28 0 36 6Q28 28 1 28T-34 6Z", RED) +
    mirrored(disc(11, -28, 11, RED)) +
    at(0, -26, 1.2, 0, eyes(mood)) +
    at(1, -10, 1.3, 0, mouth(mood)),
  build: "hulk",
  suit: RED,
  trim: RED,
  trunks: NAVY,
  boots: NAVY,
  behind: mirrored(tube("M20 24 52 34 60 56M18 36 42 50 46 72", 5, WINE)),
  print:
    shape("M-20-4H20L12 52H-12Z", "#ffcf9e") +
    line("M-18 10Q0 16 18 10M-16 22Q0 28 16 22M-14 34Q0 40 14 34", 1.6),
  claws: [PINCER, PINCER],
};

export const oneManArmy: Hero = {
  head: face({
    skin: SKIN.tan,
    mask: line("M-14 7h7M13 7h7", 2.5),
    over: helmet(OLIVE) + star(4, -25, 8, WHITE),
  }),
  build: "hulk",
  suit: OLIVE,
  sleeves: SKIN.tan,
  trim: COAL,
  belt: BROWN,
  print:
    flat("M-30 20q14-8 14 8t-14 6ZM10 30q14-8 14 8t-18 4ZM-10-4q16-4 10 10t-10-2Z", "#46602a") +
    tube("M-30-6 22 50", 9, BROWN) +
    line("M-26 6l8-7M-18 15l8-7M-10 23l8-7M-2 32l8-7M6 40l8-7", 4, YELLOW),
  emblem: at(19, -6, 1, 0, box(-8, -8, 16, 6, RED), star(0, 5, 7)),
};

export const nonProphet: Hero = {
  head: face({
    skin: SKIN.tan,
    behind: MANE.long(WHITE),
    mask: beard(WHITE, 52),
    over:
      shape("M-21-9-40-16-36-4-42 8Z", RED) +
      shape("M-22-10Q0-14 23-10V3Q0 0-22 4Z", RED) +
      line("M-8-18q10-3 20 0", 1.3),
  }),
  build: "weedy",
  suit: CREAM,
  trim: SKIN.tan,
  cape: BLUE,
  belt: BROWN,
  outfit: skirt(CREAM, 18, 116) + shape("M-18 70h13v12h-13Z", TAN),
};

export const stuntDouble: Hero = {
  head: face({
    skin: SKIN.fair,
    behind: disc(0, -6, 30, WHITE),
    mask: unlined(disc(12, -1, 9, "#9a6ad1")),
    over:
      helmet(WHITE) +
      shape("M-4-36H8L11-14H-3Z", RED) +
      star(-15, -21, 6, BLUE) +
      at(-10, 9, 1, -30, box(-7, -3, 14, 6, TAN)),
  }),
  build: "hero",
  suit: WHITE,
  trim: RED,
  cape: BLUE,
  belt: RED,
  print: chevron(BLUE),
  emblem: badge(YELLOW, label("2", 0, 0, 16, INK)),
};
