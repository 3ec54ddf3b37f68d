// A portrait of each Gadget Character, by picture name.
import {
  blast,
  city,
  ground,
  hills,
  pines,
  rays,
  sky,
  speed,
  starfield,
  zoom,
} from "../../composer/backdrops.ts";
import { BLUE, BROWN, GREEN, GREY, HUE, INK, RED, SILVER, TAN, YELLOW } from "../../composer/colours.ts";
import { burst, cloud, flames, sparkles } from "../../composer/effects.ts";
import { placeFigure } from "../../composer/figure.ts";
import { emoji, glyph } from "../../composer/icons.ts";
import { cardFan, chip } from "../../composer/props.ts";
import { at, oval, scatter, shape, tube } from "../../composer/svg.ts";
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
import { ACE, BOW, GEM, WEIGHT, ZAPPER } from "../kit.ts";

const robotArm = (from: string, tool: string) => tube(from, 5, SILVER) + tool;

export const gadgetCharacters: Record<string, string[]> = {
  "queen-of-diamonds": [
    rays(HUE.steel),
    placeFigure(queenOfDiamonds, 160, 126, 1.35, 0, {
      arms: ["hip", "lift"],
      mood: "smug",
      right: tube("M0 50V-24", 4, YELLOW) + emoji("gem-stone", 0, -34, 46),
    }),
    scatter(GEM, [62, 84, 1.2, -18], [50, 170, 0.8, 14], [274, 182, 1, 16]),
    sparkles([92, 46], [286, 96], [28, 120, 0.7]),
  ],
  "el-bow": [
    blast(HUE.steel),
    burst(62, 112, 36),
    placeFigure(elBow, 158, 116, 1.3, 4, { arms: ["elbow", "hold"], mood: "grin", right: BOW }),
    at(62, 106, 1.3, -80, shape("M-8 2-6-8 0-18 6-8 8 2Q0 8-8 2Z", SILVER)),
    emoji("bone", 64, 184, 48, 10),
  ],
  "sands-sheriff": [
    sky(HUE.steel),
    hills(TAN, 196),
    emoji("cactus", 46, 168, 88),
    emoji("cactus", 286, 176, 60),
    placeFigure(sandsSheriff, 156, 122, 1.3, 0, { arms: ["hip", "lift"], mood: "grit", right: ZAPPER }),
  ],
  "power-walker": [
    speed(HUE.steel, 0),
    ground(GREY, 212),
    cloud(62, 206, 0.7),
    placeFigure(powerWalker, 168, 98, 1.15, 8, {
      arms: ["swing", "lift"],
      legs: "stride",
      mood: "grit",
      windy: true,
      left: WEIGHT,
      right: WEIGHT,
    }),
    emoji("snail", 268, 192, -48),
  ],
  "dark-unicorn": [
    sky(HUE.night),
    city(HUE.steel[2], 215),
    hills(GREEN, 222),
    emoji("rainbow", 56, 68, 70),
    placeFigure(darkUnicorn, 158, 130, 1.3, 0, { arms: ["hip", "hip"], mood: "grit" }),
    scatter(emoji("blossom", 0, 0, 36), [52, 206], [84, 226, 0.8], [262, 208, 1.1]),
  ],
  "night-pony": [
    rays(HUE.night),
    starfield(),
    city(INK, 225),
    placeFigure(nightPony, 150, 118, 1.35, 6, {
      arms: ["hip", "lift"],
      legs: "run",
      mood: "smile",
      windy: true,
      right: glyph("horseshoe", SILVER, 8, -22, 46, 190),
    }),
    sparkles([282, 56], [66, 56, 0.8]),
  ],
  "rage-ranger": [
    zoom(HUE.steel),
    pines(HUE.green[0], 225),
    flames([92, 244, 1.9, -10], [232, 244, -1.9, 10]),
    placeFigure(rageRanger, 160, 124, 1.4, 0, {
      arms: ["flex", "lift"],
      mood: "yell",
      right: tube("M0 50V-34", 4, BROWN) + shape("M-13-30V-50Q0-70 13-50V-30Z", SILVER),
    }),
    cloud(100, 52, 0.4),
    emoji("anger-symbol", 210, 40, 28),
  ],
  "gamblin-man": [
    rays(HUE.steel),
    placeFigure(gamblinMan, 160, 124, 1.3, 0, { arms: ["lift", "shrug"], left: cardFan(ACE) }),
    emoji("game-die", 252, 104, 46, 20),
    emoji("game-die", 268, 56, 34, -20),
    oval(160, 246, 190, 42, GREEN),
    scatter(chip(RED), [70, 216], [70, 207], [70, 198], [250, 214]),
    scatter(chip(BLUE), [104, 220], [250, 205], [220, 222]),
  ],
  thingamabarb: [
    blast(HUE.steel),
    robotArm("M150 150 66 170 50 130", emoji("plunger", 52, 112, 50, 130)),
    robotArm("M150 130 100 100 84 66", emoji("magnet", 80, 52, 44, 180)),
    robotArm("M170 150 254 190 272 164", emoji("gear", 274, 152, 46)),
    placeFigure(thingamaBarb, 160, 124, 1.4, 0, {
      arms: ["hip", "lift"],
      right: emoji("wrench", 0, -16, 58, 50),
    }),
  ],
};
