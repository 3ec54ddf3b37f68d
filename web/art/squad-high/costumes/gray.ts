// The gray Costumes, which protect.
import {
  BLUE,
  BROWN,
  COAL,
  GOLD,
  GREEN,
  GREY,
  ICE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PURPLE,
  RED,
  SILVER,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, burst, sparkles, star } from "../../composer/effects.ts";
import { placeFigure } from "../../composer/figure.ts";
import { emoji } from "../../composer/icons.ts";
import {
  at,
  box,
  clipped,
  disc,
  group,
  line,
  mirrored,
  oval,
  scatter,
  shade,
  shape,
  tube,
} from "../../composer/svg.ts";
import { LOOK, pupil } from "../kit/cast.ts";
import { circle, dashes, grid, onBurst, puff, shine, spokes, withHeavyOutline } from "../kit/marks.ts";
import { BRICK, SKY, TONE } from "../kit/palette.ts";

const item = (...parts: string[]) => onBurst(TONE.gray, ...parts);

const VEST =
  "M-24-76Q0-54 24-76L62-66 94-22 66-4 52-22Q44 30 50 76Q0 90-50 76Q-44 30-52-22L-66-4-94-22-62-66Z";
const CAPE = "M-26-62H26Q60 0 108 52Q80 50 66 78Q36 62 10 84Q-20 62-50 80Q-64 54-98 60Q-54 0-26-62Z";
const NET = "M-100-4Q0-40 100-4Q70 74 0 74T-100-4Z";

const tray = (fill: string): string =>
  withHeavyOutline(box(-46, -34, 92, 68, fill, 9)) +
  group(
    'fill-opacity=".2"',
    box(-38, -26, 22, 20, INK, 5),
    box(-11, -26, 22, 20, INK, 5),
    box(16, -26, 22, 20, INK, 5),
    box(-38, 0, 48, 26, INK, 5),
    disc(27, 13, 12, INK),
  );

export const grayCostumes = {
  "fiber-mesh-armor": item(
    withHeavyOutline(shape(VEST, NAVY)),
    clipped(VEST, at(0, 0, 1, 45, line(grid(-120, -120, 20, 20, 12), 1.6, SKY))),
    withHeavyOutline(
      mirrored(shape("M36-76Q82-76 92-36Q54-32 36-76Z", SILVER)),
      shape("M0-36 32-26Q32 16 0 32Q-32 16-32-26Z", YELLOW),
      box(-52, 58, 104, 16, SILVER, 5),
    ),
    star(0, -4, 18, RED),
    scatter(
      disc(0, 0, 12, ICE) + shine("M-6-2q1-4 5-5", 2.5),
      [86, 40, 1.3],
      [106, 8, 0.8],
      [-84, 50],
      [-102, 24, 0.7],
    ),
  ),
  "bin-lid-shield": item(
    withHeavyOutline(
      disc(0, 0, 86, SILVER),
      disc(0, 0, 74, RED),
      disc(0, 0, 58, SILVER),
      line(spokes(0, 0, 40, 54, 16), 2),
      disc(0, 0, 36, BLUE),
      tube("M-24 8V-8H24V8", 8, SILVER),
    ),
    shade("M60-60A86 86 0 0 1-60 60Q60 50 60-60Z"),
    shine("M-62-24Q-52-52-24-62", 6),
    emoji("banana", 60, -66, 62, 70),
    burst(-84, 44, 28),
  ),
  "grappling-hook": item(
    tube("M-30 42C-70 100-120 60-92 30S-60 90 10 82 80 60 110 84", 7, TAN),
    at(
      14,
      -12,
      1,
      38,
      withHeavyOutline(
        mirrored(tube("M0-58Q62-70 56-8", 11, RED), shape("M42-14 54 20 72-12Z", SILVER)),
        box(-8, -66, 16, 122, SILVER, 6),
        shape("M-13-60 0-90 13-60Z", SILVER),
        box(-12, 14, 24, 30, COAL, 4),
      ),
      tube(circle(0, 66, 11), 5, GOLD),
    ),
    sparkles([96, -64, 1.3]),
  ),
  "duct-tape": item(
    withHeavyOutline(
      shape("M-20 38H104l-8 9 10 8-10 9 8 10H-20Z", SILVER),
      oval(-2, -2, 70, 76, GREY),
      oval(-30, -2, 66, 76, SILVER),
      oval(-30, -2, 41, 49, TAN),
      shape("M-18-48A41 49 0 0 1-18 45Q-56 0-18-48Z", WHITE),
    ),
    shine("M-84-24Q-76-56-48-68M30-52Q54-30 56 0M52 62H86"),
    at(
      88,
      -54,
      1,
      0,
      withHeavyOutline(shape("M-24-26H24L30 26 12 20 0 30-12 20-30 26Z", RED)),
      ...[40, -40].map((turn) => at(0, 0, 1, turn, box(-26, -6, 52, 12, SILVER, 0))),
    ),
  ),
  "safety-net": item(
    mirrored(tube("M98-4 108 84", 8, YELLOW)),
    shape(NET, "#ffffff90"),
    clipped(NET, at(0, 0, 1, 45, line(grid(-112, -112, 14, 14, 16), 2.2, NAVY))),
    tube("M-100-4Q0-40 100-4", 8, RED),
    placeFigure(pupil(LOOK.ginger, GREEN), 0, -42, 0.62, -14, {
      arms: ["cheer", "cheer"],
      legs: "leap",
      mood: "shock",
    }),
    tube("M-100-4Q0 40 100-4", 9, RED),
    group('stroke-linecap="butt"', dashes("M-100-4Q0 40 100-4", 9, WHITE, "14 14")),
  ),
  "quick-set-foam": item(
    withHeavyOutline(
      shape("M-24 26H116V80H92a16 22 0 0 0-32 0H34a16 22 0 0 0-32 0H-24Z", BRICK),
      box(-28, 16, 148, 12, SILVER),
    ),
    withHeavyOutline(
      shape(puff(48, 14, 36, 28, 9) + puff(16, 0, 14, 12, 6) + puff(82, 2, 16, 13, 6), WHITE),
      shape(puff(48, -24, 22, 16, 7), WHITE),
    ),
    line("M30 22q8 10 18 2M56 4q10-2 12 8", 2, GREY),
    tube("M-40-62Q16-88 44-40", 9, WHITE),
    at(
      -62,
      10,
      1,
      8,
      withHeavyOutline(
        box(-9, -80, 22, 18, RED),
        shape("M-32-44Q0-84 32-44Z", SILVER),
        box(-32, -46, 64, 118, TEAL, 7),
        box(-32, -18, 64, 56, YELLOW, 0),
        shape(puff(0, 10, 17, 13, 7), WHITE),
        shine("M-22-38v12M-22 46v16"),
      ),
    ),
    sparkles([98, -40]),
  ),
  "mirror-cape": item(
    withHeavyOutline(shape(CAPE, ICE)),
    clipped(
      CAPE,
      line("M-100 60 40-80M-20 90 90-20", 18, WHITE),
      line("M-70 62 50-58M14 86 90 10", 5, WHITE),
      shade("M-14-60-50 80-26 72ZM10-60 66 78 40 72Z"),
    ),
    line(CAPE, 3),
    withHeavyOutline(shape("M-26-54-46-88Q0-72 46-88L26-54Z", PURPLE), disc(0, -54, 10, GOLD)),
    tube("M-124-52-28 12-118 34", 5, RED),
    burst(-28, 12, 20),
    sparkles([70, -30, 1.5], [92, 0]),
  ),
  "bike-helmet": item(
    tube("M-56 14-6 72 44 14M-6 72l14 14", 5, COAL),
    at(-6, 72, 1, 0, box(-10, -7, 20, 14, YELLOW)),
    withHeavyOutline(
      shape("M60-6 108 14Q84 26 50 20Z", COAL),
      shape("M-104 6Q-84-14-78-36C-40-96 78-90 86 12Q0 34-104 6Z", RED),
      shape("M-104 6Q0 16 85-2L86 14Q0 40-96 18Z", WHITE),
    ),
    tube("M-54-32Q-44-46-26-52M-6-56Q16-58 32-50M50-38l12 18", 7, COAL),
    bolt(-6, -16, 0.7, 70),
    sparkles([84, -60, 1.3]),
  ),
  "crash-umbrella": item(
    at(
      -6,
      6,
      1,
      -12,
      tube("M0-76V66q0 20-18 20t-16-16", 7, BROWN),
      withHeavyOutline(
        shape("M-98 8C-90-88 90-88 98 8Q74-10 50 8Q24-10 0 8Q-24-10-50 8Q-74-10-98 8Z", RED),
        shape("M0-64Q-46-50-50 8Q-24-10 0 8Q24-10 50 8Q46-50 0-64Z", YELLOW),
        line("M0-64V8"),
      ),
      line("M-80-10h0M-62-34h0M80-10h0M62-34h0M-24-14h0M24-14h0", 5),
    ),
    burst(52, -56, 26, WHITE, YELLOW),
    scatter(withHeavyOutline(box(-20, -11, 40, 22, BRICK)), [84, -74, 1, 30], [-94, -62, 0.8, -30]),
  ),
  "lunch-tray-plating": item(
    mirrored(tube("M30-40Q28-84 50-70", 8, BROWN), at(82, -44, 0.58, 36, tray(ORANGE))),
    at(0, 60, 0.8, 0, tray(YELLOW)),
    at(0, -10, 1.35, 0, tray(TEAL)),
    shape(puff(-18, 8, 20, 9, 8), BROWN),
    scatter(disc(0, 0, 4, LIME), [-41, -28], [-32, -30], [-37, -37]),
    emoji("fork-and-knife", 96, 44, 52, 14),
  ),
};
