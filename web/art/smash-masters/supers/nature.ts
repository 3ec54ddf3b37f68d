// Each Nature Character doing its Super, by picture name.

import {
  blast,
  city,
  ground,
  hills,
  rays,
  rings,
  sea,
  speed,
  spotlight,
  swirl,
} from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  HUE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  RED,
  SILVER,
  TAN,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { burst, cloud, drops, flames } from "../../composer/effects.ts";
import { domino, face } from "../../composer/face.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { helmet } from "../../composer/hats.ts";
import { emoji } from "../../composer/icons.ts";
import { soundWord } from "../../composer/lettering.ts";
import {
  disc,
  jitter,
  line,
  oval,
  polar,
  scatter,
  shade,
  shape,
  solid,
  times,
  tinted,
  tube,
} from "../../composer/svg.ts";
import { crook, FLOORED } from "../cast/extras.ts";
import {
  doctorDeciduous,
  fossilFool,
  gilaDancer,
  mothMother,
  pinkDolphin,
  rumbleBee,
  seagal,
  wilderNess,
  zebro,
} from "../cast/nature.ts";
import { LEAF, NOTES, SMASH_CARD } from "../kit.ts";

const GULL =
  solid("M0 0Q-10-18-32-12Q-14-6-8 6Q0 12 8 6Q14-6 32-12Q10-18 0 0Z", WHITE) + shape("M-3 5H3L0 15Z", GOLD);
const hexagon = (fill: string) => shape("M-13-22H13L26 0 13 22H-13L-26 0Z", fill);
const herd = figure(zebro, { arms: ["swing", "lift"], legs: "run", mood: "yell" });
const bumped = figure(crook, FLOORED);

export const natureSupers: Record<string, string[]> = {
  "extinction-event": [
    speed(HUE.green, -40),
    flames([232, 82, 1.7, 48]),
    disc(224, 90, 42, BROWN),
    shade("M190 112A42 42 0 0 0 266 90Q236 126 190 112Z"),
    oval(210, 80, 9, 7, COAL),
    oval(238, 98, 7, 6, COAL),
    oval(234, 68, 5, 4, COAL),
    hills(HUE.green[0], 212),
    emoji("sauropod", 262, 190, -66),
    placeFigure(fossilFool, 100, 130, 1.15, -10, {
      arms: ["shrug", [26, 22, 52, 12, "point"]],
      mood: "shock",
    }),
  ],
  "under-siege": [
    speed(HUE.jade, 35),
    sea(BLUE, 214),
    scatter(
      GULL,
      [236, 40, 1.1, 20],
      [282, 86, 0.9, 30],
      [210, 92, 0.8, 14],
      [40, 190, 1, -10],
      [34, 44, 0.9],
    ),
    burst(250, 178, 56),
    emoji("sandwich", 250, 178, 72),
    placeFigure(seagal, 118, 102, 1.1, 10, { arms: ["swing", "hold"], legs: "kick", mood: "yell" }),
  ],
  "rare-sighting": [
    blast(HUE.jade),
    sea(NAVY, 170, 20),
    scatter(tube("M-22 14C-22-34 22-34 22 14", 18, "#2fc3c9"), [52, 190]),
    placeFigure(wilderNess, 150, 138, 1.35, -4, { arms: ["cheer", "hip"] }),
    sea(BLUE, 204),
    burst(252, 132, 46, WHITE, YELLOW),
    emoji("camera", 262, 168, 70, -14),
    drops([88, 168, 1, -30]),
  ],
  "bring-the-herd": [
    speed(HUE.lime, 0),
    ground(TAN, 204),
    scatter(herd, [40, 116, 0.62, 10], [272, 112, 0.62, 10], [96, 78, 0.55, 10], [164, 124, 1.1, 10]),
    cloud(40, 220, 1, CREAM),
    cloud(284, 222, 0.9, CREAM),
    soundWord("BRO", 256, 38, 26, 8, WHITE),
  ],
  "the-fall": [
    swirl(HUE.lime),
    scatter(SMASH_CARD, [52, 150, 1, -30], [270, 140, 1, 40]),
    placeFigure(doctorDeciduous, 160, 134, 1.2, 6, { arms: ["reach", "reach"], mood: "yell" }),
    times(18, (i) => scatter(i % 2 ? LEAF : tinted(RED, LEAF), [i * 19, 214 + jitter(i) * 26, 1.3, i * 70])),
    scatter(
      LEAF,
      [40, 44, 1.3, -40],
      [276, 46, 1.4, 50],
      [74, 86, 1, 90],
      [248, 90, 0.9, 160],
      [18, 108, 0.9],
    ),
  ],
  "venom-tango": [
    spotlight(HUE.green),
    ground(BROWN, 208),
    placeFigure(
      { ...crook, head: face({ skin: LIME, mask: domino(SILVER), over: helmet(COAL) }) },
      226,
      142,
      0.85,
      30,
      { arms: ["lift", "cheer"], legs: "kick", mood: "out" },
    ),
    placeFigure(gilaDancer, 118, 108, 1.1, 6, {
      arms: ["lift", [16, 26, 44, 34, "open"]],
      legs: "stride",
      mood: "grit",
      left: emoji("rose", 4, -8, 40, 60),
    }),
    emoji("skull-and-crossbones", 262, 50, 46, 14),
    scatter(NOTES, [200, 40, 1.1, -14]),
  ],
  "hive-mind": [
    rays(HUE.green),
    times(6, (i) => scatter(hexagon(i % 2 ? GOLD : ORANGE), [...polar(160, 116, 79, 30 + i * 60), 1.76])),
    placeFigure(rumbleBee, 160, 128, 1.1, 0, {
      arms: [
        [32, 0, 22, -22, "fist"],
        [32, 0, 22, -22, "fist"],
      ],
      mood: "grit",
    }),
    scatter(
      emoji("honeybee", 0, 0, 50),
      [52, 62, -1, 10],
      [268, 62, 1, -10],
      [44, 170, -1.1],
      [276, 170, 1.1],
    ),
  ],
  "double-flipper": [
    rings(HUE.green),
    emoji("water-wave", 40, 186, 130),
    emoji("water-wave", 280, 186, -130),
    scatter(bumped, [52, 96, 0.5, -170], [272, 96, -0.5, 170]),
    placeFigure(pinkDolphin, 164, 116, 1.15, -6, { arms: ["wave", "shrug"] }),
    sea(BLUE, 214),
    drops([112, 180, 1, -30], [216, 170, 1, 30]),
  ],
  "lights-out": [
    rays(HUE.jade, 244, 84),
    city(INK, 226),
    line("M248 0V40", 3),
    burst(248, 92, 62),
    emoji("light-bulb", 248, 76, 88, 180),
    line("M240 78l12 10-10 8 12 14"),
    placeFigure(mothMother, 116, 124, 1.05, 24, {
      arms: ["swing", [26, -4, 52, -16, "open"]],
      legs: "fly",
      mood: "yell",
    }),
  ],
};
