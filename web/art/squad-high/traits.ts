// Traits are seen as tokens of 22 px, so each is one heavy symbol that fits in a circle.
import { solidBackdrop } from "../composer/backdrops.ts";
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
  ORANGE,
  PINK,
  PURPLE,
  RED,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "../composer/colours.ts";
import { emoji } from "../composer/icons.ts";
import {
  at,
  box,
  disc,
  flat,
  line,
  mirrored,
  oval,
  polar,
  round,
  scatter,
  shape,
  times,
  tube,
} from "../composer/svg.ts";
import { circle, dot, heart, puff, spokes, withHeavyOutline } from "./kit/marks.ts";
import { BRICK, BUTTER, SKY } from "./kit/palette.ts";

const token = (symbol: string): string[] => [solidBackdrop("#fffaf0"), at(160, 120, 1, 0, symbol)];

/** Emoji get a heavier outline than in scenes, or they would blend into the background. */
const icon = (name: string, size = 180): string[] =>
  token(
    emoji(name, 0, 0, size).replace(
      /stroke-width="[\d.]+"(?=><shared>)/,
      `stroke-width="${round(380 / size)}"`,
    ),
  );

const drawn = (scale: number, turn: number, ...parts: string[]): string[] =>
  token(at(0, 0, scale, turn, withHeavyOutline(...parts)));

export const traits = {
  violin: drawn(
    1.15,
    35,
    shape(
      "M0-34C34-38 42-12 28 2Q16 14 32 26C56 56 36 86 0 86S-56 56-32 26Q-16 14-28 2C-42-12-34-38 0-34Z",
      "#d9772b",
    ),
    box(-7, -80, 14, 100, COAL),
    disc(0, -86, 11, "#d9772b"),
    shape("M-8 50H8L4 80H-4Z", COAL),
    line("M-14-70H14M-18 28q-8 10 0 22M18 28q8 10 0 22", 4),
    line("M0-72V52", 2, CREAM),
    tube("M62-52V62", 4, TAN),
  ),
  "tennis-racket": drawn(
    1.15,
    40,
    tube("M-20 10 0 44 20 10M0 44V60", 7, BLUE),
    box(-9, 52, 18, 42, COAL, 5),
    oval(0, -36, 46, 56, BLUE),
    oval(0, -36, 35, 45, WHITE),
    line("M-17-74V2M0-80V8M17-74V2M-30-56H30M-34-36H34M-30-16H30", 2.5),
    disc(56, 36, 20, LIME),
  ),
  pizza: icon("pizza", 168),
  robot: icon("robot", 172),
  duck: drawn(
    1.2,
    0,
    shape("M-44-44-76-34Q-66-16-40-22Z", ORANGE),
    shape("M-36-8C-66-40-34-78-6-66Q24-52 6-12Q40 0 66-22C82 30 50 62 0 62S-66 20-36-8Z", YELLOW),
    shape("M-10 16Q16 22 42 12Q34 46 4 40Q-12 34-10 16Z", GOLD),
    dot(-26, -42, 6, INK),
  ),
  rocket: icon("rocket", 170),
  sock: drawn(
    1.25,
    8,
    shape("M-10-66H40V22Q42 40 24 50L-22 68Q-50 72-54 50Q-54 36-36 28L-10 14Z", RED),
    shape("M-10-36H40v15H-10ZM-10-8H40V6H-10ZM-36 28Q-16 40-22 68Q-50 72-54 50Q-54 36-36 28Z", WHITE),
    box(-13, -70, 56, 19, WHITE, 4),
  ),
  ghost: icon("ghost"),
  bee: drawn(
    1.2,
    0,
    at(-8, -14, 1, -16, oval(0, -28, 19, 30, ICE)),
    at(10, -14, 1, 30, oval(0, -28, 19, 30, ICE)),
    shape("M56 8 82 20 56 30Z", INK),
    oval(0, 18, 64, 44, YELLOW),
    line("M-10-19Q4 18-10 55M24-16Q38 18 24 52", 15),
    dot(-38, 8, 7, INK),
    line("M-48 28q10 10 20 2M-40-16q0-20-16-24", 4),
  ),
  tree: drawn(
    1.2,
    0,
    shape("M-10 20H10Q10 60 22 74H-22Q-10 60-10 20Z", BROWN),
    shape(puff(0, -20, 58, 48, 9), GREEN),
    line("M-34-30q8-16 24-14M14 2q16 0 22-14", 6, LIME),
  ),
  "rain-cloud": drawn(
    1.2,
    0,
    shape("M-44 12C-82 12-78-38-44-34C-40-76 18-76 26-42C76-54 84 12 46 12Z", GREY),
    scatter(shape("M0-18C20 8 10 16 0 16S-20 8 0-18Z", BLUE), [-38, 42], [0, 56], [38, 42]),
  ),
  dog: icon("dog-face", 184),
  house: drawn(
    1.2,
    0,
    box(26, -62, 16, 34, BRICK),
    box(-50, -12, 100, 70, BUTTER),
    shape("M-70-8 0-72 70-8Z", RED),
    box(-34, 12, 28, 46, BLUE),
    box(8, 10, 28, 26, ICE),
  ),
  bicycle: token(
    at(
      0,
      0,
      1.12,
      0,
      mirrored(line(circle(54, 24, 34), 11)),
      tube("M-54 24-24-26H36L-4 24H-54M-4 24-28-38M54 24 30-50", 8, RED),
      tube("M-42-42h28M18-54H44", 7, COAL),
    ),
  ),
  book: drawn(
    1.2,
    -8,
    box(-50, -58, 100, 122, WHITE, 10),
    shape("M-50 52V-54Q-50-64-40-64H52V42H-38Q-50 42-50 52Z", BLUE),
    line("M-34-64V42"),
    box(-18, -42, 54, 26, YELLOW),
    shape("M10 50H28V76L19 68 10 76Z", RED),
  ),
  phone: drawn(
    1.2,
    10,
    box(-42, -72, 84, 144, COAL, 14),
    box(-33, -58, 66, 108, TEAL, 4),
    flat("M-20-30-8-32-2-16-9-9Q-4 4 6 10L13 4 26 13 22 25C-4 28-28-6-20-30Z", WHITE),
    dot(0, 61, 5, WHITE),
  ),
  flower: drawn(
    1.2,
    0,
    times(6, (i) => at(0, 0, 1, i * 60, oval(0, -46, 25, 30, PINK))),
    disc(0, 0, 27, YELLOW),
  ),
  dessert: drawn(
    1.2,
    0,
    shape("M-50 14H50L36 72H-36Z", SKY),
    line("M-22 20l5 52M0 20V72M22 20l-5 52", 3),
    shape(puff(0, 2, 56, 16, 9), PINK),
    shape(puff(0, -26, 36, 16, 7), PINK),
    disc(0, -58, 16, RED),
  ),
  star: drawn(
    1,
    0,
    shape("M0-100 29-38 96-30 47 17 60 84 0 51-60 84-47 17-96-30-29-38Z", YELLOW),
    flat("M0 0 57 80 0 49-57 80Z", GOLD),
  ),
  letter: drawn(
    1.2,
    -8,
    box(-70, -46, 140, 92, WHITE, 6),
    line("M-68 44-16 0M68 44 16 0", 3),
    shape("M-68-45H68L0 14Z", "#ffdcea"),
    at(0, 8, 1.9, 0, heart()),
  ),
  beach: drawn(
    1.2,
    0,
    shape("M-74 36Q0 20 74 36Q50 78 0 78T-74 36Z", SKY),
    shape("M-74 36Q-20 8 44 32Q20 62-54 62Z", YELLOW),
    at(
      -12,
      36,
      1,
      12,
      tube("M0 0V-60", 5, WHITE),
      shape("M-62-54C-54-120 54-120 62-54Z", RED),
      shape("M-24-54Q-22-90 0-103Q22-90 24-54Z", WHITE),
    ),
  ),
  film: drawn(
    1.15,
    0,
    box(-62, -20, 124, 82, COAL, 6),
    at(
      -62,
      -20,
      1,
      -16,
      box(0, -26, 124, 26, COAL),
      shape("M22-26h20L30 0H10ZM62-26h20L70 0H50ZM102-26h20L110 0H90Z", WHITE),
    ),
    shape("M-14-2 26 21-14 44Z", WHITE),
  ),
  "ferris-wheel": token(
    at(
      0,
      -8,
      1.15,
      0,
      line(spokes(0, 0, 0, 62, 8), 5),
      tube(circle(0, 0, 62), 7, PURPLE),
      tube("M-34 86 0 0 34 86Z", 7, PURPLE),
      times(8, (i) =>
        withHeavyOutline(disc(...polar(0, 0, 64, i * 45 + 45), i === 1 ? 0 : 14, i % 2 ? YELLOW : RED)),
      ),
      disc(0, 0, 11, YELLOW),
    ),
  ),
  headphones: drawn(
    1.2,
    0,
    tube("M-56 14C-70-88 70-88 56 14", 13, COAL),
    mirrored(box(44, 2, 28, 50, PURPLE, 13), box(28, -4, 22, 62, PINK, 10)),
  ),
};
