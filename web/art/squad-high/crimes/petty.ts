// The Crimes of the first tier, each under the sky of its Time of Day.
import { city, ground, hills, sea, speed } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  ICE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SILVER,
  SKIN,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { balloon, cloud, whoosh } from "../../composer/effects.ts";
import { eyes, features, HAIR, moustache } from "../../composer/face.ts";
import { placeFigure } from "../../composer/figure.ts";
import { beret } from "../../composer/hats.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import {
  at,
  box,
  disc,
  enlarged,
  flat,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  times,
  tube,
} from "../../composer/svg.ts";
import { bowTie, hoops } from "../../composer/wardrobe.ts";
import { LOOK, pupil, robber } from "../kit/cast.ts";
import { circle, dashes, dot, shine, spokes, withHeavyOutline } from "../kit/marks.ts";
import { BUTTER, COCOA, GRASS, MINT, PEACH, SLATE, TONE } from "../kit/palette.ts";
import { crate, daySky, house, nightSky, room } from "../kit/scenery.ts";
import { teen } from "../kit/teen.ts";

const GNOME =
  mirrored(oval(11, -3, 11, 6, COCOA), tube("M16-38 32-52", 7, BLUE), disc(34, -55, 6, SKIN.fair)) +
  box(-21, -46, 42, 40, BLUE, 12) +
  disc(0, -60, 19, SKIN.fair) +
  shape("M-20-58Q0-48 20-58Q22-30 0-16Q-22-30-20-58Z", WHITE) +
  at(0, -60, 0.7, 0, eyes("grit")) +
  oval(0, -53, 5, 4, PINK) +
  oval(0, -42, 5, 4, WINE) +
  shape("M-22-68Q-12-104 6-116Q8-96 22-68Q0-74-22-68Z", RED);

const PENGUIN =
  mirrored(oval(11, -2, 11, 5, ORANGE), shape("M18-52Q42-40 40-20L20-30Z", COAL)) +
  shape("M-26-8C-34-100 34-100 26-8Q0 2-26-8Z", COAL) +
  flat("M-18-8Q-24-50-12-64Q0-66 0-58Q0-66 12-64Q24-50 18-8Q0-2-18-8Z", WHITE) +
  line("M-8-57h0M8-57h0", 5) +
  shape("M-7-51H7L0-43Z", ORANGE) +
  at(0, -35, 0.8, 0, bowTie(RED));

const mime = pupil(
  { skin: WHITE, mask: line("M-8 7v5M10 7v5", 2), over: HAIR.crop(INK) + at(0, -5, 1, 0, beret(RED)) },
  WHITE,
  { print: hoops(COAL), sleeves: COAL, tights: COAL, boots: RED },
);

export const pettyCrimes = {
  theft: [
    room(PEACH, BROWN),
    dashes("M26 44h62v72H26Z", 2.5, BROWN),
    line("M57 34h0", 5),
    at(
      104,
      148,
      1,
      -14,
      shape("M18-36C-60-70-74 50-10 48Q46 40 18-36Z", TAN),
      emoji("trophy", -16, -58, 46, -20),
    ),
    placeFigure(robber, 160, 106, 0.92, 8, {
      arms: ["elbow", "lift"],
      legs: "run",
      mood: "smug",
      right: emoji("cookie", 8, -14, 46),
    }),
    emoji("framed-picture", 258, 180, 74, 12),
    scatter(disc(0, 0, 3, TAN), [250, 122], [258, 134, 0.7]),
  ],
  "gnome-uprising": [
    daySky(),
    at(266, 164, 1.1, 0, house(BUTTER, RED)),
    hills(GRASS, 168),
    scatter(
      GNOME,
      [30, 190, 0.62],
      [104, 180, 0.6],
      [218, 180, 0.6],
      [68, 226, 0.95, -5],
      [256, 228, 0.95, 5],
    ),
    tube("M208 150 226 30", 3, TAN),
    line("M226 30Q250 40 250 62", 1.3),
    emoji("fish", 250, 74, 34, 80),
    at(160, 226, 1.7, 0, GNOME),
  ],
  "bank-job": [
    room(MINT, SILVER),
    at(
      236,
      116,
      1,
      0,
      disc(0, 0, 74, GREY),
      disc(0, 0, 60, SILVER),
      dashes(circle(0, 0, 67), 5, INK, "0 21"),
      tube(spokes(0, 0, 0, 38, 6), 5, GOLD),
      disc(0, 0, 14, GOLD),
    ),
    placeFigure(robber, 54, 126, 0.7, 0, {
      arms: ["down", "hold"],
      legs: "stand",
      mood: "glum",
      right: emoji("money-bag", 0, 22, 62),
    }),
    placeFigure(robber, 132, 112, 0.95, 0, {
      arms: ["hip", "lift"],
      legs: "stand",
      mood: "calm",
      right: at(4, -24, 1, 8, box(-20, -20, 40, 36, PINK), label("13", 0, -2, 20, INK)),
    }),
    tube("M10 186Q60 226 110 186Q160 226 210 186", 5, RED),
    scatter(tube("M0 0V56", 4, GOLD) + disc(0, -2, 7, GOLD), [10, 184], [110, 184], [210, 184]),
  ],
  "runaway-bus": [
    speed(TONE.sunset, -8),
    city("#e98a94", 170),
    ground(SLATE, 200),
    cloud(34, 192, 0.8),
    whoosh(60, 110, 1, -10),
    at(
      166,
      130,
      1,
      -11,
      withHeavyOutline(shape("M-104-44Q-104-54-92-54H62Q74-54 76-8L104-2Q112 0 112 44H-104Z", YELLOW)),
      times(4, (i) => box(i * 33 - 94, -42, 27, 30, ICE, 4)),
      shape("M42-42H62L68-12H42Z", ICE),
      at(-47, -24, 0.5, 0, teen(LOOK.curly)("shock")),
      at(19, -24, 0.5, 0, teen(LOOK.bob)("shock")),
      line("M-104 4H80M-104 16H80", 3),
      disc(104, 12, 6, WHITE),
      box(96, 34, 22, 11, SILVER),
      scatter(disc(0, 0, 21, COAL) + disc(0, 0, 9, SILVER), [-58, 46], [62, 46]),
    ),
    soundWord("BEEP!", 110, 44, 28, -12, WHITE),
  ],
  "smuggled-penguins": [
    nightSky(50, 50),
    sea(BLUE, 150),
    ground(BROWN, 190),
    scatter(crate(), [36, 200], [286, 200], [280, 150, 0.9]),
    at(160, 176, 1.75, 0, PENGUIN),
    at(160, 224, 1.6, 0, box(-36, -36, 72, 38, TAN), line("M-36-23H36M-36-10H36", 1.2)),
    box(130, 180, 60, 26, WHITE),
    at(160, 192, 1, 0, bowTie(INK)),
    scatter(PENGUIN, [76, 226, 1.05, -6], [244, 226, 1.05, 6]),
    at(
      238,
      118,
      1,
      0,
      shape("M-22 0a22 22 0 0 1 44 0Z", SILVER),
      box(-28, 0, 56, 5, SILVER),
      disc(0, -25, 3.5, SILVER),
    ),
  ],
  "slime-spill": [
    daySky(TONE.sunset),
    sea(TEAL, 150),
    ground(GREY, 178),
    at(284, 190, 1, 0, crate()),
    at(50, 168, 1, 76, box(-26, -36, 52, 72, YELLOW, 5), line("M-26-14H26M-26 14H26", 3)),
    withHeavyOutline(
      shape(
        "M70 160Q100 172 100 120C96 34 220 34 218 124Q222 176 264 188Q304 214 240 216Q200 238 150 222Q80 236 56 212Q40 198 78 192Z",
        LIME,
      ),
    ),
    flat("M80 204Q160 220 222 176Q236 196 266 202Q200 228 150 216Q100 224 80 204Z", GREEN, 0.5),
    shine("M114 104q4-28 28-36", 6),
    enlarged(156, 112, 2.1, 0, features("yell")),
    tube("M250 176V90", 4, TAN),
    tube("M216 156 248 146", 12, LIME),
    at(252, 72, 1, 8, box(-32, -24, 64, 46, WHITE), label("NO!", 0, 0, 24, RED)),
  ],
  "fake-haunting": [
    room("#4a3c96", COAL),
    box(24, 36, 50, 76, NAVY, 20),
    disc(54, 62, 11, CREAM),
    line("M49 36v76M24 78H74"),
    emoji("spider-web", 292, 28, 70),
    flat("M70 184 170 30 230 190Z", YELLOW, 0.35),
    tube("M246 206 232 80", 4, TAN),
    shape("M232 196H258L272 222H224Z", CREAM),
    at(
      166,
      0,
      1,
      0,
      mirrored(box(8, 170, 18, 42, BLUE), box(6, 204, 32, 14, BROWN, 6)),
      withHeavyOutline(
        shape(
          "M-52 184-44 124Q-74 116-78 90L-44 96C-52 14 52 14 44 96L76 90Q74 116 44 124L52 184 32 174 16 186 0 174-18 186-34 174Z",
          WHITE,
        ),
      ),
      mirrored(oval(16, 78, 10, 13, INK), dot(15, 79, 6, WHITE), dot(13, 80, 3, INK)),
      at(-3, 86, 1.3, 0, moustache(GREY)),
      box(10, 132, 22, 20, BUTTER),
    ),
    emoji("key", 130, 160, 30, 40),
    emoji("film-projector", 54, 192, -64),
    soundWord("BOO", 262, 60, 22, 12, LIME),
  ],
  "mime-wave": [
    nightSky(),
    scatter(house(SLATE, COAL, YELLOW), [40, 180, 1.3], [280, 180, 1.3]),
    ground(GREY, 180),
    placeFigure(mime, 60, 128, 0.72, -8, { arms: ["wave", "shrug"], legs: "stride", mood: "smug" }),
    placeFigure(mime, 260, 128, -0.72, 8, { arms: ["wave", "shrug"], legs: "stride", mood: "smug" }),
    flat("M92 28H228V226H92Z", WHITE, 0.22),
    placeFigure(mime, 160, 114, 0.95, 0, { arms: ["wave", "wave"], mood: "shock" }),
    dashes("M92 28H228V226H92Z", 3.5, WHITE, "9 9"),
    balloon(44, 34, 26, 16, [50, 62]),
  ],
};
