// Rooms and streets. A thing that stands on the ground has its origin at the middle of its foot.
import { dots, glow, ground, sky, solidBackdrop, starfield, vignette } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GREEN,
  GREY,
  type Hue,
  ICE,
  INK,
  NAVY,
  ORANGE,
  RED,
  SILVER,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { cloud } from "../../composer/effects.ts";
import {
  at,
  box,
  clipped,
  disc,
  flat,
  line,
  mirrored,
  polar,
  scatter,
  shade,
  shape,
  times,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { circle, dial, dot, grid, puff, spokes } from "./marks.ts";
import { BRICK, CHALKBOARD, GRASS, TONE } from "./palette.ts";

export const room = (wall: string, floor = TAN, y = 196): string =>
  solidBackdrop(wall) +
  glow("#ffffff70", 160, 105, 70) +
  vignette("#17122b1c") +
  box(-5, y - 9, 330, 10, WHITE) +
  ground(floor, y);

export const nightSky = (x = 262, y = 48, r = 18): string =>
  sky(TONE.night, x, y, 0) +
  starfield() +
  (r ? dot(x, y, r + 12, dots(CREAM, 1.2)) + disc(x, y, r, CREAM) : "");

export const daySky = (hue: Hue = TONE.day): string =>
  sky(hue, 160, 110, 56) + unlined(cloud(44, 52, 0.8), cloud(284, 38, 0.65));

export const blackboard = (x: number, y: number, width: number, height: number): string =>
  box(x, y, width, height, TAN) + box(x + 6, y + 6, width - 12, height - 12, CHALKBOARD);

export const counter = (fill: string, y = 192): string =>
  box(-5, y, 330, 60, fill) + shade(`M0 ${y + 12}H320V240H0Z`) + line(`M0 ${y + 12}H320`);

export const panes = (x: number, y: number, columns: number, rows: number, fill: string, step = 22): string =>
  shape(
    times(
      columns * rows,
      (i) => `M${x + (i % columns) * step} ${y + Math.floor(i / columns) * step}h13v14h-13Z`,
    ),
    fill,
  );

export const tree = (fill = GREEN): string =>
  box(-4, -26, 8, 26, BROWN) +
  shape(puff(0, -44, 22, 22, 8), fill) +
  shade("M-20-32Q0-22 20-34Q14-18 0-20T-20-32Z");

export const house = (wall: string, roof: string, glass = ICE): string =>
  box(14, -72, 10, 24, BRICK) +
  box(-32, -42, 64, 42, wall) +
  shape("M-40-40 0-72 40-40Z", roof) +
  box(-7, -26, 14, 26, roof) +
  panes(-26, -31, 2, 1, glass, 39);

export const streetLamp = (): string =>
  dot(0, -104, 26, dots(YELLOW, 1.8)) +
  tube("M0 0V-92", 3, COAL) +
  shape("M-6-92-10-112H10L6-92Z", YELLOW) +
  shape("M-13-112 0-121 13-112Z", COAL);

export const crate = (): string =>
  box(-30, -50, 60, 50, TAN) + box(-23, -43, 46, 36, "#c48a45", 0) + tube("M-21-9 21-41", 5, TAN);

export const awning = (x: number, y: number, count: number, fill: string): string =>
  times(count, (i) => shape(`M${x + i * 22} ${y}h22v20a11 9 0 0 1-22 0Z`, i % 2 ? WHITE : fill));

export const bunting = (y: number): string =>
  line(`M0 ${y}H320`, 1.5) +
  times(11, (i) => shape(`M${i * 30} ${y}h22l-11 20Z`, [RED, YELLOW, BLUE][i % 3] ?? RED));

export const lockers = (fill: string): string =>
  times(6, (i) =>
    scatter(box(0, 0, 54, 170, fill) + line("M14 16H40M14 23H40M14 30H40") + box(40, 78, 6, 18, SILVER), [
      i * 54 - 2,
      28,
    ]),
  );

/** 260 wide and 150 tall. */
export const school = (): string =>
  mirrored(box(36, -78, 94, 78, BRICK), box(34, -85, 100, 9, CREAM), panes(48, -66, 3, 2, ICE, 27)) +
  line("M0-128v-26") +
  shape("M0-154l24 7-24 7Z", YELLOW) +
  box(-40, -100, 80, 100, "#f27d5c") +
  shape("M-48-98 0-130 48-98Z", CREAM) +
  at(0, -78, 1, 0, dial(16, NAVY)) +
  shape("M-19 0V-34a19 19 0 0 1 38 0V0Z", BLUE) +
  line("M0 0V-52M-5-22v6M5-22v6") +
  box(-30, -4, 60, 7, SILVER);

export function bigWheel(rim: string): string {
  const car = (i: number) =>
    at(
      ...polar(0, 0, 62, i * 45),
      1,
      0,
      shape("M-11-4H11Q11 14 0 14T-11-4Z", [RED, YELLOW, TEAL, BLUE][i % 4] ?? RED),
    );
  return (
    tube(spokes(0, 0, 0, 62, 8), 2, WHITE) +
    tube(circle(0, 0, 62), 6, rim) +
    tube("M-34 90 0 0 34 90", 6, SILVER) +
    times(8, car) +
    disc(0, 0, 9, YELLOW)
  );
}

export const mirrorBall = (): string =>
  line("M0-20v-60") +
  disc(0, 0, 22, SILVER) +
  clipped(
    circle(0, 0, 22),
    flat("M-14-14h9v9h-9ZM4-5h9v9H4ZM-5 4h9v9h-9Z", WHITE),
    line(grid(-23, -23, 5, 5, 9), 1),
  );

export const robot = (fill: string): string =>
  mirrored(
    tube("M12-26V-4", 8, GREY),
    box(4, -8, 22, 9, fill, 4),
    tube("M24-68Q46-64 44-88", 6, GREY),
    tube("M36-100q-2 12 8 12t9-12", 3, fill),
  ) +
  box(-27, -76, 54, 52, fill, 7) +
  box(-16, -66, 32, 20, CREAM) +
  line("M-11-56h5l3-6 5 12 3-6h6", 1.8, RED) +
  line("M0-116v-12") +
  disc(0, -130, 4.5, RED) +
  box(-23, -116, 46, 38, SILVER, 8) +
  mirrored(disc(10, -102, 7, YELLOW), dot(10, -102, 2.6, INK)) +
  box(-12, -90, 24, 7, WHITE) +
  line("M-4-90v7M4-90v7", 1.3);

export const volcano = (): string =>
  shape("M-78 60Q-36 30-22-22H22Q36 30 78 60Z", BROWN) +
  shade("M-78 60Q-36 30-22-22H-10Q-18 36-42 60Z") +
  shape(
    "M-22-22Q-48-50-52-66Q-26-68-12-44Q-14-78 0-88Q16-76 12-44Q28-70 52-64Q46-46 22-22L30 4Q22 14 17 0Q12 36 4 4Q-4-4-8 14Q-16 22-18 2L-28 4Z",
    ORANGE,
  ) +
  flat("M-10-20-32-52-6-32 0-68 6-32 32-52 10-20Z", YELLOW) +
  box(-88, 58, 176, 12, GRASS);
