// Each Gadget Character doing its Super, by picture name.

import { ground, rays, speed, spotlight, swirl, zoom } from "../../composer/backdrops.ts";
import { BLUE, GOLD, GREEN, GREY, HUE, RED, SILVER, TAN, WHITE, YELLOW } from "../../composer/colours.ts";
import { burst, dizzy, flames, sparkles } from "../../composer/effects.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { emoji } from "../../composer/icons.ts";
import { soundWord } from "../../composer/lettering.ts";
import { chip } from "../../composer/props.ts";
import { at, box, disc, line, oval, scatter, shape, shared, times, tube } from "../../composer/svg.ts";
import { crook, FLOORED, STARTLED } from "../cast/extras.ts";
import {
  darkUnicorn,
  elBow,
  gamblinMan,
  nightPony,
  powerWalker,
  queenOfDiamonds,
  rageRanger,
  sandsSheriff,
  thingamaBarb,
} from "../cast/gadget.ts";
import { ACE, GEM, WEIGHT, ZAPPER } from "../kit.ts";

const bumped = figure(crook, FLOORED);

export const gadgetSupers: Record<string, string[]> = {
  "royal-flush": [
    swirl(HUE.steel),
    times(7, (i) => at(160, 176, 1, i * 27 - 81, at(0, -108, 1.7, 0, shared(ACE)))),
    placeFigure(queenOfDiamonds, 160, 138, 1.25, 0, { arms: ["reach", "reach"] }),
    scatter(GEM, [62, 212, 1, -20], [260, 212, 1, 20]),
  ],
  "elbow-room": [
    zoom(HUE.steel),
    scatter(bumped, [52, 78, 0.62, -24], [268, 78, -0.62, 24]),
    burst(76, 122, 34),
    burst(244, 122, 34),
    placeFigure(elBow, 160, 122, 1.15, 0, { arms: ["elbow", "elbow"], mood: "yell" }),
  ],
  "high-noon": [
    rays(HUE.steel, 226, 64),
    disc(226, 64, 42, YELLOW),
    disc(226, 64, 33, WHITE),
    line("M226 64V38", 3),
    line("M226 64V47", 6),
    line("M254 64h-4M198 64h4M226 92v-4"),
    ground(TAN, 178),
    placeFigure(crook, 272, 150, -0.45, 0, { ...STARTLED, legs: "wide" }),
    placeFigure(sandsSheriff, 96, 122, 1.15, 0, {
      arms: ["hip", [12, 30, 36, 32, "fist"]],
      mood: "grit",
      right: ZAPPER,
    }),
    burst(230, 140, 18),
    emoji("cactus", 214, 212, 50),
  ],
  "on-your-left": [
    speed(HUE.steel, 0),
    ground(GREY, 206),
    flames([150, 196, 1.3, -86]),
    placeFigure(crook, 62, 74, 0.6, -24, FLOORED),
    placeFigure(powerWalker, 214, 108, 1.05, 18, {
      arms: ["swing", "lift"],
      legs: "run",
      mood: "yell",
      windy: true,
      left: WEIGHT,
      right: WEIGHT,
    }),
    dizzy(50, 30, 0.9),
  ],
  "point-of-justice": [
    speed(HUE.night, -35),
    burst(226, 74, 54),
    placeFigure(crook, 266, 62, 0.52, 50, FLOORED),
    placeFigure(darkUnicorn, 134, 138, 1.25, 24, {
      arms: ["swing", "swing"],
      legs: "run",
      mood: "yell",
      windy: true,
    }),
    soundWord("POINK", 76, 42, 24, -12),
  ],
  "the-one-trick": [
    spotlight(HUE.steel),
    flames(
      [100, 70, 0.7, -50],
      [150, 42, 0.6, -10],
      [206, 54, 0.7, 30],
      [240, 110, 0.6, 70],
      [232, 170, 0.6, 110],
      [84, 130, 0.6, -90],
    ),
    tube("M80 124a82 86 0 1 0 164 0a82 86 0 1 0-164 0M162 210v40", 8, GOLD),
    placeFigure(nightPony, 168, 116, 1.05, 30, {
      arms: ["cheer", "out"],
      legs: "run",
      mood: "smile",
      windy: true,
    }),
    sparkles([284, 50], [40, 196]),
  ],
  "blind-fury": [
    zoom(HUE.steel),
    burst(146, 130, 104, RED, YELLOW),
    scatter(bumped, [50, 70, 0.55, -24]),
    scatter(bumped, [270, 66, -0.55, 24]),
    burst(254, 126, 42),
    placeFigure(rageRanger, 146, 130, 1.25, -4, {
      arms: ["swing", [24, 4, 42, 2, "fist", 1.7]],
      mood: "yell",
    }),
    at(146, 130, 1.25, -4, shape("M-23-43H26V-30H-23Z", WHITE)),
  ],
  "all-in": [
    zoom(HUE.steel),
    placeFigure(gamblinMan, 110, 122, 1.2, 10, {
      arms: ["up", "shrug"],
      mood: "yell",
      left: emoji("game-die", 6, -12, 30),
    }),
    oval(160, 240, 200, 52, GREEN),
    emoji("house", 240, 122, 92, 6),
    scatter(
      times(5, (i) => at(0, i * -8, 1, 0, shared(chip(i % 2 ? WHITE : RED)))),
      [208, 204, 1.1],
      [244, 204, 1.1],
      [280, 208, 1.1],
      [168, 222],
    ),
    scatter(chip(BLUE), [212, 44, 1, 30], [286, 56, 1, -30], [70, 214]),
  ],
  "just-the-doohickey": [
    rays(HUE.steel, 216, 78),
    burst(222, 80, 72),
    at(
      222,
      84,
      1,
      14,
      emoji("gear", -30, 10, 40),
      emoji("plunger", 36, -6, 46, -80),
      tube("M-12-16q-12-6 0-10t0-10", 2, SILVER),
      emoji("light-bulb", -12, -46, 30),
      emoji("duck", 16, -32, 32),
      box(-24, -18, 48, 44, RED, 8),
      disc(0, 2, 12, WHITE),
      line("M0 2l6-7"),
    ),
    placeFigure(thingamaBarb, 122, 136, 1.3, 0, { arms: ["hip", [28, 8, 48, -8, "open"]], mood: "smile" }),
    emoji("toolbox", 250, 208, 72, -6),
  ],
};
