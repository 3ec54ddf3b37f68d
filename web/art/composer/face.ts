// Heads look slightly to the right. The origin is between the ears, and a face is about 42 by 52.
import { INK, PINK, RED, WHITE, WINE } from "./colours.ts";
import { at, disc, flat, group, line, mirrored, oval, shade, shape, solid, unlined } from "./svg.ts";

export type Mood = "grin" | "smile" | "smug" | "grit" | "yell" | "shock" | "calm" | "glum" | "huh" | "out";
export type Head = (mood: Mood) => string;

const pupil = (x: number, y: number, r: number) => unlined(disc(x, y, r, INK));
const OPEN = mirrored(oval(9, -2, 5.5, 6, WHITE)) + pupil(-7.5, -2, 2.7) + pupil(10, -2, 2.7);
const FIERCE =
  mirrored(shape("M3 0 16-6Q16 4 9 3.5Z", WHITE), line("M2-3 17-10", 3.6)) +
  pupil(-8, 0, 2.2) +
  pupil(10.5, -0.5, 2.2);
const LIDDED = mirrored(shape("M3-3H15Q15 4 9 4T3-3Z", WHITE)) + pupil(-7, -0.5, 2.5) + pupil(11, -0.5, 2.5);

const EYES: Record<Mood, string> = {
  grin: OPEN + mirrored(line("M3-8Q9-13 16-11", 3.2)),
  smile: OPEN + mirrored(line("M4-12Q10-15 15-11", 2.6)),
  smug: LIDDED + line("M-16-7H-3M3-8Q10-15 17-10", 3),
  grit: FIERCE,
  yell: FIERCE,
  shock: mirrored(oval(9, -3, 7, 8, WHITE), pupil(9, -3, 1.8), line("M4-16Q11-19 16-14", 2.4)),
  calm: mirrored(line("M4-2Q9 3 15-2M4-10Q10-13 15-9", 2.5)),
  glum: LIDDED + mirrored(line("M3-10 16-6", 2.8)),
  huh:
    oval(-9, -1, 5, 4.5, WHITE) +
    oval(9, -3, 7, 7.5, WHITE) +
    pupil(-8, -2, 2.2) +
    pupil(11, -6, 2.4) +
    line("M-15-8H-4M4-15Q11-19 17-13", 2.6),
  out: mirrored(line("M5-6l9 9m0-9-9 9", 2.8)),
};

const MOUTHS: Record<Mood, string> = {
  grin: shape("M-10 11Q0 14 12 10Q10 21 1 21T-10 11Z", WHITE),
  smile: shape("M-8 12Q0 14 9 12Q7 22 0 22T-8 12Z", WINE) + flat("M-4 19q4-4 8 0q-4 3-8 0", PINK),
  smug: line("M-6 16Q4 19 10 12", 2.3),
  grit: shape("M-9 13Q0 11 10 13L11 20Q0 18-10 20Z", WHITE) + line("M-3 13v5M4 13v5", 1),
  yell:
    shape("M-8 11H9L11 22Q0 26-10 22Z", WINE) +
    flat("M-7 12H8v3H-7Z", WHITE) +
    flat("M-5 23q5-7 11 0Z", PINK),
  shock: oval(0, 17, 5, 6, WINE),
  calm: line("M-7 14Q0 20 8 14", 2.3),
  glum: line("M-7 18Q0 13 8 18", 2.3),
  huh: line("M-6 17q3-4 6-1t7-2", 2.3),
  out: shape("M0 16v5q4 5 7 0v-6", PINK) + line("M-8 17Q0 14 9 15", 2.3),
};

export const eyes = (mood: Mood): string => group('stroke-width="1.6"', EYES[mood]);
export const mouth = (mood: Mood): string => group('stroke-width="1.8"', MOUTHS[mood]);
export const features = (mood: Mood): string => at(2, 0, 1, 0, eyes(mood), mouth(mood));

export const domino = (fill: string): string =>
  shape("M-25-13Q-9-14 2-8Q13-14 27-13L21 5Q11 10 2 3Q-8 10-19 5Z", fill);

export const cowl = (fill: string): string =>
  shape("M-22 12C-32-38 32-38 23 12L16 7 2 5-13 7Z", fill) + flat("M-15-14q4-9 14-9q-8 4-10 10Z", WHITE, 0.5);

export const SHADES =
  shape("M-21-9H24L22 2Q12 9 5 1L2-3-1 1Q-10 9-19 2Z", INK) + line("M-13 0l5-6M10 0l5-6", 2, WHITE);

export const SPECTACLES = line("M-18-8H0v8q-9 9-18 0ZM4-8H22v8q-9 9-18 0ZM0-5H4", 2.2, WINE);

export const moustache = (fill: string): string =>
  at(2, 0, 1, 0, mirrored(shape("M0 7Q7 4 12 9Q17 12 21 6Q21 18 9 15Q3 14 0 11Z", fill)));

export const beard = (fill: string, length = 44): string =>
  shape(
    `M-21 2Q-24 28-8 ${length - 10}L3 ${length} 13 ${length - 10}Q26 26 22 2Q16 12 2 8Q-14 12-21 2Z`,
    fill,
  );

export interface Face {
  skin: string;
  /** A pointed chin and lashes, in place of the square jaw. */
  soft?: boolean;
  behind?: string;
  /** Under the eyes and mouth: a mask or a beard. */
  mask?: string;
  over?: string;
}

const JAW = "M-20-6C-22-31 22-31 21-6L21 13Q20 21 13 27Q3 30-7 27Q-18 20-20 10Z";
const CHIN = "M-20-6C-22-31 22-31 21-6Q23 20 3 27Q-21 20-20-6Z";

export const face =
  ({ skin, soft, behind = "", mask = "", over = "" }: Face): Head =>
  (mood) =>
    [
      behind,
      disc(-21, 3, 5, skin),
      solid(soft ? CHIN : JAW, skin),
      flat("M-20-8Q-22 20-2 27Q-16 14-14-16Z", WINE, 0.18),
      mask,
      soft ? flat("M-7 13Q2 9 12 13Q3 24-7 13Z", RED) + line("M-12-4l-5-3M16-4l5-3") : "",
      line("M4 3l3 5H2", 1.5),
      features(mood),
      over,
    ].join("");

/** Hair in front of the face. */
export const HAIR = {
  quiff: (fill: string) =>
    solid("M-21 0C-30-22-16-34 2-33Q18-42 30-30Q28-20 21-10L18-18Q2-13-13-18Z", fill) +
    line("M-10-26Q6-24 18-32", 1.4),
  spiky: (fill: string) =>
    solid("M-21 0-30-16-22-18-26-32-12-29-6-42 3-31 16-40 17-28 29-27 21-8 16-18 6-14-2-19-14-15Z", fill),
  crop: (fill: string) => solid("M-21 0C-30-38 28-38 22-8L17-18Q0-22-14-17Z", fill),
  fringe: (fill: string) =>
    flat("M-24 6C-44-42 46-42 25 4Q20-14 9-20Q0-11-16-11Z", fill) +
    line("M25 4Q20-14 9-20Q0-11-16-11L-24 6M9-20Q9-28 2-32"),
};

/** Hair behind the face. */
export const MANE = {
  long: (fill: string) =>
    solid("M-20-22C-40-6-26 14-50 26Q-38 36-26 30Q-20 40-6 30H18Q36 34 36 20Q26 10 24-16Z", fill) +
    shade("M-24 0H24V30H-20Z"),
  bun: (fill: string) => disc(-4, -34, 13, fill) + line("M-12-36q8-7 15 0", 1.4),
  tail: (fill: string) => solid("M-12-24C-34-50-44-16-66-18Q-54 4-34-6Q-26-10-20-14Z", fill),
  curls: (fill: string) =>
    solid(
      "M-24 16C-42 16-42-4-35-9C-44-26-28-38-18-35C-12-50 10-49 16-37C32-42 44-24 36-10C46 0 38 18 24 16Z",
      fill,
    ),
};
