// The plain cards, the card backs and the cover.

import { beams, city, glow, rays, solidBackdrop, vignette, zoom } from "../composer/backdrops.ts";
import { BLUE, HUE, type Hue, ICE, NAVY, RED, WHITE, YELLOW } from "../composer/colours.ts";
import { bolt, burst, sparkles, star, whoosh } from "../composer/effects.ts";
import { domino } from "../composer/face.ts";
import { placeFigure } from "../composer/figure.ts";
import { emoji } from "../composer/icons.ts";
import { soundWord } from "../composer/lettering.ts";
import { at, box, flat, group, line, mirrored, scatter, shade, shape, solid } from "../composer/svg.ts";
import { crest } from "../composer/wardrobe.ts";
import { captain, comet } from "./cast/extras.ts";
import { darkUnicorn } from "./cast/gadget.ts";
import { ghostPirate, stormyHeather } from "./cast/magic.ts";
import { catLady, crimsonCrustacean } from "./cast/mutant.ts";
import { rumbleBee } from "./cast/nature.ts";

const FIST = [
  shape("M-24 30H24L30 66H-30Z", BLUE),
  solid("M-40-30H40V10Q36 30 22 38H-22Q-40 26-40 6Z", RED),
  scatter(
    box(-10, -22, 20, 44, RED, 9) + line("M-3-14h5", 3, "#ffb3a0"),
    [30, -22],
    [10, -28],
    [-10, -31],
    [-30, -28],
  ),
  shape("M-44-8Q-50 18-24 22L6 14Q16 2 4-4H-30Z", RED),
  line("M8 18Q16 22 16 30"),
  box(-28, 34, 56, 12, WHITE, 4),
].join("");

export const attacks: Record<string, string[]> = {
  smash: [
    zoom(HUE.red, 190),
    burst(196, 108, 132),
    at(178, 116, 1.6, 66, shape("M-26 50H26L44 170H-44Z", BLUE), FIST, shade("M8 46H26L44 170H16Z")),
    whoosh(100, 84, 0.9, -24),
    soundWord("POW", 220, 196, 36, -10, WHITE),
    star(284, 48, 15),
    star(116, 36, 13),
  ],
  "team-up": [
    rays(HUE.teal),
    burst(160, 92, 58),
    placeFigure(captain, 84, 132, 1.1, 0, { arms: ["hip", [20, -8, 24, -32, "fist", 1.3]] }),
    placeFigure(comet, 230, 132, -1.1, 0, { arms: ["hip", [20, -8, 24, -32, "fist", 1.55]], mood: "smile" }),
    star(160, 34, 12),
    sparkles([160, 180]),
  ],
};

/** 250 by 350. */
const back = ([dark, mid, light, bright]: Hue, motif: string): string[] => [
  solidBackdrop(mid),
  beams(light, 125, 175, 18),
  vignette(dark, 125, 175, 118),
  glow(bright, 125, 175, 70),
  line("M14 14H236V336H14Z", 9),
  line("M14 14H236V336H14Z", 4, WHITE),
  scatter(star(0, 0, 14), [40, 42], [210, 42], [40, 308, 1, 180], [210, 308, 1, 180]),
  at(125, 175, 1, 0, motif),
];

export const backs: Record<string, string[]> = {
  "card-back": back([NAVY, "#1859c9", "#2f83f2", ICE], burst(0, 0, 104) + at(0, -4, 1.1, 0, FIST)),
  "character-back": back(
    HUE.red,
    at(0, -4, 5.2, 0, group('stroke-width="1"', crest(YELLOW, ""))) +
      at(
        -4,
        -18,
        2.5,
        0,
        group('stroke-width="1.4"', domino(NAVY)),
        at(1, -1, 1, 0, mirrored(flat("M4-1 17-6Q15 4 4-1Z", WHITE))),
      ) +
      star(0, 32, 22, RED),
  ),
};

/** 640 by 280. */
export const cover: string[] = [
  solidBackdrop(HUE.orange[1]),
  beams(HUE.orange[2], 320, 130, 22),
  vignette(HUE.orange[0], 320, 130, 230),
  glow(HUE.orange[3], 320, 130, 130),
  city(HUE.dusk[0], 268, 640),
  placeFigure(stormyHeather, 126, 64, 0.72, 14, {
    arms: ["cheer", "reach"],
    legs: "fly",
    mood: "yell",
    windy: true,
  }),
  bolt(222, 56, 0.9, -70),
  placeFigure(ghostPirate, 526, 64, -0.75, -14, { arms: ["up", "point"], mood: "yell" }),
  burst(320, 140, 104),
  soundWord("POW", 322, 54, 44, -8, WHITE),
  placeFigure(catLady, 76, 200, 1, 4, { arms: ["wave", "hold"], legs: "run", mood: "grit", windy: true }),
  placeFigure(crimsonCrustacean, 562, 212, -0.82, -8, { arms: ["flex", "flex"], mood: "yell" }),
  placeFigure(darkUnicorn, 212, 160, 1.05, 10, {
    arms: ["guard", [22, -2, 38, -10, "fist", 1.5]],
    legs: "run",
    mood: "yell",
  }),
  placeFigure(rumbleBee, 432, 160, -1.1, -12, {
    arms: ["guard", [22, -2, 40, -10, "fist", 1.5]],
    legs: "run",
    mood: "grit",
  }),
  emoji("cat", 322, 232, -64, -24),
  star(274, 210, 12),
  star(372, 206, 10),
];
