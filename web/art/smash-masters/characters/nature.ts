// A portrait of each Nature Character, by picture name.

import {
  blast,
  curtains,
  ground,
  hills,
  pines,
  rays,
  rings,
  sea,
  sky,
  spotlight,
  swirl,
} from "../../composer/backdrops.ts";
import { BLUE, BROWN, HUE, INK, RED, WHITE, YELLOW } from "../../composer/colours.ts";
import { drops, ripples, sparkles } from "../../composer/effects.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { emoji } from "../../composer/icons.ts";
import { soundWord } from "../../composer/lettering.ts";
import { at, box, disc, faded, line, scatter, shape, tube } from "../../composer/svg.ts";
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
import { LEAF, NOTES, WEIGHT } from "../kit.ts";

export const natureCharacters: Record<string, string[]> = {
  "fossil-fool": [
    spotlight(HUE.green),
    curtains(RED),
    placeFigure(fossilFool, 150, 124, 1.35, -5, {
      arms: ["shrug", "lift"],
      mood: "smile",
      right: emoji("bone", 2, -12, 46, -24),
    }),
    soundWord("HA", 72, 76, 26, -14),
  ],
  seagal: [
    sky(HUE.jade),
    sea(BLUE, 200),
    placeFigure(seagal, 166, 108, 1.3, -10, {
      arms: ["lift", "hold"],
      legs: "kick",
      mood: "grit",
      left: emoji("french-fries", 4, -18, 48, 16),
    }),
    scatter(box(-3, -12, 6, 24, YELLOW), [222, 84, 1, 20], [34, 70, 1, -50], [84, 34, 1, 30]),
  ],
  "wilder-ness": [
    sky(HUE.jade),
    pines(HUE.jade[0]),
    faded(
      0.35,
      scatter(figure(wilderNess, { arms: ["hip", "wave"], mood: "smile" }), [140, 134, 1.3], [172, 134, 1.3]),
    ),
    placeFigure(wilderNess, 156, 134, 1.3, 0, { arms: ["hip", "wave"], mood: "smile" }),
    sea(BLUE, 204),
    line("M52 66V40H80M268 66V40H240M52 174v26H80M268 174v26H240", 5, WHITE),
  ],
  zebro: [
    blast(HUE.lime),
    placeFigure(zebro, 172, 122, 1.3, 0, { arms: ["flex", "hip"], left: at(0, 0, 1.5, 0, WEIGHT) }),
    sparkles([40, 120], [56, 50, 0.8]),
  ],
  "doctor-deciduous": [
    swirl(HUE.green),
    hills(HUE.green[0], 215),
    placeFigure(doctorDeciduous, 160, 134, 1.3, 0, {
      arms: ["hold", "wave"],
      mood: "smile",
      left: emoji("briefcase", 0, 18, 46),
    }),
    scatter(LEAF, [64, 68, 1.2, -30], [256, 52, 1, 30], [270, 178, 1.1, 70], [36, 130, 0.8, 10]),
  ],
  "gila-dancer": [
    spotlight(HUE.jade),
    ground(BROWN, 212),
    emoji("cactus", 40, 180, 76),
    placeFigure(gilaDancer, 158, 106, 1.25, -8, {
      arms: ["up", "hip"],
      legs: "stride",
      mood: "smug",
      left: emoji("folding-hand-fan", 10, -2, 46, 40),
    }),
    scatter(NOTES, [258, 76, 1.3, 10], [52, 96, 1, -14]),
    emoji("rose", 274, 196, 44, 50),
  ],
  "rumble-bee": [
    rays(HUE.green),
    tube("M-5 160H325M-5 216H325", 5, RED),
    tube("M-5 188H325", 5, WHITE),
    placeFigure(rumbleBee, 144, 120, 1.35, 4, { arms: ["guard", [24, 4, 42, 2, "fist", 1.7]], mood: "grit" }),
  ],
  "pink-dolphin": [
    rings(HUE.jade),
    sea(BLUE, 204),
    placeFigure(pinkDolphin, 152, 108, 1.3, 12, { arms: ["cheer", "hip"] }),
    ripples(218, 80, 3, 0),
    drops([62, 160, 1, -40], [44, 130, 0.8, -30], [236, 190, 1, 40]),
  ],
  "moth-mother": [
    sky(HUE.jade),
    placeFigure(mothMother, 160, 124, 1.3, 0, {
      arms: ["hip", "hold"],
      mood: "smile",
      right:
        shape("M-10-2-30 6-26 22-18 18V44H6a7 7 0 0 1 8-10a7 7 0 0 1 6-12l8 0 4-16L12-2Z", RED) +
        line("M-16 18l7-5 7 5 7-5 7 5", 2.5, WHITE) +
        disc(-7, 32, 4, INK),
    }),
    line("M258 0V22"),
    emoji("light-bulb", 258, 40, 44, 180),
  ],
};
