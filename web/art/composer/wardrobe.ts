// Clothes that fit a figure from figure.ts.
import { WHITE } from "./colours.ts";
import { disc, flat, line, mirrored, shade, shape, solid, times } from "./svg.ts";

export const badge = (fill: string, motif: string): string => disc(0, 0, 14, fill) + motif;

export const crest = (fill: string, motif: string): string =>
  shape("M-12-12H12L19-4 0 17-19-4Z", fill) + motif;

export const coat = (fill: string, width = 29, hem = 102): string =>
  mirrored(
    solid(
      `M10-11 ${width}-3Q${width - 2} 26 ${width - 7} 48L${width + (hem - 60) / 3} ${hem} 14 ${hem + 4} 8 44Z`,
      fill,
    ),
    shape("M10-14 23-4 17 6 21 11 8 36Z", fill),
  );

export const skirt = (fill: string, waist = 14, hem = 100): string =>
  solid(`M${-waist} 52H${waist}L${waist + 28} ${hem}Q0 ${hem + 16} ${-waist - 28} ${hem}Z`, fill) +
  shade(`M-8 52-26 ${hem + 4}l14 3ZM6 52 14 ${hem + 7}l14-3Z`);

export const necktie = (fill: string): string =>
  shape("M-12-12H12L0 34Z", WHITE) + shape("M-4-5H4L2 2 6 24 0 32-6 24-2 2Z", fill);

export const bowTie = (fill: string): string => shape("M-13-6V8L13-6V8Z", fill) + disc(0, 1, 3, fill);

export const hoops = (fill: string, width = 6): string =>
  line(
    times(4, (i) => `M-44 ${i * 13 + 1}Q0 ${i * 13 + 9} 44 ${i * 13 + 1}`),
    width,
    fill,
  );

export const chevron = (fill: string): string => flat("M-42-12 0 16 42-12V6L0 34-42 6Z", fill);

export const highCollar = (fill: string): string =>
  mirrored(solid("M0 0 26-2Q32-30 48-46Q20-44 0-24Z", fill));

/** The tail that a ghost or a genie has for legs. */
export const wisp = (fill: string, waist = 17): string =>
  solid(`M${-waist} 48H${waist}C40 90-4 112-36 100Q-54 96-66 108Q-62 82-36 82Q-16 78 ${-waist} 48Z`, fill) +
  line("M8 62Q8 88-22 91", 1.5);
