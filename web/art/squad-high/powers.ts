// Each Power, in use.
import { blast, city, ground, rays, rings, speed, swirl, zoom } from "../composer/backdrops.ts";
import {
  BLUE,
  COAL,
  CREAM,
  GOLD,
  GREY,
  ICE,
  INK,
  LIME,
  ORANGE,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TEAL,
  WHITE,
  YELLOW,
} from "../composer/colours.ts";
import { bolt, burst, cloud, ripples, star, whoosh } from "../composer/effects.ts";
import { domino } from "../composer/face.ts";
import { type Pose, placeFigure } from "../composer/figure.ts";
import { emoji } from "../composer/icons.ts";
import { label, soundWord } from "../composer/lettering.ts";
import { at, box, disc, faded, flat, line, oval, scatter, shape, times, unlined } from "../composer/svg.ts";
import { LOOK, masked, SQUAD } from "./kit/cast.ts";
import { dashes, dial, dot, page, spokes, withHeavyOutline } from "./kit/marks.ts";
import { GINGER, SLATE, TONE } from "./kit/palette.ts";
import { CUT, LOCKS } from "./kit/teen.ts";

const cyborg = masked(
  {
    ...LOOK.flatTop,
    mask: at(-1, 3, 0.94, 0, domino(BLUE)) + shape("M2-20H21V12L12 14 2 6Z", SILVER),
    over: CUT.flatTop(INK) + disc(10, 0, 6.5, RED) + dot(10, 0, 2.5, WHITE),
  },
  BLUE,
  GREY,
  {
    build: "hero",
    sleeves: SILVER,
    stripes: GREY,
    print: flat("M0-20H50V60H0Z", SILVER) + line("M0-20V60M8 30h12M8 37h10", 1.5),
    emblem: disc(0, 0, 11, COAL) + disc(0, 0, 6, LIME),
  },
);

const rememberer = masked(
  {
    skin: SKIN.fair,
    jaw: "round",
    lashes: true,
    behind: LOCKS.braids(GINGER, YELLOW),
    over: CUT.parted(GINGER),
  },
  PURPLE,
  YELLOW,
  { cape: TEAL, emblem: emoji("light-bulb", 0, 2, 26) },
);

const snapshot = (name: string, x: number, y: number, turn: number): string =>
  at(x, y, 1, turn, box(-25, -27, 50, 56, WHITE), box(-20, -22, 40, 38, ICE, 0), emoji(name, 0, -3, 32));

const RUN: Pose = { arms: ["swing", "flex"], legs: "run" };
const LEAP: Pose = { arms: ["swing", "cheer"], legs: "run", mood: "smile", windy: true };

export const powers = {
  "cyborg-body": [
    rays(TONE.artsy),
    scatter(
      box(-12, 0, 24, 170, SILVER, 6) +
        shape("M-10 0v-8a10 10 0 0 1 20 0V0Z", RED) +
        line("M-18-20l-6-6M0-26v-8M18-20l6-6", 3, RED),
      [36, 84],
      [284, 84],
    ),
    placeFigure(cyborg, 160, 136, 1.25, 0, {
      arms: ["hold", [33, 6, 33, -23, "fist", 1.6]],
      left: emoji("closed-book", 4, -10, 40),
    }),
    soundWord("BEEP", 74, 36, 20, -12),
  ],
  "eidetic-memory": [
    rings(TONE.yellow),
    dashes("M160 90 60 56M160 90 260 56M160 100 44 140M160 100 276 140", 3, WHITE),
    snapshot("pizza", 66, 54, -12),
    snapshot("key", 254, 54, 12),
    snapshot("umbrella", 44, 142, 8),
    at(276, 142, 1, -8, box(-25, -27, 50, 56, WHITE), label("?", 0, 0, 30, RED)),
    placeFigure(rememberer, 160, 144, 1.35, 0, { arms: ["hip", [26, -6, 14, -30, "point"]] }),
  ],
  flight: [
    speed(TONE.day, -24),
    city("#7fb4ee", 226),
    cloud(50, 60, 0.9),
    cloud(280, 168, 0.8),
    emoji("bus", 240, 220, -40),
    whoosh(84, 176, 1.2, -30),
    placeFigure(SQUAD.flyer, 180, 106, 1.05, 48, {
      arms: ["down", [14, -28, 16, -60, "fist", 1.3]],
      legs: "fly",
      mood: "smile",
      nod: -30,
    }),
  ],
  "particle-beam": [
    zoom(TONE.edgy, 120),
    shape("M176 124 330 64V190Z", ORANGE),
    flat("M176 124 330 86V168Z", YELLOW),
    flat("M176 124 330 110V142Z", WHITE),
    placeFigure(SQUAD.beamer, 96, 128, 1.2, -4, { arms: ["hip", "reach"], mood: "grit", windy: true }),
    burst(208, 122, 28),
    scatter(disc(0, 0, 5, LIME), [244, 74], [280, 52, 1.3], [252, 176, 1.2], [290, 200], [222, 166, 0.7]),
  ],
  "psychic-focus": [
    rings(TONE.trendy),
    ripples(160, 84, 4, -30, ICE),
    ripples(160, 84, 4, 210, ICE),
    unlined(oval(160, 226, 56, 7, "#17122b44")),
    placeFigure(SQUAD.psychic, 160, 116, 1.1, 0, {
      arms: ["shrug", "shrug"],
      legs: "sit",
      mood: "smug",
    }),
    star(161, 62, 6, ICE),
    emoji("spoon", 48, 84, 50, -20),
    emoji("green-book", 270, 150, 48, 20),
    emoji("game-die", 272, 64, 42, 10),
    emoji("pencil", 52, 166, 44),
  ],
  "super-speed": [
    speed(TONE.coral, 0),
    ground(SLATE, 210),
    ...[0.2, 0.4].map((opacity, i) =>
      faded(opacity, placeFigure(SQUAD.runner, 84 + i * 54, 106, 1, 20, RUN)),
    ),
    cloud(50, 206, 0.7),
    placeFigure(SQUAD.runner, 196, 106, 1, 20, RUN),
    bolt(70, 150, 0.9, 80),
    scatter(page(), [40, 50, 1, -30], [92, 30, 0.7, 20]),
    at(282, 44, 1, 0, dial(20, BLUE)),
  ],
  "super-strength": [
    blast(TONE.yellow),
    at(
      160,
      44,
      1,
      -5,
      withHeavyOutline(times(5, (i) => box(i * 40 - 100, -34, 40, 62, BLUE))),
      line(
        times(5, (i) => `M${i * 40 - 90} -22h20m-20 7h20m0 16v12`),
        2,
      ),
    ),
    ground(SILVER, 218),
    placeFigure(SQUAD.lifter, 156, 134, 1, 0, {
      arms: ["hold", [20, -26, 24, -56, "open", 1.2]],
      left: at(
        12,
        6,
        1,
        18,
        box(-2, -34, 34, 68, BLUE),
        line("M6-24H24M6-17H24"),
        shape("M32-34l-14 0 14 16Z", SILVER),
      ),
    }),
  ],
  "time-jump": [
    swirl(TONE.blue),
    at(
      116,
      116,
      1,
      0,
      disc(0, 0, 88, GOLD),
      disc(0, 0, 76, CREAM),
      line(spokes(0, 0, 60, 70, 12), 4),
      line("M0-52V0L-38 20", 6),
    ),
    faded(0.35, placeFigure(SQUAD.jumper, 96, 116, 0.6, 8, LEAP)),
    placeFigure(SQUAD.jumper, 190, 116, 1.05, 10, {
      ...LEAP,
      right: at(8, -12, 1, 10, box(-16, -20, 32, 40, WHITE), label("A", 0, 0, 20, RED)),
    }),
    emoji("hourglass-not-done", 280, 184, 48, 20),
  ],
};
