// Each Mutant Character doing its Super, by picture name.

import { blast, city, ground, hills, rays, sky, speed, zoom } from "../../composer/backdrops.ts";
import {
  BROWN,
  COAL,
  GREY,
  HUE,
  ICE,
  INK,
  OLIVE,
  ORANGE,
  RED,
  SILVER,
  TAN,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { burst, cloud, dizzy, sparkles, star } from "../../composer/effects.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import { halo, table } from "../../composer/props.ts";
import {
  at,
  box,
  disc,
  enlarged,
  flat,
  line,
  mirrored,
  polar,
  scatter,
  shape,
  shared,
  times,
} from "../../composer/svg.ts";
import { crook, FLOORED, STARTLED } from "../cast/extras.ts";
import {
  catLady,
  chillax,
  coolMan,
  crimsonCrustacean,
  implausibleMan,
  nonProphet,
  oneManArmy,
  PINCER,
  quitter,
  stuntDouble,
} from "../cast/mutant.ts";
import { COIN, SMASH_CARD, STORY_CARD, VOLCANO } from "../kit.ts";

const ANGEL_CAT = emoji("cat-face", 0, 0, 40) + at(0, -22, 0.6, 0, halo(YELLOW));
const troop = figure(oneManArmy, { arms: ["up", "hip"], mood: "yell" });

export const mutantSupers: Record<string, string[]> = {
  "nine-lives": [
    blast(HUE.ember),
    times(9, (i) => scatter(ANGEL_CAT, [...polar(160, 146, 116, 150 + i * 30), 1.1, i * 8 - 32])),
    placeFigure(catLady, 160, 142, 1.15, 0, { arms: ["wave", "wave"], legs: "leap", mood: "yell" }),
  ],
  "somehow-hes-back": [
    zoom(HUE.amber),
    at(42, 176, 0.6, 0, VOLCANO),
    at(280, 176, 0.6, 0, VOLCANO),
    burst(160, 150, 96, RED, YELLOW),
    cloud(38, 150, 0.55, GREY),
    cloud(284, 154, 0.5, GREY),
    placeFigure(implausibleMan, 160, 106, 1.1, 0, { arms: ["cheer", "cheer"], legs: "fly" }),
    at(160, 176, 1.2, 0, VOLCANO),
    soundWord("?!", 268, 100, 32, 12, WHITE),
  ],
  "deep-freeze": [
    zoom(HUE.orange),
    ground(ICE, 208),
    box(178, 52, 116, 164, ICE, 10),
    placeFigure(crook, 236, 116, -0.72, 0, STARTLED),
    box(178, 52, 116, 164, "#4cc3ff55", 10),
    line("M190 92l26-28M190 112l44-48M262 204l20-22", 4, WHITE),
    shape(
      "M174 60Q172 46 190 46H284Q300 46 298 60L290 84 282 62 270 74 262 60H212L204 80 196 62 184 92Z",
      WHITE,
    ),
    burst(178, 136, 30, ICE),
    placeFigure(chillax, 102, 124, -1.05, -4, { arms: [[22, 14, 44, 4, "open"], "lift"], mood: "smug" }),
    sparkles([290, 54], [170, 60, 0.8]),
  ],
  "too-cool-for-this": [
    rays(HUE.ember, 100),
    shape("M76 220Q92 170 78 110H122Q108 170 128 220Z", ORANGE),
    cloud(100, 96, 2.2, RED),
    cloud(100, 96, 1.5, ORANGE),
    cloud(100, 98, 0.8, YELLOW),
    city(INK, 228),
    placeFigure(crook, 44, 160, 0.4, -60, FLOORED),
    placeFigure(coolMan, 200, 116, 1.2, 4, {
      arms: ["swing", "hold"],
      legs: "stride",
      mood: "smug",
      right: emoji("cup-with-straw", 2, -12, 38),
    }),
  ],
  "flip-the-table": [
    zoom(HUE.orange),
    placeFigure(quitter, 98, 136, 1.15, -8, { arms: ["up", [24, -10, 48, -30, "open"]], mood: "yell" }),
    at(232, 104, 1.15, 128, table(BROWN)),
    scatter(SMASH_CARD, [262, 176, 0.9, 30], [170, 38, 0.8, -24]),
    scatter(STORY_CARD, [288, 116, 0.8, 70], [206, 200, 0.8, -40]),
    emoji("game-die", 290, 44, 32),
  ],
  "pincer-movement": [
    zoom(HUE.amber),
    placeFigure({ ...crimsonCrustacean, claws: ["", ""], lower: "", behind: "" }, 160, 98, 1, 0, {
      arms: [
        [62, 14, 84, 62, "none"],
        [62, 14, 84, 62, "none"],
      ],
      mood: "yell",
    }),
    ground(TAN, 206),
    burst(160, 176, 62),
    placeFigure(crook, 160, 182, 0.7, 0, { arms: ["down", "down"], legs: "fly", mood: "shock" }),
    at(160, 182, 1, 0, mirrored(enlarged(122, -6, -2.2, -4, PINCER))),
    soundWord("SNIP", 72, 56, 22, -16, WHITE),
    soundWord("SNAP", 250, 56, 22, 16, WHITE),
  ],
  "full-deployment": [
    sky(HUE.orange),
    scatter(
      line("M-30 0 0 44 30 0M-10 0 0 44 10 0", 1.3) +
        shape("M-30 0C-30-36 30-36 30 0Q20-7 10 0Q0-7-10 0Q-20-7-30 0Z", WHITE) +
        at(0, 50, 0.26, 0, shared(troop)),
      [52, 42],
      [268, 38],
      [208, 26, 0.6],
    ),
    hills(OLIVE, 200),
    scatter(troop, [44, 168, 0.55], [276, 168, -0.55], [100, 160, 0.65], [224, 160, -0.65], [160, 132, 1.1]),
  ],
  "charity-drive": [
    speed(HUE.amber, 0),
    ground(GREY, 212),
    placeFigure({ ...nonProphet, lower: "", outfit: "" }, 150, 104, 1.1, -6, {
      arms: ["cheer", "hold"],
      mood: "smile",
      windy: true,
      right: shape("M-16-22H20L16 8H-12Z", SILVER),
    }),
    shape("M40 150H212L222 120 232 150Q286 152 286 204H36Z", RED),
    shape("M130 196C96 172 118 154 130 170C142 154 164 172 130 196Z", WHITE),
    scatter(disc(0, 0, 22, COAL) + disc(0, 0, 9, SILVER), [76, 206], [240, 206]),
    scatter(COIN, [222, 72], [240, 44], [268, 90]),
    scatter(SMASH_CARD, [280, 48, 0.8, 40]),
  ],
  "take-two": [
    zoom(HUE.orange),
    burst(70, 170, 84, RED, YELLOW),
    placeFigure(stuntDouble, 116, 120, 1.1, -18, { arms: ["cheer", "lift"], legs: "leap", mood: "shock" }),
    at(
      244,
      150,
      1.1,
      10,
      box(-42, -20, 84, 62, COAL),
      at(
        -42,
        -18,
        1,
        -22,
        box(0, -15, 86, 15, WHITE),
        flat("M10-15h13l-8 15H2ZM36-15h13l-8 15H28ZM62-15h13l-8 15H54Z", INK),
      ),
      label("2", 0, 11, 40, WHITE),
    ),
    dizzy(98, 26, 1.1),
    star(252, 52, 14),
  ],
};
