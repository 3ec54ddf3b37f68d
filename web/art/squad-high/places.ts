// The Locations at night, and the neighborhoods.
import {
  beams,
  city,
  dots,
  glow,
  ground,
  hills,
  sea,
  solidBackdrop,
  vignette,
} from "../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  INK,
  LIME,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../composer/colours.ts";
import { bolt, cloud, sparkles, star } from "../composer/effects.ts";
import { figure, placeFigure } from "../composer/figure.ts";
import { helmet } from "../composer/hats.ts";
import { emoji } from "../composer/icons.ts";
import { soundWord } from "../composer/lettering.ts";
import {
  at,
  box,
  disc,
  flat,
  group,
  line,
  mirrored,
  oval,
  round,
  scatter,
  shade,
  shape,
  times,
  tinted,
  tube,
  unlined,
} from "../composer/svg.ts";
import { LOOK, pupil } from "./kit/cast.ts";
import { circle, dashes, dial, dot, heart, note, puff, shine, withHeavyOutline } from "./kit/marks.ts";
import { BRICK, BUTTER, COCOA, GRASS, LILAC, MINT, PEACH, SKY, SLATE, TONE } from "./kit/palette.ts";
import { awning, bigWheel, house, mirrorBall, nightSky, panes, streetLamp, tree } from "./kit/scenery.ts";
import { teen } from "./kit/teen.ts";

const neon = (d: string, colour: string): string => line(d, 9, `${colour}55`) + line(d, 3.5, colour);

const cabinet = (fill: string, game: string): string =>
  box(-38, -164, 76, 164, fill, 4) +
  box(-38, -164, 76, 26, YELLOW, 4) +
  times(3, (i) => star(i * 20 - 20, -151, 7, RED)) +
  box(-30, -132, 60, 56, INK, 6) +
  game +
  shape("M-38-70H38L44-48H-44Z", COAL) +
  tube("M-20-58v-12", 2, SILVER) +
  disc(-20, -73, 5, RED) +
  oval(8, -59, 6, 4, LIME) +
  oval(25, -59, 6, 4, PINK) +
  box(-14, -36, 28, 26, COAL) +
  line("M-5-29v8M5-29v8", 3, ORANGE);

const record = (r: number, fill: string): string =>
  disc(0, 0, r, COAL) +
  line(circle(0, 0, round(r * 0.8)) + circle(0, 0, round(r * 0.6)), 1, GREY) +
  disc(0, 0, r * 0.36, fill) +
  dot(0, 0, 2, INK);

const shop = (wall: string, blind: string): string =>
  nightSky(296, 30, 13) +
  city("#27266e", 160) +
  ground(SLATE, 208) +
  box(44, 52, 232, 158, wall) +
  box(38, 46, 244, 10, CREAM) +
  flat("M58 210H206l30 30H30Z", dots(YELLOW, 1.6)) +
  box(58, 116, 146, 78, BUTTER) +
  box(218, 122, 44, 88, blind) +
  box(226, 132, 28, 36, BUTTER) +
  disc(254, 178, 2.5, YELLOW) +
  awning(39, 94, 11, blind);

const speaker =
  box(-26, -96, 52, 96, COAL, 4) + disc(0, -30, 19, SLATE) + disc(0, -30, 7, PINK) + disc(0, -72, 11, SLATE);

export const locations = {
  "dance-club": [
    solidBackdrop(TONE.night[1]),
    beams("#7a3bd1", 160, 44, 10),
    flat("M160 44 10 200H90Z", PINK, 0.6),
    flat("M160 44 230 200H310Z", TEAL, 0.6),
    vignette(TONE.night[0]),
    times(16, (i) =>
      box((i % 8) * 40, 190 + Math.floor(i / 8) * 25, 40, 25, [PINK, YELLOW, TEAL][i % 3] ?? PINK, 0),
    ),
    scatter(speaker, [28, 196], [292, 196]),
    at(160, 46, 1.25, 0, mirrorBall()),
    placeFigure(pupil(LOOK.puffs, YELLOW), 114, 132, 0.66, -8, {
      arms: [[18, -22, 34, -48, "point"], "hip"],
      mood: "smile",
    }),
    placeFigure(pupil(LOOK.blond, PINK), 208, 132, 0.66, 8, { arms: ["elbow", "flex"], legs: "run" }),
    sparkles([104, 40], [216, 34]),
    scatter(note(), [262, 66], [50, 62]),
  ],
  observatory: [
    nightSky(0, 0, 0),
    emoji("ringed-planet", 266, 48, 60),
    sparkles([50, 50], [84, 28, 0.6]),
    hills("#2c7a68", 200),
    scatter(tree("#1f9a6a"), [36, 204], [286, 202, 1.1]),
    shape("M78 138a72 76 0 0 1 144 0Z", SILVER),
    shade("M78 138Q80 76 134 64Q100 90 104 138Z"),
    shape("M150 62Q186 84 178 138H204Q206 84 174 66Z", YELLOW),
    at(184, 112, 1, -42, box(-8, -11, 50, 22, BLUE), box(36, -15, 34, 30, WHITE), box(68, -18, 9, 36, GOLD)),
    box(80, 142, 140, 66, LILAC),
    box(72, 134, 156, 11, PURPLE),
    shape("M134 208V178a16 16 0 0 1 32 0v30Z", YELLOW),
    panes(98, 166, 2, 1, YELLOW, 91),
  ],
  museum: [
    nightSky(282, 40),
    city("#27266e", 170),
    ground(SLATE, 208),
    box(60, 90, 200, 104, GOLD),
    flat("M60 90H260v30H60Z", dots(ORANGE, 2)),
    emoji("gem-stone", 160, 142, 48),
    box(146, 166, 28, 28, WINE),
    emoji("amphora", 104, 170, 38),
    emoji("t-rex", 216, 168, 40),
    scatter(
      box(-8, 0, 16, 98, CREAM) + line("M-2 6V92M3 6V92", 1) + box(-11, 0, 22, 7, WHITE),
      [70, 96],
      [126, 96],
      [194, 96],
      [250, 96],
    ),
    box(50, 82, 220, 14, WHITE),
    shape("M44 82 160 30 276 82Z", CREAM),
    disc(160, 62, 11, GOLD),
    box(50, 192, 220, 10, SILVER),
    box(38, 202, 244, 11, SILVER),
    line("M160 96v22", 2),
    line("M136 170 184 150M136 150l48 22", 1.5, RED),
  ],
  "skate-park": [
    nightSky(160, 84, 48),
    city("#27266e", 176),
    shape("M-5 128H36Q44 204 160 204T284 128H325V245H-5Z", "#9aa3d0"),
    tube("M-5 128H36Q44 204 160 204T284 128H325", 5, YELLOW),
    at(20, 126, 0.8, 0, streetLamp()),
    soundWord("RAD", 52, 206, 24, 14, PINK),
    bolt(282, 196, 0.6, 20, LIME),
    at(
      164,
      92,
      0.76,
      -18,
      figure(pupil({ ...LOOK.curly, over: helmet(RED) }, TEAL), {
        arms: ["reach", "cheer"],
        legs: "leap",
        mood: "smile",
      }),
      mirrored(disc(34, 132, 7, YELLOW)),
      tube("M-60 112q6 10 18 10H42q12 0 18-10", 6, PINK),
    ),
    line("M70 150q8-30 34-40M86 162q8-22 28-30", 3, WHITE),
  ],
  boardwalk: [
    nightSky(40, 44, 15),
    sea("#2456b8", 168),
    at(204, 98, 1, 0, bigWheel(PINK)),
    box(-5, 186, 330, 16, TAN),
    times(7, (i) => box(i * 50 + 4, 202, 10, 42, BROWN)),
    line(
      times(16, (i) => `M${i * 20 + 10} 187v14`),
      1.2,
    ),
    box(46, 122, 76, 64, BUTTER),
    box(42, 160, 84, 26, TEAL),
    awning(40, 104, 4, RED),
    tube("M84 104V80", 3, WHITE),
    shape(puff(84, 66, 19, 18, 8), PINK),
    scatter(line("M0 0v14", 2) + shape(puff(0, -4, 7, 7, 6), PINK), [64, 146], [104, 146]),
    dashes("M128 124Q220 190 320 140", 5, YELLOW, "0 13"),
  ],
  arcade: [
    solidBackdrop(TONE.night[0]),
    glow(TONE.edgy[0], 160, 120, 90),
    neon("M0 30l32-16 32 16 32-16 32 16 32-16 32 16 32-16 32 16 32-16 32 16", PINK),
    ground(PURPLE, 196),
    at(62, 208, 0.9, 0, cabinet(TEAL, line("M-20-118v18M20-106v18", 4, WHITE) + dot(4, -108, 3.5, YELLOW))),
    at(258, 208, 0.9, 0, cabinet(BLUE, emoji("racing-car", 0, -112, 46))),
    at(160, 224, 1.14, 0, cabinet(RED, tinted(LIME, emoji("alien-monster", 0, -106, 42)))),
  ],
  "coffee-shop": [
    shop(BRICK, GREEN),
    at(96, 176, 0.7, 0, teen(LOOK.pony)("calm")),
    at(168, 176, -0.7, 0, teen(LOOK.flatTop)("smile")),
    box(54, 190, 154, 8, CREAM),
    emoji("hot-beverage", 132, 178, 26),
    at(
      160,
      64,
      1,
      0,
      withHeavyOutline(
        tube("M28-14c28-4 24 28-4 26", 6, WHITE),
        shape("M-34-22H34Q34 24 0 24T-34-22Z", WHITE),
        oval(0, -22, 34, 7, COCOA),
        box(-42, 22, 84, 7, WHITE, 4),
      ),
      at(0, 2, 0.9, 0, heart()),
      line("M-14-34q-8-8 0-14t0-10M12-34q-8-8 0-14t0-10", 3.5, WHITE),
    ),
    at(20, 216, 1, 0, streetLamp()),
  ],
  "record-store": [
    shop(PURPLE, COAL),
    scatter(record(17, RED), [84, 148]),
    scatter(record(17, TEAL), [178, 148]),
    emoji("guitar", 131, 152, 50),
    times(
      5,
      (i) =>
        box(64 + i * 27, 170, 25, 24, [PINK, SKY, ORANGE][i % 3] ?? PINK) + disc(76.5 + i * 27, 182, 6, COAL),
    ),
    at(160, 58, 1, 0, neon(circle(0, 0, 47), PINK), record(42, YELLOW), shine("M-30-14q6-14 18-17", 3)),
    scatter(note(LIME), [84, 72, 1.1, -12], [236, 72, 1.1, 12]),
  ],
};

/** Drawn in thin, pale ink and veiled in the sky's colour, because spaces and pieces lie on top. */
const fadedBackdrop = (tint: string, ink: string, ...parts: string[]): string[] => [
  solidBackdrop(tint),
  glow("#ffffff90", 160, 84, 44),
  unlined(cloud(50, 44, 0.8), cloud(270, 34, 0.7)),
  group(`stroke="${ink}" stroke-width="1.5"`, ...parts),
  flat("M0 0H320V240H0Z", tint, 0.52),
];

const CRANE =
  line("M-14 0V-110M0 0V-110M-14 0 0-22-14-44 0-66-14-88 0-110M-36-110H70L-7-132ZM56-110v34", 3, ORANGE) +
  box(38, -76, 36, 16, RED);
const tower = (x: number, y: number, columns: number, fill: string): string =>
  box(x, y, columns * 20 + 10, 240 - y, fill) +
  panes(x + 8, y + 10, columns, Math.floor((220 - y) / 20), WHITE, 20);
const gable = (fill: string): string =>
  shape("M-26 0V-84h8v-12h9v-12H9v12h9v12h8V0Z", fill) +
  panes(-17, -74, 2, 2, CREAM, 21) +
  shape("M-8 0V-16a8 8 0 0 1 16 0V0Z", BROWN) +
  disc(0, -92, 4, CREAM);

export const neighborhoods = {
  hillside: fadedBackdrop(
    "#dff6d8",
    "#4f8a5c",
    hills("#9fdf8a", 128),
    scatter(house(WHITE, BLUE), [60, 122, 0.55], [236, 138, 0.55]),
    scatter(tree(), [110, 124, 0.6], [288, 136, 0.7]),
    hills(GRASS, 192),
    scatter(house(BUTTER, RED), [52, 196], [272, 210]),
    scatter(house(PEACH, TEAL), [164, 202, 0.9]),
    scatter(tree(), [108, 200, 0.85], [218, 208, 0.85]),
    shape(
      times(20, (i) => `M${i * 16 + 3} 240V222l5-6 5 6v18Z`),
      WHITE,
    ),
  ),
  downtown: fadedBackdrop(
    "#dcecff",
    "#55709f",
    city("#a9c8f0", 140),
    tower(10, 84, 3, SKY),
    tower(82, 124, 2, LILAC),
    tower(134, 56, 2, "#7ea6f0"),
    tower(188, 132, 2, MINT),
    tower(242, 76, 3, LILAC),
    shape("M142 56 159 22 176 56Z", SILVER),
    ground(SILVER, 224),
  ),
  "the-docks": fadedBackdrop(
    "#d8f5f3",
    "#3f8590",
    scatter(CRANE, [50, 170], [284, 170, -0.9]),
    scatter(
      shape("M-34 0V-40L0-58 34-40V0Z", PEACH) +
        box(-16, -30, 32, 30, SILVER) +
        line("M-16-20H16M-16-10H16", 1),
      [124, 170],
      [196, 170],
    ),
    box(-5, 168, 330, 14, TAN),
    sea(SKY, 184),
    times(4, (i) => box(104 + i * 28, 186, 28, 16, [RED, YELLOW, TEAL][i % 3] ?? RED)),
    box(218, 176, 22, 26, WHITE),
    shape("M84 202H256L242 224H100Z", BLUE),
    sea("#45b4e8", 218, 20),
  ),
  "old-town": fadedBackdrop(
    "#ffebd6",
    "#a0704f",
    box(136, 70, 48, 140, TAN),
    shape("M130 72 160 14 190 72Z", TEAL),
    at(160, 98, 1, 0, dial(17, BROWN)),
    shape("M146 206V176a14 14 0 0 1 28 0v30Z", BROWN),
    scatter(gable(BRICK), [4, 206, 1.1], [210, 206]),
    scatter(gable(GOLD), [110, 206], [316, 206, 1.1]),
    scatter(gable(PINK), [58, 206, 1.15], [262, 206, 1.15]),
    ground("#d9c3ad", 206),
    line(
      times(2, (i) => `M${i * -12} ${220 + i * 14}${"q12-12 24 0".repeat(14)}`),
      1.2,
    ),
  ),
};
