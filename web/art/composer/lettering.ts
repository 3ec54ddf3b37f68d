// Sound words and signs. An <img> loads no fonts, so letters are pen strokes on a 6 by 10 grid.
import { YELLOW } from "./colours.ts";
import { at, group, shared } from "./svg.ts";

const STROKES: Record<string, string> = {
  A: "M0 10L3 0 6 10M1 7H5",
  B: "M0 0V10C8 10 7 5 2 5C7 4 7 0 0 0",
  C: "M6 1C-2-3-2 13 6 9",
  D: "M0 0V10C8 10 8 0 0 0",
  E: "M6 0H0V10H6M0 5H4",
  F: "M6 0H0V10M0 5H4",
  H: "M0 0V10M6 0V10M0 5H6",
  I: "M3 0V10M1 0H5M1 10H5",
  K: "M0 0V10M6 0L1 5 6 10",
  L: "M0 0V10H6",
  M: "M-.5 10L0 0 3 6 6 0 6.5 10",
  N: "M0 10V0L6 10V0",
  O: "M3 0C-1.5 0-1.5 10 3 10S7.5 0 3 0",
  P: "M0 10V0C8 0 8 6 0 6",
  R: "M0 10V0C8 0 7 6 1 5.5L6 10",
  S: "M5.5 .5C-1-2-1 4 3 5S7 12 0 9.5",
  T: "M0 0H6M3 0V10",
  U: "M0 0V6C0 11 6 11 6 6V0",
  V: "M0 0L3 10 6 0",
  W: "M-.5 0L1 10 3 4 5 10 6.5 0",
  X: "M0 0L6 10M6 0L0 10",
  Z: "M0 0H6L0 10H6",
  0: "M3 0C-1 0-1 10 3 10S7 0 3 0",
  1: "M1 2L3.5 0V10",
  2: "M0 1C7-3 8 5 0 10H6",
  3: "M0 0H6L2 4C8 4 7 12 0 9.5",
  6: "M5 0C-2 1-1 10 3 10S7 2 .5 6",
  "!": "M3 0V6M3 10V10",
  "?": "M0 1.5C4-3 10 3 3 6M3 10V10",
  "+": "M3 2V8M0 5H6",
  "=": "M0 3H6M0 7H6",
  " ": "",
};

function letters(text: string): string {
  const drawn = [...text].map((letter, index) => {
    const d = STROKES[letter];
    if (d === undefined) throw new Error(`There is no lettering for "${letter}"`);
    return at((index - text.length / 2) * 9.4 + 1.7, -5, 1, 0, `<path d="${d}"/>`);
  });
  return shared(group('transform="skewX(-8)"', ...drawn));
}

/** A sound word with an outline and a drop shadow, `size` tall and centred on (x, y). */
export function soundWord(text: string, x: number, y: number, size: number, turn = 0, fill = YELLOW): string {
  const art = letters(text);
  const ink = group('stroke-width="4.8"', art, at(0.7, 0.9, 1, 0, art));
  return at(x, y, size / 13, turn, ink, group(`stroke="${fill}" stroke-width="2.7"`, art));
}

/** Plain lettering, for signs. */
export const label = (text: string, x: number, y: number, size: number, colour: string): string =>
  at(x, y, size / 12, 0, group(`stroke="${colour}"`, letters(text)));
