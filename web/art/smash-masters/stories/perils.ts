// Stories of monsters, villains and disasters, by picture name.

import {
  blast,
  city,
  glow,
  ground,
  rays,
  sky,
  speed,
  spotlight,
  starfield,
  swirl,
  zoom,
} from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  GOLD,
  GREEN,
  GREY,
  HUE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TAN,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { balloon, bolt, burst, cloud, dizzy, flames, whoosh } from "../../composer/effects.ts";
import { cowl, eyes, face, features, HAIR, SHADES } from "../../composer/face.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { fedora } from "../../composer/hats.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import { sheet, TOASTER } from "../../composer/props.ts";
import {
  at,
  box,
  disc,
  group,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  times,
  tinted,
  tube,
} from "../../composer/svg.ts";
import { badge, bowTie, coat, necktie } from "../../composer/wardrobe.ts";
import { captain, comet, crook, FLEEING, FLOORED, STARTLED } from "../cast/extras.ts";
import { LEAF, VOLCANO } from "../kit.ts";
import { DINOSHARK, GIANT_FOOT, GLOBULUS, SHUB } from "./monsters.ts";

const spy = figure(
  {
    head: face({ skin: SKIN.tan, over: SHADES + fedora(COAL, RED) }),
    build: "hero",
    suit: COAL,
    sleeves: TAN,
    trim: COAL,
    print: necktie(RED),
    outfit: coat(TAN),
  },
  { arms: ["hip", "hip"], mood: "glum" },
);
const CAR = emoji("automobile", 0, 0, 84);
const MITT = emoji("boxing-glove", 0, 0, 46);

export const perilStories: Record<string, string[]> = {
  "dinoshark-rampage": [
    rays(HUE.gold),
    city(HUE.ember[0], 205),
    ground(COAL, 216),
    at(146, 118, 1.05, -4, DINOSHARK),
    placeFigure(crook, 276, 174, 0.4, 10, FLEEING),
  ],
  "kraka-thoom": [
    zoom(HUE.violet),
    ground(COAL, 208),
    bolt(42, 56, 1.4, -20),
    bolt(282, 56, -1.4, 20),
    burst(160, 104, 120, RED, ORANGE),
    placeFigure(crook, 122, 194, 0.8, -80, FLOORED),
    soundWord("BOOM!", 160, 116, 66, -7),
    emoji("fountain-pen", 236, 48, 62),
    dizzy(58, 180, 0.9),
  ],
  "dont-make-me-angry": [
    blast(HUE.red),
    placeFigure(
      {
        head: face({ skin: LIME, over: HAIR.spiky(COAL) }),
        build: "hulk",
        suit: LIME,
        trim: LIME,
        trunks: WHITE,
        belt: "none",
        outfit:
          line("M-14 56h0M0 64h0M14 56h0M0 52h0", 5, RED) +
          bowTie(RED) +
          mirrored(shape("M14-11 38-4 30 6 36 14 24 18 24 32 16 16Z", WHITE)),
      },
      160,
      112,
      1.3,
      0,
      { arms: ["flex", "flex"], mood: "yell" },
    ),
    scatter(
      shape("M-14-24H12L18 20 10 12 6 24-2 14-10 24Z", PURPLE),
      [62, 186, 1.1, 50],
      [260, 186, -1.1, -50],
    ),
    emoji("anger-symbol", 206, 36, 32),
  ],
  "what-doesnt-kill-you": [
    rays(HUE.dusk),
    glow(LIME, 160, 100, 70),
    placeFigure({ ...comet, build: "hulk" }, 160, 102, 1.1, 0, { arms: ["flex", "flex"] }),
    oval(160, 236, 130, 20, LIME),
    box(104, 158, 112, 90, GOLD, 8),
    line("M104 226H216"),
    shape("M98 158Q160 142 222 158Q224 190 210 172Q200 166 192 172H130Q122 200 114 174Q98 180 98 158Z", LIME),
    emoji("radioactive", 160, 200, 46),
    scatter(disc(0, 0, 8, LIME), [70, 160], [250, 150, 1.3], [272, 186, 0.8], [46, 128, 0.7]),
  ],
  globulus: [
    rays(HUE.night),
    starfield(),
    at(160, 112, 1.15, 0, GLOBULUS),
    emoji("globe-showing-americas", 160, 172, 62, 14),
    emoji("ringed-planet", 284, 130, 52),
    tube("M44 240V150M30 112v26q14 18 28 0V112M44 112v34", 5, SILVER),
  ],
  "new-mutation": [
    swirl(HUE.lime),
    scatter(
      tube("M0 0 44-26 50 8 84-12 88-42", 11, ORANGE) + tinted(YELLOW, emoji("raised-fist", 88, -52, 26)),
      [176, 130, 1.15, 24],
      [144, 130, -1.15, -24],
      [176, 176, 1, 36],
      [144, 176, -1, -36],
      [180, 110, 0.95, -14],
      [140, 110, -0.95, 14],
    ),
    placeFigure(
      {
        ...comet,
        build: "hero",
        suit: ORANGE,
        trim: YELLOW,
        trunks: PURPLE,
        cape: PURPLE,
        emblem: badge(WHITE, emoji("dna", 0, 0, 20)),
      },
      160,
      122,
      1.25,
      0,
      { arms: ["elbow", "elbow"], mood: "shock" },
    ),
  ],
  "spies-dislike-us": [
    spotlight(HUE.slate),
    scatter(spy, [78, 116, 1.1], [242, 116, -1.1]),
    at(
      160,
      182,
      1,
      -6,
      shape("M-58-44H-20L-12-34H58V44H-58Z", GOLD),
      at(-22, 2, 1.1, -6, sheet(at(0, 4, 0.6, 0, captain.head("shock")))),
      line("M14-16H48M14-2H40M14 12H48M14 26H34", 7),
    ),
    balloon(160, 58, 36, 32, [116, 92]),
    emoji("thumbs-down", 160, 59, 44),
  ],
  demolicious: [
    speed(HUE.sky, 14),
    shape("M232 245V40H325V245Z", WINE),
    times(5, (i) => box(280, 52 + i * 40, 22, 24, YELLOW)),
    burst(232, 140, 66),
    tube("M78-10 130 84", 7, GREY),
    line("M78-10 130 84", 1.5),
    emoji("doughnut", 160, 134, 150, -20),
    scatter(
      box(-13, -7, 26, 14, RED),
      [252, 54, 1, 30],
      [278, 196, 1.1, -30],
      [222, 216, 1, 50],
      [214, 34, 0.8, -20],
    ),
    whoosh(72, 140, 1, 20),
  ],
  "dangers-a-foot": [
    speed(HUE.gold, 90),
    city(NAVY, 238),
    at(156, 120, 1.15, -4, GIANT_FOOT),
    placeFigure(captain, 150, 196, 0.42, 0, { ...STARTLED, legs: "wide" }),
    soundWord("STOMP", 86, 46, 28, -12, RED),
  ],
  "shub-lubberbeth": [
    swirl(HUE.dusk),
    city(INK, 236),
    at(160, 122, 1.1, 0, SHUB),
    emoji("teapot", 268, 186, 54, -20),
  ],
  "gone-parking": [
    sky(HUE.sky, 230, 70, 40),
    ground(GREY, 140),
    line("M20 150-20 240M104 150 84 240M216 150 236 240M300 150 340 240", 4, WHITE),
    shape("M134 206 140 166H180L186 206 200 216H120Z", BROWN),
    oval(160, 166, 20, 7, TAN),
    at(160, 192, 1, 0, eyes("out")),
    tube("M160 164V100", 5, SILVER),
    box(122, 30, 76, 76, BLUE, 10),
    label("P", 160, 68, 54, WHITE),
    scatter(CAR, [56, 156, -1.15], [264, 156, 1.15]),
    emoji("chipmunk", 212, 206, 48),
    scatter(LEAF, [102, 216, 0.8, -60]),
  ],
  "rogue-robots": [
    zoom(HUE.red),
    scatter(emoji("robot", 0, 0, 66), [48, 196, 1, -10], [272, 196, 1, 10]),
    tube(
      "M132 170 122 204 124 226H108M188 170 198 204 196 226H212M100 132 62 120 58 90M220 132 256 122 262 92",
      7,
      GREY,
    ),
    emoji("mobile-phone", 56, 68, 52, -14),
    emoji("fork-and-knife", 266, 68, 54, 14),
    at(160, 124, 1.6, -4, TOASTER),
    bolt(110, 34, 0.5, -30),
    bolt(210, 30, 0.5, 30),
  ],
  "anti-weather-machine": [
    rays(HUE.steel, 226, 78),
    ground(COAL, 210),
    emoji("sun-behind-cloud", 230, 78, 86),
    tube("M176 78a54 54 0 1 0 108 0a54 54 0 1 0-108 0M192 40l76 76", 9, RED),
    box(34, 156, 132, 70, SILVER, 8),
    disc(64, 188, 16, WHITE),
    line("M64 188l9-9", 3),
    scatter(disc(0, 0, 7, RED), [102, 178], [124, 178], [146, 178]),
    line("M96 200h56M96 210h56", 3),
    tube("M92 156V132", 12, GREY),
    at(
      100,
      116,
      1,
      -24,
      tube("M0 0H48", 4, SILVER),
      shape("M16-48C-34-40-34 40 16 48Z", WHITE),
      disc(50, 0, 8, LIME),
    ),
    bolt(160, 56, 0.5, 50, LIME),
    emoji("closed-umbrella", 236, 204, 54, 30),
  ],
  "natural-disaster-grudge-match": [
    zoom(HUE.gold),
    flames([88, 84, 0.9]),
    at(84, 84, 1, 0, group('transform="scale(.8 1.5)"', VOLCANO), at(4, 70, 1.5, 0, features("yell"))),
    emoji("tornado", 240, 122, 150),
    at(236, 96, -1.5, 0, features("grit")),
    burst(160, 128, 36),
    scatter(MITT, [136, 140, 1.1, 70]),
    scatter(tinted(BLUE, MITT), [184, 124, -1.1, -70]),
    ground(WHITE, 212),
    tube("M-5 194H325M-5 222H325", 4, RED),
    soundWord("VS", 160, 50, 30, -6, WHITE),
  ],
  "dreaded-judge": [
    rays(HUE.red),
    placeFigure(
      {
        head: face({
          skin: SKIN.tan,
          behind: mirrored(scatter(disc(0, 0, 10, WHITE), [27, 22], [28, 8], [27, -6])),
          over: cowl(COAL) + shape("M-20-8 2-2 22-8 20 3 2 1-18 3Z", RED) + cloud(0, -26, 0.66),
        }),
        build: "hulk",
        suit: COAL,
        trim: GREEN,
        outfit: shape("M-6-8H6L12 20H-12Z", WHITE),
      },
      138,
      122,
      1.3,
      0,
      {
        arms: ["hip", "lift"],
        mood: "glum",
        right:
          tube("M0 14V-36", 6, BROWN) +
          box(-26, -58, 52, 28, BROWN, 5) +
          line("M-16-56v24M16-56v24", 4, GOLD),
      },
    ),
    box(20, 192, 280, 60, BROWN),
    box(10, 184, 300, 14, TAN),
    emoji("balance-scale", 52, 154, 62),
  ],
};
