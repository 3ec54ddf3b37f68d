// The marks that comics use for impact, motion and speech.
import { ICE, ORANGE, RED, WHITE, YELLOW } from "./colours.ts";
import {
  at,
  enlarged,
  flat,
  jitter,
  line,
  oval,
  type Point,
  points,
  polar,
  type Spot,
  scatter,
  shape,
  solid,
  times,
  tube,
} from "./svg.ts";

function spikes(x: number, y: number, count: number, radius: (index: number) => number): string {
  const corners = Array.from({ length: count * 2 }, (_, i) => polar(x, y, radius(i), (i * 180) / count - 90));
  return `M${points(corners)}Z`;
}

export const jagged = (x: number, y: number, r: number, count = 12): string =>
  spikes(x, y, count, (i) => r * (i % 2 ? 0.58 + jitter(i) * 0.08 : 0.85 + jitter(i) * 0.3));

export const burst = (x: number, y: number, r: number, outer = YELLOW, inner = WHITE): string =>
  shape(jagged(x, y, r), outer) + flat(jagged(x, y, r * 0.62, 9), inner);

const STAR = spikes(0, 0, 5, (i) => (i % 2 ? 5 : 11));

export const star = (x: number, y: number, r: number, fill = YELLOW): string =>
  enlarged(x, y, r / 11, 0, shape(STAR, fill));

export const sparkles = (...spots: Spot[]): string =>
  scatter(shape("M0-12Q2-2 10 0Q2 2 0 12Q-2 2-10 0Q-2-2 0-12Z", WHITE), ...spots);

export const dizzy = (x: number, y: number, scale = 1): string =>
  at(x, y, scale, -8, oval(0, 0, 26, 7, "none"), scatter(star(0, 0, 8), [-24, 1], [4, 7], [24, -4]));

export const bolt = (x: number, y: number, scale: number, turn = 0, fill = YELLOW): string =>
  at(x, y, scale, turn, shape("M2-40H20L7-12H20L-14 42-3 2H-16Z", fill));

export const drops = (...spots: Spot[]): string =>
  scatter(shape("M0-10C10 4 5 8 0 8S-10 4 0-10Z", ICE), ...spots);

const CLOUD = "M-30 14C-50 14-48-10-32-8C-32-26-10-28-4-18C6-32 28-24 27-9C48-12 50 14 30 14Q0 22-30 14Z";

export const cloud = (x: number, y: number, scale: number, fill = WHITE): string =>
  enlarged(x, y, scale, 0, shape(CLOUD, fill) + line("M-32-8q6 0 9 5M27-9q-7 1-9 7", 1.5));

const FLAME = "M-22 0C-40-20-22-34-24-50L-12-38C-12-56 4-60 2-80C24-62 14-48 18-40L28-52C30-30 40-16 22 0Z";

export const flames = (...spots: Spot[]): string =>
  scatter(
    shape(FLAME, RED) + at(0, -1, 0.76, 0, flat(FLAME, ORANGE), at(0, 0, 0.6, 0, flat(FLAME, YELLOW))),
    ...spots,
  );

/** Trails that run left from (x, y), until turned. */
export const whoosh = (x: number, y: number, scale: number, turn = 0): string =>
  at(x, y, scale, turn, flat("M0-22v5l-70-3ZM10-8v6l-100-3ZM0 6v5l-60-2ZM6 19v5l-84-2Z", WHITE));

/** Arcs of sound that spread right from (x, y), until turned. */
export function ripples(x: number, y: number, count: number, turn = 0, colour = WHITE): string {
  const arc = (r: number) =>
    `M${points([polar(0, 0, r, -32)])}A${r} ${r} 0 0 1 ${points([polar(0, 0, r, 32)])}`;
  return at(
    x,
    y,
    1,
    turn,
    tube(
      times(count, (i) => arc(16 + i * 15)),
      3.5,
      colour,
    ),
  );
}

/** A speech balloon whose tail ends at `tip`. */
export function balloon(x: number, y: number, rx: number, ry: number, tip: Point, fill = WHITE): string {
  const heading = (Math.atan2(tip[1] - y, tip[0] - x) * 180) / Math.PI;
  const tail = points([polar(x, y, ry * 0.6, heading - 90), tip, polar(x, y, ry * 0.6, heading + 90)]);
  return solid(`M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${rx * 2} 0a${rx} ${ry} 0 0 1 ${-rx * 2} 0M${tail}Z`, fill);
}
