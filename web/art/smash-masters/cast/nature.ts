// How the Nature Characters look, in any pose.

import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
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
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { cloud } from "../../composer/effects.ts";
import { cowl, domino, eyes, face, features, HAIR, MANE, mouth, SPECTACLES } from "../../composer/face.ts";
import type { Hero } from "../../composer/figure.ts";
import { beret, cap, headband } from "../../composer/hats.ts";
import {
  at,
  box,
  disc,
  flat,
  line,
  mirrored,
  oval,
  scatter,
  shade,
  shape,
  solid,
  tinted,
  tube,
} from "../../composer/svg.ts";
import { badge, bowTie, coat, hoops, skirt } from "../../composer/wardrobe.ts";
import { LEAF } from "../kit.ts";
import { horseHead, reptileTail } from "./animals.ts";

export const fossilFool: Hero = {
  head: (mood) =>
    [
      solid("M-20-14Q-30-34-44-22Q-36-50-10-32Q-6-56 16-50Q6-42 10-30Q30-44 38-26Q24-30 18-16Z", RED),
      shape("M-10-32Q-6-56 16-50Q6-42 10-30L6-16H-8Z", YELLOW),
      scatter(disc(0, 0, 4.5, YELLOW), [-44, -19], [19, -50], [39, -24]),
      shape("M-12 4H38L32 26H-6Z", WINE),
      solid("M-20 6-8 16 4 22 8 17 13 24 19 19 24 26 30 21 36 27Q36 35 24 34L-8 30Q-22 24-20 6Z", CREAM),
      solid(
        "M-22 4C-26-26 6-28 18-16L42-11Q50-4 46 7L41 15 36 8 30 15 25 8 19 15 14 8 8 14 3 8Q-12 14-22 4Z",
        CREAM,
      ),
      line("M37-4l3 2M26-6v5"),
      at(0, -7, 0.9, 0, eyes(mood)),
    ].join(""),
  build: "hero",
  suit: COAL,
  trim: CREAM,
  trunks: RED,
  stripes: CREAM,
  behind: reptileTail(CREAM) + line("M-30 66l4 16M-46 68l-2 18M-60 64l-10 14M-72 52l-11 6"),
  print: line("M0-8V46M-22 8Q0 0 22 8M-20 19Q0 11 20 19M-15 30Q0 22 15 30", 5, CREAM),
};

export const seagal: Hero = {
  head: (mood) =>
    MANE.tail(COAL) +
    solid("M-21-4C-24-32 22-32 22-4Q24 24 0 28Q-24 24-21-4Z", WHITE) +
    shade("M-21-4Q-24 24 0 28Q-16 14-15-12Z") +
    shape(mood === "yell" ? "M2 10 36 28Q14 30 2 17Z" : "M2 10H38Q26 23 2 18Z", GOLD) +
    solid("M0 10Q6 1 16 3L38 4Q50 7 47 17Q30 10 0 12Z", YELLOW) +
    at(1, -3, 1, 0, eyes(mood)) +
    at(0, -2, 1, 0, headband(RED)),
  build: "lithe",
  suit: WHITE,
  trim: SILVER,
  boots: GOLD,
  belt: INK,
  behind: mirrored(
    solid("M14 6Q40-34 100-30L86-16 98-12 78 0 86 8 64 14 68 24 44 24 42 34Z", SILVER),
    shape("M72-28 100-30 86-16 98-12 78 0Z", COAL),
  ),
  print: line("M-12-10 8 30M12-10-10 44"),
  outfit: tube("M0 52-10 72M0 52 12 70", 2, INK),
};

const NESSIE = "#2fc3c9";

export const wilderNess: Hero = {
  head: (mood) =>
    solid("M-13 32Q-22 4-12-16H10Q2 8 11 32Z", NESSIE) +
    line("M5 0Q1 14 6 28", 4, CREAM) +
    at(
      4,
      -14,
      0.9,
      0,
      solid("M-18-14Q-40-6-30 10L-44 20Q-20 26-14 8Z", ORANGE),
      solid("M-20 2C-24-26 10-28 20-12C50-14 50 18 24 19H0Q-18 18-20 2Z", NESSIE),
      line("M33-4h0M39-3h0", 3),
      at(1, -5, 0.9, 0, eyes(mood)),
      at(20, -4, 0.9, 0, mouth(mood)),
      at(-2, -2, 0.9, -8, beret(RED)),
    ),
  build: "lithe",
  suit: NESSIE,
  trim: NESSIE,
  belt: BROWN,
  behind: reptileTail(NESSIE),
  print: oval(0, 26, 10, 30, CREAM) + tube("M-22-6 16 50", 10, RED) + line("M-22-6 16 50", 2, YELLOW),
  outfit: skirt(RED, 14, 84) + line("M-22 64H22M-32 77H32M-8 56-16 88M8 56 16 88", 2.5, NAVY),
};

export const zebro: Hero = {
  head: horseHead(
    WHITE,
    GREY,
    INK,
    flat("M-26-6-8 4-26 2ZM-24 10 2 10-20 18ZM-12 28 8 14-2 28ZM14-22 14-8 22-16Z", INK),
    at(-2, -6, -0.95, 0, cap(RED)),
  ),
  build: "hulk",
  suit: WHITE,
  trim: COAL,
  stripes: INK,
  trunks: BLUE,
  belt: WHITE,
  print:
    mirrored(flat("M44 0 20 8 44 10ZM40 18 18 22 36 28Z", INK)) +
    shape("M-22-12H-14Q0 16 14-12H22Q18 20 28 54H-28Q-18 20-22-12Z", PINK) +
    line("M-9 26H9") +
    line("M-10 20v12M10 20v12", 5),
};

export const doctorDeciduous: Hero = {
  head: (mood) =>
    at(0, -18, 1, 0, cloud(0, -4, 1.25, RED)) +
    mirrored(tube("M10-18 22-34 40-36M22-34 20-44", 5, "#b97a45")) +
    solid("M-19-22H20L22 20 14 30 6 26 0 32-8 26-16 29-21 18Z", "#b97a45") +
    line("M-15 6v14M18 8v10", 1.3) +
    features(mood) +
    SPECTACLES +
    scatter(LEAF, [-44, -30, 0.7, -60], [44, -32, 0.7, 60], [0, -30, 0.9]) +
    scatter(tinted(YELLOW, LEAF), [-20, -46, 0.6, -20], [22, -47, 0.6, 20]),
  build: "hero",
  suit: "#b97a45",
  sleeves: WHITE,
  trim: "#b97a45",
  belt: GREEN,
  print: line("M-4 0v20M4 14v26", 1.4),
  outfit: coat(WHITE) + bowTie(GREEN),
};

export const gilaDancer: Hero = {
  head: (mood) =>
    solid("M-22 4C-26-26 8-30 20-16C50-12 50 20 24 23Q-18 32-22 4Z", ORANGE) +
    flat("M22-15C50-12 50 20 24 23L16 24Q28 4 22-15ZM-22 2l12 6-2 8-8-2ZM-4 14h9l-2 10h-9Z", COAL) +
    line("M36-3h0", 3, WHITE) +
    line("M6 11Q22 18 42 8", 2, PINK) +
    shape("M22 14l3 9 3-9ZM32 12l3 8 2-9Z", WHITE) +
    at(2, -6, 1, 0, eyes(mood)) +
    disc(-17, -19, 11, RED) +
    line("M-18-19q5-3 4 3q-8 4-9-4q5-8 12-2", 1.4),
  build: "lithe",
  suit: RED,
  sleeves: ORANGE,
  tights: ORANGE,
  trim: COAL,
  stripes: COAL,
  behind: reptileTail(ORANGE) + line("M-44 72v11M-66 64l-9 9", 7, COAL),
  print: shape("M-26-24H26V4Q12 2 0 14Q-12 2-26 4Z", ORANGE),
  outfit:
    solid("M-14 52H14Q40 54 68 44Q78 62 60 70Q62 92 38 88Q26 110 6 98Q-16 112-26 94Q-52 98-44 78Z", YELLOW) +
    shape("M-14 52H14Q40 54 62 46Q64 60 50 64Q50 82 32 78Q22 96 6 86Q-12 98-20 84Q-40 86-36 72Z", RED),
};

const BOXING_GLOVE =
  solid("M-2-7C4-18 28-16 28 0S6 16-2 7Z", RED) +
  line("M6-5Q16-2 15-11M22-4q2 6-2 10", 1.6) +
  box(-5, -8, 6, 16, WHITE);

export const rumbleBee: Hero = {
  head: face({
    skin: YELLOW,
    behind: mirrored(line("M8-22Q10-40 22-42", 3), disc(23, -42, 4.5, YELLOW)),
    mask: cowl(COAL),
  }),
  build: "stout",
  suit: YELLOW,
  sleeves: COAL,
  tights: COAL,
  trim: RED,
  trunks: WHITE,
  belt: GOLD,
  print: hoops(INK, 7),
  behind:
    mirrored(
      solid("M14 0C30-60 92-56 76-20Q70-8 50-2C84 6 66 40 14 10Z", "#e4faff"),
      line("M24-4 64-32", 1.3),
    ) + solid("M-24 52-66 74-20 68Z", SILVER),
  claws: [BOXING_GLOVE, BOXING_GLOVE],
};

export const pinkDolphin: Hero = {
  head: (mood) =>
    solid("M-14-16Q-32-24-50-10Q-30-6-20 14Z", PINK) +
    solid("M-20 26C-34-30 20-40 26-2L46 2Q54 8 46 12L44 18Q26 24 12 28Z", PINK) +
    flat("M-6 27Q0 10 16 12H46L44 18Q26 24 12 28Z", "#ffe3f0") +
    line("M6 9Q14 15 47 11") +
    at(0, -4, 0.9, 0, domino(TEAL), at(2, 0, 1, 0, eyes(mood))) +
    line("M0-22q8 0 13 5", 2.5, WHITE),
  build: "lithe",
  suit: PINK,
  trim: TEAL,
  belt: TEAL,
  print: oval(0, 30, 11, 32, "#ffe3f0"),
  emblem: badge(TEAL, line("M-8 2q4-9 8-2t8-3", 3, WHITE)),
  lower:
    solid(
      "M-13 48H13C30 84 0 108-34 104Q-40 124-62 126Q-52 110-54 100Q-62 90-62 76Q-42 78-36 90Q-12 84-13 48Z",
      PINK,
    ) + shade("M18 70Q10 108-34 104Q2 98 18 70Z"),
};

export const mothMother: Hero = {
  head: face({
    skin: "#f3dcb4",
    soft: true,
    behind:
      mirrored(solid("M6-24Q6-52 34-52Q34-30 6-24Z", GOLD), line("M6-24 28-47M14-32v-9M20-38h8", 1.3)) +
      cloud(0, 24, 0.72, WHITE),
    over: HAIR.crop("#d9c8ee") + SPECTACLES,
  }),
  build: "stout",
  suit: PURPLE,
  trim: CREAM,
  belt: "none",
  tights: BROWN,
  behind: mirrored(
    solid("M10 20Q90 20 78 70Q50 100 10 44Z", TAN),
    solid("M10 4Q50-56 104-42Q112 20 14 30Z", "#f6d9a0"),
    disc(76, -16, 15, ORANGE),
    disc(76, -16, 6, COAL),
    disc(58, 58, 8, CREAM),
  ),
  print: line("M-40 24l10-7 10 7 10-7 10 7 10-7 10 7 10-7 10 7", 4, PINK),
  outfit: skirt(PURPLE, 29, 96) + shape("M-18 38H18L24 84Q0 96-24 84Z", WHITE),
};
