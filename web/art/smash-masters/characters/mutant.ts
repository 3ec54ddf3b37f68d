// A portrait of each Mutant Character, by picture name.

import { city, rays, sea, sky, speed, swirl, zoom } from "../../composer/backdrops.ts";
import {
  BROWN,
  COAL,
  GREEN,
  HUE,
  INK,
  ORANGE,
  SILVER,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { burst, cloud, flames, sparkles, whoosh } from "../../composer/effects.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { emoji } from "../../composer/icons.ts";
import { label } from "../../composer/lettering.ts";
import { bubble } from "../../composer/props.ts";
import { at, box, oval, scatter, shape, times, tube } from "../../composer/svg.ts";
import {
  catLady,
  chillax,
  coolMan,
  crimsonCrustacean,
  implausibleMan,
  nonProphet,
  oneManArmy,
  quitter,
  stuntDouble,
} from "../cast/mutant.ts";
import { CAT } from "../kit.ts";

const soldier = figure(oneManArmy, { arms: ["hip", "scratch"], mood: "grit" });

export const mutantCharacters: Record<string, string[]> = {
  "cat-lady": [
    rays(HUE.orange),
    city(HUE.orange[0], 215),
    placeFigure(catLady, 160, 126, 1.35, 0, { arms: ["shrug", "shrug"] }),
    scatter(CAT, [74, 114, -1.1], [226, 206, 1.15]),
    emoji("black-cat", 248, 112, 68),
    emoji("cat-face", 92, 204, 58, -12),
  ],
  "implausible-man": [
    swirl(HUE.amber),
    placeFigure(implausibleMan, 148, 122, 1.3, -4, { arms: ["hip", "idea"], mood: "smug" }),
    emoji("elephant", 240, 46, 84, 6),
    emoji("pig", 66, 66, -56, -14),
    emoji("wing", 54, 42, -34),
    sparkles([280, 120], [40, 130, 0.8]),
  ],
  chillax: [
    sky(HUE.orange),
    emoji("palm-tree", 20, 120, 190),
    sea(TEAL, 196),
    placeFigure(chillax, 152, 126, 1.35, -7, {
      arms: ["hold", "lift"],
      mood: "calm",
      left: emoji("tropical-drink", 2, -16, 46),
    }),
    sparkles([268, 150], [92, 52]),
  ],
  "cool-man": [
    zoom(HUE.ember),
    burst(160, 120, 150, ORANGE, YELLOW),
    flames([50, 244, 1.8], [272, 244, -1.9]),
    emoji("automobile", 258, 62, 62, 140),
    cloud(54, 52, 0.8, COAL),
    placeFigure(coolMan, 160, 120, 1.5, 0, { arms: ["fold", [7, 33, -24, 35, "fist"]], mood: "smug" }),
    sparkles([194, 58, 0.9]),
  ],
  "the-quitter": [
    sky(HUE.amber, 150),
    box(232, 64, 76, 180, COAL),
    shape("M232 64 212 50V250H232Z", BROWN),
    box(238, 34, 62, 24, GREEN),
    label("EXIT", 269, 46, 15, WHITE),
    placeFigure(quitter, 144, 120, 1.35, 5, {
      arms: ["lift", "shrug"],
      legs: "stride",
      mood: "glum",
      left: tube("M0 16 4-58", 3, BROWN) + shape("M4-58q16-8 38 4l-3 30q-20-10-37-4Z", WHITE),
      right: emoji("potted-plant", 2, -46, 40) + box(-20, -34, 44, 28, TAN),
    }),
  ],
  "crimson-crustacean": [
    rays(HUE.amber),
    sea(TEAL, 205),
    placeFigure(crimsonCrustacean, 160, 132, 1.25, 0, { arms: ["flex", "flex"] }),
    scatter(bubble(9), [30, 170], [292, 160, 1.3], [276, 186, 0.7]),
  ],
  "one-man-army": [rays(HUE.ember), scatter(soldier, [58, 138, 0.8], [262, 138, -0.8], [160, 122, 1.35])],
  "non-prophet": [
    rays(HUE.amber),
    whoosh(240, 46, 0.7, 110),
    at(226, 62, 1, 22, shape("M-34-16H30V-4Q14-2 12 10L22 22H-18L-8 10Q-10 0-22-2Q-34-6-44-16Z", COAL)),
    placeFigure(nonProphet, 148, 122, 1.4, 0, {
      arms: ["shrug", "shrug"],
      mood: "smile",
      left: emoji("crystal-ball", 2, -26, 50) + at(2, -30, -1, 0, label("?", 0, 0, 18, WHITE)),
      right: box(-11, -30, 24, 26, SILVER) + oval(1, -30, 12, 4, INK),
    }),
  ],
  "stunt-double": [
    speed(HUE.orange, 70),
    shape("M-5-5H58V245H-5Z", WINE),
    times(6, (i) => box(6, i * 42 + 4, 16, 24, YELLOW) + box(32, i * 42 + 4, 16, 24, YELLOW)),
    burst(56, 62, 44, ORANGE, YELLOW),
    placeFigure(stuntDouble, 176, 116, 1.2, 24, { arms: ["cheer", "idea"], legs: "leap" }),
    emoji("movie-camera", 272, 200, -66, 16),
  ],
};
