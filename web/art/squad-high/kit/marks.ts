// Small shapes that many pictures share.
import { beams, dots, solidBackdrop, vignette } from "../../composer/backdrops.ts";
import { CREAM, GREY, type Hue, ICE, INK, RED, SILVER, WHITE, YELLOW } from "../../composer/colours.ts";
import { jagged } from "../../composer/effects.ts";
import {
  at,
  box,
  disc,
  flat,
  group,
  jitter,
  line,
  mirrored,
  oval,
  points,
  polar,
  round,
  shade,
  shape,
  shared,
  times,
  tube,
  unlined,
} from "../../composer/svg.ts";

/** Gives a drawing a heavy outer contour, so that it stands off a busy ground. */
export const withHeavyOutline = (...parts: string[]): string =>
  group('stroke-width="7.5"', shared(...parts)) + group('stroke-width="2.4"', shared(...parts));

/** A Costume's drawing, about 200 by 170 around the origin, on a burst. */
export const onBurst = (hue: Hue, ...parts: string[]): string[] => [
  solidBackdrop(hue[1]),
  beams(hue[2], 160, 120, 18),
  vignette(hue[0], 160, 120),
  flat(jagged(160, 120, 160, 14), dots(hue[3], 2)),
  flat(jagged(160, 120, 128, 14), hue[3]),
  at(160, 120, 1, 0, ...parts),
];

export const shine = (d: string, width = 4): string => line(d, width, "#ffffffb0");

export const dot = (x: number, y: number, r: number, fill: string): string => unlined(disc(x, y, r, fill));

export const dashes = (d: string, width: number, colour: string, pattern = "6 7"): string =>
  group(`stroke-dasharray="${pattern}"`, line(d, width, colour));

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${r * 2} 0a${r} ${r} 0 0 1 ${-r * 2} 0Z`;

/** A scalloped outline, for curls, foam, smoke and foliage. */
export function puff(x: number, y: number, rx: number, ry: number, count = 10): string {
  const corner = (i: number) => {
    const [dx, dy] = polar(0, 0, 1, (i * 360) / count + 10);
    return points([[x + dx * rx, y + dy * ry]]);
  };
  const r = round(((rx + ry) * 1.8) / count, 0);
  return `M${corner(0)}${times(count, (i) => `A${r} ${r} 0 0 1 ${corner(i + 1)}`)}Z`;
}

export const spokes = (x: number, y: number, inner: number, outer: number, count: number): string =>
  times(count, (i) => `M${points([inner, outer].map((r) => polar(x, y, r, (i * 360) / count)))}`);

export const grid = (x: number, y: number, columns: number, rows: number, step: number): string =>
  times(columns + 1, (i) => `M${x + i * step} ${y}v${rows * step}`) +
  times(rows + 1, (i) => `M${x} ${y + i * step}h${columns * step}`);

export const heart = (fill = RED): string => shape("M0 12C-24-4-10-20 0-8C10-20 24-4 0 12Z", fill);

export const note = (fill = WHITE): string =>
  tube("M-3 8V-11L12-14V5", 2, fill) + oval(-7, 9, 6, 4.5, fill) + oval(8, 6, 6, 4.5, fill);

export const page = (fill = WHITE): string =>
  box(-14, -18, 28, 36, fill) + line("M-8-10H8M-8-3H8M-8 4H8M-8 11H2", 1.5, GREY);

export const dial = (r: number, rim: string): string =>
  disc(0, 0, r, rim) +
  disc(0, 0, r * 0.8, WHITE) +
  line(spokes(0, 0, r * 0.62, r * 0.72, 12), 1.5) +
  line(`M0 ${round(-r * 0.55)}V0l${points([[-r * 0.25, r * 0.35]])}`, 2.6);

export const leaf = (fill: string, head: string): string =>
  box(-26, -28, 52, 58, fill, 3) + box(-26, -28, 52, 15, head, 3) + line("M-14-33v9M14-33v9", 3.5);

export const books = (...fills: string[]): string =>
  fills
    .map((fill, i) =>
      at(jitter(i) * 10 - 5, i * -13, 1, 0, box(-26, -13, 52, 13, fill), flat("M-18-10H25v7H-18Z", CREAM)),
    )
    .join("");

export const drone = (fill: string): string =>
  mirrored(tube("M10 0 32-6v-8", 3, SILVER), oval(32, -16, 17, 3, WHITE), line("M10 8l7 11", 3)) +
  oval(0, 0, 20, 13, fill) +
  disc(0, 1, 7, INK) +
  dot(0, 1, 4, ICE) +
  dot(-1.5, -0.5, 1.6, WHITE);

export const flask = (fill: string): string =>
  shape("M-7-26H7V-8L22 20Q24 26 17 26H-17Q-24 26-22 20L-7-8Z", "#e9faff") +
  shape("M-13 4H13L22 20Q24 26 17 26H-17Q-24 26-22 20Z", fill) +
  box(-10, -30, 20, 5, WHITE) +
  line("M-6 16h0M5 12h0M9 20h0", 3.5, WHITE);

/** Its muzzle is at (84, -20). */
export const blaster = (fill: string, trim: string): string =>
  shape("M-44 0H-14L-26 56Q-42 62-58 52Z", trim) +
  tube("M-16 8Q4 26-20 28", 3, SILVER) +
  shape("M-50-40-66-66-16-46Z", trim) +
  box(10, -28, 62, 16, SILVER) +
  oval(-22, -20, 48, 29, fill) +
  shade("M-68-12Q-20 8 24-12Q10 10-24 9T-68-12Z") +
  times(3, (i) => box(30 + i * 14, -42 + i * 4, 8, 44 - i * 8, trim, 4)) +
  disc(78, -20, 9, YELLOW) +
  shine("M-54-30Q-40-42-18-42");
