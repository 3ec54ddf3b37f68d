// Heads and shoulders in everyday clothes, for portraits.
import { WHITE, YELLOW } from "../../composer/colours.ts";
import type { Mood } from "../../composer/face.ts";
import { at, box, clipped, disc, enlarged, line, mirrored, shade, shape, solid } from "../../composer/svg.ts";
import { type Look, teen } from "./teen.ts";

const SHOULDERS = "M-47 70Q-48 42-26 37L-10 32Q1 44 11 32L27 37Q49 42 48 70Z";

/** Clothes are in the head's coordinates. */
export const tee = (fill: string, ...print: string[]): string =>
  solid(SHOULDERS, fill) +
  (print.length ? clipped(SHOULDERS, ...print) : "") +
  line("M-32 52l-1 18M33 52l1 18", 1.5);
export const stripes = (fill: string): string => line("M-50 43H50M-50 51H50M-50 59H50", 3.5, fill);
export const jacket = (fill: string, shirt: string, lapel = fill): string =>
  tee(shirt) +
  mirrored(solid("M11 32 27 37Q49 42 48 70H11Z", fill), shape("M11 29 25 36 21 44 26 48 11 64Z", lapel));
export const hoodie = (fill: string): string =>
  tee(fill) +
  solid("M-13 26Q-30 28-25 38Q-14 48 0 46Q15 48 26 38Q31 28 14 26Q12 38 0 41Q-11 38-13 26Z", fill) +
  line("M-7 46v11M8 46v11", 1.8, WHITE);
export const COLLAR = mirrored(shape("M0 39 11 30 17 37 9 47Z", WHITE));
export const dungarees = (fill: string): string =>
  mirrored(shape("M15 33l8 3-2 20h-8Z", fill)) +
  box(-22, 51, 44, 20, fill) +
  mirrored(disc(17, 54, 2, YELLOW));

export function portrait(look: Look, mood: Mood, clothes: string, tilt: number): string {
  const neck = solid("M-8 16H9V32L14 44H-13L-8 32Z", look.skin) + shade("M-8 20H9v9Q0 34-8 28Z");
  return enlarged(160, 113, 2.25, 0, neck + clothes + at(0, 0, 1, tilt, teen(look)(mood)));
}

/** A prop in the sitter's raised hand. */
export const holding = (skin: string, x: number, prop: string): string =>
  prop +
  at(
    x,
    222,
    x < 160 ? -1 : 1,
    0,
    solid("M-12 26-14-4Q-14-14 0-14Q18-14 18 4L16 26Z", skin),
    line("M-13-3H2M-13 6H2M-12 15H2", 1.8),
  );
