// The cover, the back of a Clue and the map under the board.
import { beams, city, dots, glow, rays, solidBackdrop } from "../composer/backdrops.ts";
import { CREAM, GREEN, INK, PURPLE, WHITE } from "../composer/colours.ts";
import { cloud } from "../composer/effects.ts";
import { placeFigure } from "../composer/figure.ts";
import { soundWord } from "../composer/lettering.ts";
import {
  at,
  box,
  enlarged,
  flat,
  group,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  times,
  unlined,
} from "../composer/svg.ts";
import { SQUAD } from "./kit/cast.ts";
import { circle, dashes, puff } from "./kit/marks.ts";
import { BUTTER, GRASS, LILAC, PEACH, TONE } from "./kit/palette.ts";
import { school, tree } from "./kit/scenery.ts";

export const cover = [
  solidBackdrop(TONE.day[1]),
  beams(TONE.day[2], 320, 150, 22),
  glow(TONE.day[3], 320, 130, 120),
  flat("M0 0H640V40H0Z", dots(TONE.day[0], 1.4)),
  city("#8fb6f2", 200, 640),
  cloud(60, 44, 1),
  cloud(170, 66, 0.6),
  shape("M-5 214H645V285H-5Z", GRASS),
  flat("M0 250H640v30H0Z", dots(GREEN, 1.5)),
  shape("M286 214h68l90 70H196Z", CREAM),
  enlarged(320, 212, 1.34, 0, school()),
  scatter(tree(), [28, 226, 1.5], [614, 226, 1.5]),
  placeFigure(SQUAD.flyer, 566, 64, 0.64, 62, {
    arms: ["down", [14, -28, 16, -60, "fist", 1.3]],
    legs: "fly",
    mood: "smile",
    nod: -30,
  }),
  placeFigure(SQUAD.runner, 72, 170, 0.8, 10, { arms: ["swing", "flex"], legs: "run" }),
  placeFigure(SQUAD.psychic, 570, 200, 0.86, 0, { arms: ["hip", "wave"], mood: "calm" }),
  placeFigure(SQUAD.beamer, 462, 200, 1, 3, { arms: ["hip", "hip"], mood: "smile" }),
  placeFigure(SQUAD.jumper, 178, 200, 1, -3, { arms: ["hip", "hip"], mood: "smug" }),
  placeFigure(SQUAD.lifter, 320, 224, 1.05, 0, { arms: ["flex", "flex"] }),
];

export const clueBack = [
  rays(TONE.night, 160, 108),
  city(TONE.night[0], 210),
  shape(
    "M50 245Q54 186 104 174L92 138 122 150C92 90 118 36 160 26C202 36 228 90 198 150L228 138 216 174Q266 186 270 245Z",
    INK,
  ),
  line("M134 48Q114 74 118 110M98 184Q70 194 64 226", 3, PURPLE),
  at(160, 98, 1, 0, mirrored(flat("M6 4 32-8Q30 14 14 12Z", WHITE))),
  soundWord("?", 160, 180, 62),
  soundWord("?", 56, 70, 34, -16, LILAC),
  soundWord("?", 266, 70, 34, 16, LILAC),
];

const ROOFS = [PEACH, BUTTER, "#ffb3a3", LILAC, "#b5dcff"];
const roof = (fill: string): string =>
  box(-13, -10, 26, 20, fill) + flat("M-13 0H13V10H-13Z", INK, 0.1) + line("M-13 0H13", 1);
const office = (fill: string): string => box(-15, -14, 30, 28, fill) + box(-9, -8, 11, 9, WHITE, 1);
const BUSH = shape(puff(0, 0, 9, 9, 7), "#86d476");
const STREETS =
  "M0 80H640M0 160H640M0 320H640M0 400H330M110 0V480M220 0V480M420 0V400M530 0V350M320 0V160M320 320V480";

/** One city block: offices Downtown, in the top right, and houses elsewhere. */
function block(x: number, y: number): string {
  const building = x > 320 && y < 240 ? office : roof;
  return scatter(
    times(4, (i) => {
      const drawing = i === (x + y) % 7 ? BUSH : building(ROOFS[(i + (x % 3)) % ROOFS.length] ?? PEACH);
      return scatter(drawing, [(i % 2) * 40 - 20, i < 2 ? -16 : 16]);
    }),
    [x, y],
  );
}

const park = (x: number, y: number): string =>
  at(
    x,
    y,
    1,
    0,
    box(-44, -66, 88, 132, "#b3e69a", 14),
    line("M-40 50Q10 30 0 0T36-58", 5, CREAM),
    oval(-16, -28, 19, 14, "#a5defa"),
    scatter(BUSH, [26, 40], [24, 8], [-28, 14], [-18, -54, 0.8], [0, 54, 0.8]),
  );

const SHORE = "M645 300Q580 310 560 366Q520 420 420 416Q360 424 346 485H645Z";

export const town = [
  solidBackdrop("#d9efc4"),
  group(
    'stroke="#8d9bab" stroke-width="1.3"',
    line(STREETS, 18, "#b9c2cf"),
    line(STREETS, 15, "#f6f3ea"),
    dashes(STREETS, 1.2, "#d6cba8"),
    ...[55, 165, 270, 370, 475, 585].flatMap((x) => [block(x, 38), block(x, 120)]),
    ...[55, 165, 270].flatMap((x) => [block(x, 360), block(x, 442)]),
    block(370, 360),
    block(475, 358),
    block(165, 202),
    block(165, 278),
    block(475, 202),
    block(475, 278),
    park(54, 240),
    at(586, 232, -0.9, 0, park(0, 0)),
    box(244, 188, 152, 104, "#f5c4ae", 52),
    box(260, 204, 120, 72, "#bfe8a8", 36),
    line(`M320 204v72${circle(320, 240, 14)}`, 1.5, WHITE),
    line(SHORE, 20, "#fbeab8"),
    shape(SHORE, "#9fdcf7"),
    flat(SHORE, dots("#7cc8f0", 1.2)),
    scatter(
      box(-6, 0, 12, 46, "#ecc991") + line("M-6 12H6M-6 24H6M-6 36H6", 1),
      [440, 406],
      [496, 398, 1, -16],
      [560, 352, 1, -54],
    ),
    scatter(
      shape("M0-16Q11-4 7 14H-7Q-11-4 0-16Z", WHITE) + box(-4, -2, 8, 10, PEACH),
      [464, 446],
      [580, 430, 1.3, 50],
      [610, 360, 1, -30],
    ),
  ),
  unlined(...[250, 210, 170, 130].map((r) => oval(320, 240, r * 1.2, r * 0.9, "#fffdf42e"))),
];
