// The yellow Costumes, which punch.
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
  NAVY,
  PINK,
  PURPLE,
  RED,
  SILVER,
  TAN,
  TEAL,
  WHITE,
} from "../../composer/colours.ts";
import { balloon, bolt, burst, sparkles, star } from "../../composer/effects.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import {
  at,
  box,
  disc,
  group,
  line,
  mirrored,
  oval,
  scatter,
  shade,
  shape,
  times,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { dashes, dot, onBurst, puff, shine, withHeavyOutline } from "../kit/marks.ts";
import { COCOA, SKY, SLATE, TONE } from "../kit/palette.ts";

const item = (...parts: string[]) => onBurst(TONE.yellow, ...parts);

const gauntlet = (fill: string, cuff: string): string =>
  withHeavyOutline(
    shape("M-28 28H28L40 76H-40Z", cuff),
    box(-40, -36, 80, 72, fill, 22),
    shade("M22-10H40V14Q40 36 14 36Q28 20 22-10Z"),
    times(4, (i) => box(i * 21 - 42, Math.abs(i - 1.5) * 4 - 58, 21, 50, fill, 10)),
    shape("M-47-4Q-48-16-34-14H4Q16-12 14-2T0 8H-14Q-12 22-28 28Q-48 18-47-4Z", fill),
    shine("M-33-44v12M-12-48v12M9-48v12M30-44v12", 3),
    bolt(0, 56, 0.38, 10),
  );

const BOOT = withHeavyOutline(
  tube("M-26 30l30 7-32 8 32 8-32 8 30 7", 4, SILVER),
  box(-34, 68, 46, 8, COAL, 4),
  shape("M-32-66H12L10-16Q50-12 50 16H-34Z", RED),
  shape("M26-11Q50-6 50 16H20Q18 0 26-11Z", WHITE),
  box(-37, 14, 90, 13, WHITE, 6),
  box(-37, -72, 54, 14, BLUE, 5),
  line("M0-46h10M0-35h10M0-24h10", 3, WHITE),
  star(-16, -20, 11),
);

const PAD = withHeavyOutline(
  box(-50, -38, 100, 18, COAL, 6),
  box(-50, 22, 100, 18, COAL, 6),
  shape("M-38-44Q0-72 38-44Q48 10 28 52Q0 68-28 52Q-48 10-38-44Z", NAVY),
  shape("M-27-34Q0-52 27-34Q34 8 19 38Q0 50-19 38Q-34 8-27-34Z", TEAL),
  star(0, 0, 18, WHITE),
  shine("M-20-28q8-7 18-8"),
);

export const yellowCostumes = {
  "power-gloves": item(
    at(-62, 6, -0.95, -14, gauntlet(RED, BLUE)),
    at(62, 6, 0.95, 14, gauntlet(RED, BLUE)),
    at(
      0,
      52,
      1,
      0,
      withHeavyOutline(
        box(-17, -34, 34, 10, ICE),
        box(-24, -26, 48, 60, LIME, 10),
        box(-24, -6, 48, 24, CREAM),
        tube("M-11 8Q0 10 11 3", 6, GREEN),
      ),
    ),
    line("M-8 6V-44M8 0V-36", 2.5),
    at(0, -72, 1, -18, withHeavyOutline(box(-22, -6, 44, 13, SILVER, 4))),
  ),
  "spring-heeled-boots": item(
    at(-70, 4, 1, -8, BOOT),
    at(44, -10, 1.05, 10, BOOT),
    line("M-102 88l-10 6M-46 86l10 8M-4 74l-6 10M18 80l-2 12M42 82l4 10", 3),
  ),
  "foam-finger": item(
    at(
      0,
      4,
      1,
      10,
      withHeavyOutline(
        box(-40, 56, 76, 32, WHITE, 4),
        shape(
          "M-44 62Q-58 40-72 6Q-66-14-48 0L-36 14V-80Q-18-104 0-80V-22Q12-36 22-20Q34-30 42-14Q58-20 58 2Q60 44 40 62Z",
          BLUE,
        ),
        shade("M44-14Q58-20 58 2Q60 44 40 62H26Q48 36 44-14Z"),
        line("M0-22v14M22-20v14M42-14v12M-38 72H34", 2.5),
        shine("M-27-76v44"),
      ),
      soundWord("1", 2, 26, 52, 0, WHITE),
    ),
    star(-80, -50, 15, RED),
    star(76, -52, 18, RED),
    star(96, 30, 11, WHITE),
  ),
  "knee-pads": item(
    shape("M-120 78-70 58-40 72 0 56 40 72 76 58 120 80 60 94H-60Z", SILVER),
    line("M0 70l-12 12 10 10M-60 70l-16 14M60 72l18 12", 2.5),
    at(-52, -2, 1.05, -10, PAD),
    at(52, -2, 1.05, 10, PAD),
    scatter(shape("M-7-4 3-8 8 3-3 7Z", GREY), [-112, 44], [114, 40], [0, -74, 0.8]),
  ),
  "gym-rope-lasso": item(
    ...["M-14-2C-110-10-100-80 6-76S110 0-14-2", "M-14-2C-70 30-50 70 0 56S50 20 22 28 10 86 70 70"].map(
      (d) => tube(d, 13, TAN) + group('stroke-linecap="butt"', dashes(d, 13, BROWN, "2.5 8")),
    ),
    withHeavyOutline(
      at(-16, 0, 1, -25, box(-16, -13, 32, 26, TAN, 9), line("M-5-12v24M5-12v24")),
      at(72, 70, 1, -14, shape("M8-7 30-14 24-4 34 0 24 5 30 14 8 7Z", TAN), box(-8, -10, 20, 20, RED)),
    ),
    line("M-104-60q-10 20 2 38M106-66q10 18 0 36", 3),
  ),
  "titan-belt": item(
    withHeavyOutline(
      shape("M-112-8Q0-46 112-8V20H-112Z", COCOA),
      shape("M-112-8Q0 20 112-8V40Q0 70-112 40Z", RED),
    ),
    dashes("M-106 2Q0 30 106 2M-106 33Q0 61 106 33", 2, CREAM),
    withHeavyOutline(
      mirrored(disc(80, 24, 13, GOLD)),
      shape(puff(0, 26, 52, 46, 14), GOLD),
      disc(0, 26, 37, BLUE),
    ),
    withHeavyOutline(box(-28, 22, 56, 8, SILVER), mirrored(box(13, 8, 12, 36, WHITE, 3))),
    emoji("classical-building", 0, -62, 74, -5),
    sparkles([-58, -6], [62, 68]),
  ),
  mouthguard: item(
    withHeavyOutline(
      shape("M-86-6Q-92-52-62-50Q-50-10 0-10T62-50Q92-52 86-6Z", NAVY),
      shape("M-88-22Q-60 14-8 12L0 20 8 12Q60 14 88-22V20Q70 72 0 72T-88 20Z", BLUE),
      shape("M-72 12Q-44 32 0 32T72 12V26Q54 60 0 60T-72 26Z", WHITE),
      line("M-52 24v20M-28 30v26M0 32v28M28 30v26M52 24v20"),
      shine("M-78-28q0-14 10-14M78-28q0-14-10-14"),
    ),
    balloon(6, -66, 48, 25, [0, -22]),
    label("MMF!", 8, -66, 21, INK),
  ),
  "hockey-stick": item(
    withHeavyOutline(
      shape("M66-94 84-84 8 58Q0 74-20 74H-86Q-104 58-88 42H-26Q-14 42-8 30Z", TAN),
      shape("M-72 42H-32V74H-72Z", WHITE),
      line("M-62 42l-4 32M-52 42l-4 32M-42 42l-4 32", 1.5),
      shape("M66-94 84-84 70-58 51-68Z", RED),
      shape("M33-38 53-26 40-2 19-14Z", BLUE),
      shape("M44 50v16c0 16 56 16 56 0V50Z", COAL),
      oval(72, 50, 28, 11, SLATE),
    ),
    burst(-52, -26, 44, RED, WHITE),
    label("2", -52, -26, 26, INK),
    line("M22 66h12M16 78h22", 3),
  ),
  "shock-knuckles": item(
    bolt(-82, -30, 1.1, -40, ICE),
    bolt(84, -34, 1.1, 40, ICE),
    bolt(-76, 46, 0.7, -100, ICE),
    bolt(78, 46, 0.7, 80, ICE),
    at(
      0,
      8,
      1.12,
      0,
      gauntlet(PURPLE, COAL),
      withHeavyOutline(
        box(-48, -44, 96, 20, SILVER, 7),
        times(4, (i) => disc(i * 22 - 33, -34, 8, SKY)),
      ),
    ),
    tube("M-36-44l4-34 14 12L-4-90 8-68 28-82 36-44", 3, ICE),
  ),
  "mascot-suit": item(
    withHeavyOutline(
      mirrored(tube("M44 58Q80 50 88 12", 24, GREY), disc(89, 6, 17, COAL), dot(89, 8, 7, PINK)),
      shape("M-56 124-54 48Q0 18 54 48L56 124Z", RED),
      mirrored(disc(50, -66, 19, COAL), dot(50, -66, 9, PINK)),
      shape("M0-82C60-82 70-30 74 4Q44 46 0 46T-74 4C-70-30-60-82 0-82Z", WHITE),
      mirrored(
        shape("M16-80 42-69Q62-20 40 8L12-4Z", COAL),
        oval(30, -30, 13, 16, WHITE),
        dot(27, -28, 7, INK),
        dot(25, -31, 2.5, WHITE),
      ),
      shape("M-30 14Q0 24 30 14Q24 40 0 40T-30 14Z", INK),
      oval(0, 2, 15, 10, INK),
    ),
    mirrored(unlined(oval(8, 29, 5, 4, WHITE)), dot(7, 29, 2, INK)),
    star(0, 76, 22),
  ),
};
