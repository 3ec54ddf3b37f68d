// Props that the icon sets lack, each centred on the origin.
import { CREAM, INK, RED, SILVER, WHITE } from "./colours.ts";
import { at, box, disc, flat, group, line, oval, shade, shape, solid, tube } from "./svg.ts";

export const card = (fill: string, motif: string): string =>
  box(-15, -21, 30, 42, WHITE, 4) + flat("M-11-17h22v34h-22Z", fill) + motif;

export const pip = (fill: string): string => flat("M0-11 8 0 0 11-8 0Z", fill);

export const cardFan = (one: string): string =>
  [-28, 0, 28].map((turn) => at(0, 4, 1, turn, at(0, -24, 0.85, 0, one))).join("");

export const sheet = (...print: string[]): string => box(-22, -28, 44, 56, WHITE) + print.join("");

/** A comic book, 100 by 136, with a blank masthead. */
export const comic = (fill: string, masthead: string, art: string): string =>
  shape("M-46-64H55V72H-46Z", CREAM) +
  box(-50, -68, 100, 136, fill) +
  art +
  box(-50, -68, 100, 26, masthead) +
  line("M-18-55H40", 8, WHITE) +
  box(-45, -63, 16, 16, WHITE);

export const chip = (fill: string): string =>
  shape("M-16 0v6C-16 14 16 14 16 6V0Z", fill) +
  line("M-9 7v3M0 8v3M9 7v3", 3, WHITE) +
  oval(0, 0, 16, 6, fill);

export const table = (fill: string): string =>
  solid("M-54 0h9v44h-9ZM45 0h9v44h-9Z", fill) + box(-66, -8, 132, 14, fill) + shade("M-66 1H66v5H-66Z");

export const halo = (fill: string): string => tube("M-18 0a18 5 0 1 0 36 0a18 5 0 1 0-36 0", 3, fill);

export const bubble = (r: number): string =>
  group(`stroke="${WHITE}" stroke-width="3.5"`, disc(0, 0, r, "#ffffff38")) +
  at(0, 0, r / 50, 0, line("M-40-14Q-34-34-14-40", 4, WHITE));

export const TOASTER =
  box(-26, -44, 52, 30, "#e0ac62", 10) +
  box(-44, -26, 88, 62, SILVER, 16) +
  shade("M-44 18H44Q44 36 28 36H-28Q-44 36-44 18Z") +
  box(44, -8, 10, 7, INK) +
  shape("M-30-12-6-2Q-26 10-30-12ZM30-12 6-2Q26 10 30-12Z", RED) +
  shape("M-24 12H24V26H-24Z", WHITE) +
  line("M-24 12l8 14 8-14 8 14 8-14 8 14 8-14", 1.6);
