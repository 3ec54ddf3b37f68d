// The Crimes of the second tier, each under the sky of its Time of Day.
import { city, curtains, dots, ground, hills, rays, sea, spotlight } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREY,
  INK,
  NAVY,
  PINK,
  RED,
  SILVER,
  SKIN,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, cloud, drops, star, whoosh } from "../../composer/effects.ts";
import { eyes, face, features, moustache, mouth, SHADES } from "../../composer/face.ts";
import { placeFigure } from "../../composer/figure.ts";
import { topHat } from "../../composer/hats.ts";
import { emoji } from "../../composer/icons.ts";
import { label } from "../../composer/lettering.ts";
import {
  at,
  box,
  disc,
  enlarged,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  shared,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { bowTie, necktie } from "../../composer/wardrobe.ts";
import { grownUp, robber } from "../kit/cast.ts";
import { circle, dashes, dot, leaf, puff, withHeavyOutline } from "../kit/marks.ts";
import { BRICK, BUTTER, GRASS, LILAC, ORCHID, PEACH, SLATE, TONE } from "../kit/palette.ts";
import { bunting, crate, daySky, house, nightSky, panes, robot, room } from "../kit/scenery.ts";

const GARGOYLE =
  mirrored(
    shape("M14-4Q40-62 98-58Q84-38 94-16Q72-24 66 2Q46-8 36 16Z", GREY),
    line("M30-18Q56-44 94-56M50-36 66 0", 1.6),
    shape("M8 26Q40 12 38 44L46 58H16Z", SILVER),
  ) +
  oval(0, 18, 24, 32, SILVER) +
  mirrored(
    shape("M8-44Q28-48 28-70Q40-44 22-32Z", CREAM),
    shape("M20-32 40-36 24-14Z", SILVER),
    tube("M16 4 12 32", 8, SILVER),
  ) +
  box(-25, -48, 50, 46, SILVER, 20) +
  at(-2, -28, 0.9, 0, features("grin"), SHADES) +
  line("M-12-46l4 6-3 3", 1.3);

const tentacle = (boat: string): string =>
  shape("M-20 0C-34-50 20-60-2-104Q-10-124 12-126C48-80 2-56 22 0Z", ORCHID) +
  dashes("M-8-8C-18-46 28-58 12-102", 7, PEACH, "0 15") +
  at(6, -128, 1, 12, boat);
const BOAT = shape("M-2-8V-50L24-14ZM-7-14V-40L-24-14Z", WHITE) + shape("M-30-8H30L20 8H-20Z", RED);

const mayor = { ...grownUp(SKIN.fair, GREY, NAVY), outfit: necktie(RED) + tube("M-24-2 26 48", 9, YELLOW) };
const mayorHead = (skin: string, extra = "") =>
  face({ skin, over: moustache(GREY) + topHat(COAL, RED) + extra });

export const grandCrimes = {
  "giant-poodle": [
    daySky(),
    hills(GRASS, 190),
    withHeavyOutline(
      tube("M196 140l14 60M132 140l-8 60M216 112l30-34", 12, "#ffd9ea"),
      oval(176, 126, 52, 24, "#ffd9ea"),
      shape(
        puff(252, 70, 16, 16, 7) +
          puff(212, 194, 17, 13, 7) +
          puff(122, 194, 17, 13, 7) +
          puff(204, 128, 22, 22, 8),
        PINK,
      ),
      shape(puff(134, 122, 36, 34, 10), PINK),
    ),
    at(
      82,
      96,
      1.15,
      -48,
      tube("M-12-20-18 40M12-20 18 40M-14 0 16 24M14 0-16 24", 2.5, SILVER),
      box(-24, -56, 48, 38, TAN, 4),
      line("M-24-46H24M-24-28H24", 1.5),
      drops([0, -36, 0.9]),
      shape("M-27-56 0-72 27-56Z", RED),
    ),
    withHeavyOutline(
      shape("M150 60Q154 92 124 94H96Q80 80 98 74L112 70Q112 44 150 60Z", "#ffd9ea"),
      shape(puff(134, 42, 23, 15, 8), PINK),
      shape(puff(158, 78, 13, 22, 7), PINK),
    ),
    dot(92, 78, 6, INK),
    disc(126, 68, 6, WHITE),
    dot(124, 68, 3.4, INK),
    at(150, 32, 1, 20, bowTie(BLUE)),
    drops([24, 106], [38, 126, 0.8]),
    line("M276 56q10 14 2 30M226 54q-6 10-2 20", 2.5),
    scatter(house(BUTTER, RED), [52, 228, 0.55], [166, 232, 0.5], [270, 226, 0.55]),
  ],
  "moon-heist": [
    nightSky(0, 0, 0),
    dashes(circle(56, 60, 32), 3, CREAM),
    label("?", 56, 60, 30, CREAM),
    hills("#2c7a68", 196),
    at(44, 200, 0.7, 0, house(SLATE, COAL, YELLOW)),
    dot(168, 86, 80, dots(CREAM, 1.3)),
    at(
      168,
      86,
      1,
      0,
      withHeavyOutline(disc(0, 0, 58, BUTTER)),
      unlined(disc(-32, -24, 9, GOLD), disc(34, 22, 8, GOLD), disc(22, -38, 6, GOLD)),
      enlarged(-4, -6, 1.5, -10, features("shock")),
      line("M-56 14Q-10 66 52 28", 4, BROWN),
    ),
    placeFigure(robber, 206, 164, 0.6, 18, { arms: ["up", "up"], legs: "run", mood: "grin" }),
    whoosh(160, 196, 0.7),
    drops([246, 124, 0.7, 40]),
  ],
  "robot-parade": [
    daySky(TONE.sunset),
    city("#c9779b", 160),
    ground(SLATE, 196),
    bunting(12),
    scatter(robot(TEAL), [60, 212, 0.9, -5], [260, 212, 0.9, 5]),
    emoji("balloon", 24, 88, 50),
    emoji("trumpet", 286, 112, 48, -20),
    at(160, 224, 1.32, -3, robot(RED)),
    at(
      160,
      176,
      1,
      -3,
      box(-32, -14, 64, 34, WHITE, 5),
      line("M-30-10l12 26 12-26 12 26 12-26 12 26", 2, BLUE),
      box(-34, -18, 68, 7, YELLOW),
      box(-34, 16, 68, 7, YELLOW),
    ),
    tube("M104 100 86 46", 3, WHITE),
    disc(85, 44, 7, GOLD),
  ],
  "mayor-swap": [
    spotlight(TONE.night),
    curtains(RED),
    placeFigure({ ...mayor, head: mayorHead(SKIN.fair) }, 82, 150, 0.85, -10, {
      arms: ["down", "down"],
      legs: "stand",
      mood: "shock",
    }),
    at(84, 164, 1, -10, tube("M-38 0H38M-40 10H40M-40 20H40", 5, TAN)),
    tube("M196 140h46", 6, GOLD),
    tube(circle(250, 129, 10) + circle(250, 151, 10), 5, GOLD),
    placeFigure(
      {
        ...mayor,
        trim: SILVER,
        head: mayorHead(
          SILVER,
          line("M-14 20h0M17 20h0M-16-12h0M18-12h0", 2.6) + dot(-6, -2, 3.4, RED) + dot(12, -2, 3.4, RED),
        ),
      },
      176,
      122,
      1.12,
      0,
      { arms: ["wave", "down"] },
    ),
    shape("M128 190H224L216 245H136Z", BROWN),
    box(120, 182, 112, 12, TAN),
    star(176, 216, 15),
    bolt(222, 62, 0.36, 40),
  ],
  "kraken-attack": [
    daySky(TONE.sunset),
    scatter(
      tentacle(BOAT),
      [22, 222, 0.75, -8],
      [298, 222, -0.75, 8],
      [78, 214, 1.05, -12],
      [242, 214, -1.05, 12],
    ),
    withHeavyOutline(shape("M112 210Q120 170 102 130C84 36 236 36 218 130Q200 170 208 210Z", ORCHID)),
    unlined(disc(140, 84, 7, LILAC), disc(160, 76, 4, LILAC), disc(186, 88, 6, LILAC)),
    enlarged(155, 134, 2.1, 0, eyes("grit").replaceAll(WHITE, YELLOW) + mouth("grin")),
    sea(BLUE, 194),
  ],
  "indoor-tornado": [
    room("#bfd6e6", GREY),
    tube("M0 44 160 4 320 44M0 44H320M80 24V44M240 24V44", 5, BRICK),
    panes(14, 70, 2, 2, WHITE, 17),
    scatter(crate(), [36, 214, 0.9]),
    withHeavyOutline(
      [0, 1, 2, 3, 4, 5]
        .map((i) =>
          oval(
            160 + Math.round(Math.sin(i * 1.2) * 12),
            204 - i * 28,
            16 + i * 14,
            12 + i * 2,
            i % 2 ? WHITE : SILVER,
          ),
        )
        .join(""),
    ),
    line("M104 62q50 18 104-4M116 100q34 10 70 0M134 130q20 6 40 0", 2, GREY),
    scatter(crate(), [62, 150, 0.7, -30], [236, 206, 0.6, 30]),
    at(258, 116, 1, 18, box(-25, -30, 50, 60, YELLOW, 5), label("6", 0, 0, 38, INK)),
    line("M284 76q18 12 14 34", 3),
    cloud(160, 218, 0.7, BUTTER),
  ],
  "gargoyle-breakout": [
    nightSky(160, 100, 70),
    shape("M-5 245V130H20v12H38V130H62V190H104V245Z", SLATE),
    shape("M260 245V170L286 96 312 170V245Z", SLATE),
    box(278, 182, 16, 30, YELLOW, 8),
    box(16, 166, 16, 30, YELLOW, 8),
    shape("M62 190l8-14 8 8 10-12 12 18Z", SILVER),
    at(50, 56, 0.36, -14, shared(GARGOYLE)),
    at(166, 106, 1.2, 8, shared(GARGOYLE)),
    emoji("luggage", 160, 186, 56, 8),
    scatter(shape("M-6-4 3-7 7 3-3 6Z", SILVER), [104, 170], [116, 196, 0.7]),
  ],
  "stolen-tuesday": [
    rays(TONE.sunset),
    ground(GREY, 204),
    ...["MON", "WED"].map((day, i) =>
      at(60 + i * 136, 62, 1.1, 0, leaf(WHITE, BLUE), label(day, 0, 8, 15, INK)),
    ),
    dashes("M100 32h56v62H100Z", 3, INK),
    label("?", 128, 64, 30, INK),
    whoosh(110, 176, 1),
    placeFigure(robber, 222, 146, 0.68, 14, { arms: ["reach", "swing"], legs: "run", mood: "smug" }),
    at(142, 166, 1.5, -14, withHeavyOutline(leaf(WHITE, RED)), label("TUE", 0, 8, 16, RED)),
  ],
};
