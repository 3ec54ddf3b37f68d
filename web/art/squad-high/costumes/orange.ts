// The orange Costumes, which investigate.
import { dots } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  ICE,
  INK,
  LIME,
  NAVY,
  OLIVE,
  PINK,
  RED,
  SILVER,
  SKIN,
  TAN,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { balloon, ripples } from "../../composer/effects.ts";
import { eyes } from "../../composer/face.ts";
import { placeFigure } from "../../composer/figure.ts";
import { fedora } from "../../composer/hats.ts";
import { emoji } from "../../composer/icons.ts";
import { label } from "../../composer/lettering.ts";
import {
  at,
  box,
  clipped,
  disc,
  enlarged,
  flat,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  tube,
} from "../../composer/svg.ts";
import { robber, SQUAD } from "../kit/cast.ts";
import {
  circle,
  dashes,
  dot,
  drone,
  grid,
  heart,
  onBurst,
  page,
  puff,
  shine,
  withHeavyOutline,
} from "../kit/marks.ts";
import { BUTTER, CHALKBOARD, COCOA, LILAC, MINT, PEACH, SKY, SLATE, TONE } from "../kit/palette.ts";

const item = (...parts: string[]) => onBurst(TONE.orange, ...parts);

const lens = (inside = ""): string =>
  withHeavyOutline(tube("M22 22 52 52", 11, COCOA), disc(0, 0, 33, GOLD), disc(0, 0, 26, ICE)) +
  inside +
  shine("M-19-6q3-10 13-13", 3);
const WHORL = line("M-14 10C-22-22 20-24 15 8M-7 15C-14-14 12-14 8 14M0-2V16", 2.2, COCOA);
const CROWN = "M-70 22C-74-86 74-86 70 22Q0 40-70 22Z";
const PELLET = withHeavyOutline(
  disc(0, 0, 24, COAL),
  shape("M-24-3Q0 7 24-3V4Q0 14-24 4Z", YELLOW),
  box(-6, -30, 12, 8, SILVER),
  shine("M-14-10q3-6 9-7", 3),
);
const peek = (y: number): string =>
  at(0, y, 1, 0, oval(0, 0, 19, 10, INK), mirrored(dot(7, 0, 5, WHITE)), line("M-5 0h0M9 0h0", 4.5));

export const orangeCostumes = {
  "nightvision-goggles": item(
    withHeavyOutline(
      tube("M-92 0C-110-70 110-70 92 0", 15, COAL),
      tube("M0-30V-72", 14, COAL),
      box(-92, -30, 184, 66, OLIVE, 22),
      mirrored(disc(48, 16, 46, COAL), disc(48, 16, 35, LIME)),
      disc(0, -30, 14, COAL),
      disc(0, -30, 7, RED),
    ),
    mirrored(dot(48, 16, 34, dots(GREEN, 1.6)), shine("M24 6q4-12 16-15")),
    line("M-48-14v60M-78 16h60", 1.5, CHALKBOARD),
    line(circle(-48, 16, 15), 2, CHALKBOARD),
    clipped(circle(48, 16, 34), at(48, 22, 0.8, 0, robber.head("shock").replaceAll(SKIN.fair, MINT))),
  ),
  "forensics-kit": item(
    withHeavyOutline(
      tube("M-40-66V-82H10V-66", 6, COAL),
      box(-96, -68, 160, 86, SILVER, 9),
      box(-87, -59, 142, 72, NAVY, 5),
    ),
    withHeavyOutline(
      box(-78, -30, 42, 56, BROWN, 4),
      box(-81, -37, 48, 10, GOLD),
      oval(-57, -4, 13, 10, CREAM),
    ),
    tube("M-12 20-16-18", 5, RED),
    shape("M-22-18C-44-56 6-58-10-18Z", CREAM),
    tube(circle(22, 2, 17), 8, BUTTER),
    withHeavyOutline(box(-100, 16, 168, 58, SILVER, 8), box(-100, 34, 168, 18, YELLOW, 0)),
    line("M-84 50l10-14M-56 50l10-14M-28 50l10-14M0 50l10-14M28 50l10-14", 5),
    at(62, 6, 1.15, 16, lens(WHORL)),
  ),
  deerstalker: item(
    withHeavyOutline(mirrored(shape("M58-2Q100 14 114 40Q70 48 30 26Z", BROWN)), shape(CROWN, TAN)),
    clipped(CROWN, line(grid(-77, -70, 7, 5, 22), 6, "#8d523066"), line(grid(-66, -59, 7, 5, 22), 1.3, RED)),
    line(CROWN, 3),
    withHeavyOutline(
      shape("M-34 30Q-34-30 0-50Q34-30 34 30Q0 34-34 30Z", "#c48a45"),
      mirrored(tube("M0-58C30-96 48-56 0-58", 4, COCOA)),
    ),
    dashes("M-25 22Q-24-22 0-38Q24-22 25 22", 2, CREAM),
    at(34, 52, 0.9, -24, lens()),
  ),
  "selfie-drone": item(
    line("M-16 0v24M16 0v24", 3),
    enlarged(0, -42, 2.2, -5, withHeavyOutline(drone(PINK))),
    at(
      0,
      50,
      1,
      -5,
      withHeavyOutline(box(-58, -36, 116, 72, COAL, 10)),
      box(-49, -29, 98, 58, SKY),
      clipped("M-48-28h96v56h-96Z", placeFigure(SQUAD.flyer, 0, 32, 0.8, 0, { arms: ["down", "wave"] })),
    ),
    scatter(heart(), [88, 30, 1.3, 14], [-88, 40, 1.1, -14], [100, 68, 0.8]),
  ),
  "police-scanner": item(
    ripples(-46, -72, 2, 180),
    at(
      -18,
      8,
      1,
      -8,
      withHeavyOutline(
        box(-36, -100, 11, 56, COAL, 5),
        shape("M4-50v-8a14 14 0 0 1 28 0v8Z", RED),
        box(-46, -52, 92, 136, NAVY, 14),
        box(-34, -40, 68, 36, LIME, 4),
        disc(-20, 12, 8, RED),
        disc(2, 12, 8, YELLOW),
        disc(24, 12, 8, SKY),
      ),
      line("M-28-22h10l5-11 8 22 8-22 6 11H28", 2.5),
      line("M-28 36H28M-28 47H28M-28 58H28M-28 69H28", 4, SILVER),
    ),
    balloon(82, -22, 42, 38, [34, 34]),
    emoji("hamburger", 82, -24, 52),
  ),
  "smoke-pellets": item(
    withHeavyOutline(
      shape(puff(-52, -8, 40, 32, 8), LILAC),
      shape(puff(54, -12, 42, 34, 9), LILAC),
      shape(puff(0, -36, 54, 42, 10), "#efe8ff"),
    ),
    at(0, -38, 1.5, 0, eyes("smug")),
    line("M-76-4q8-12 18-2M60-20q14-4 16 10", 2),
    scatter(PELLET, [-58, 54, 1, -20], [60, 54, 0.95, 24], [0, 56, 1.3]),
  ),
  "false-moustache": item(
    line("M-100 22C-130-20-90-40-76-38M100 22C130-20 90-40 76-38", 2),
    mirrored(
      tube(circle(40, -36, 32), 7, COAL),
      shine("M22-42q4-12 16-14"),
      withHeavyOutline(shape("M12-74Q40-98 76-72Q44-78 12-66Z", COCOA)),
    ),
    tube("M-8-40H8", 6, COAL),
    withHeavyOutline(
      mirrored(
        shape("M0 18Q28-2 56 26Q84 48 90 20Q86 8 96 6Q118 30 92 62Q44 92 0 48Z", COCOA),
        line("M14 32Q40 62 76 58M28 24Q46 46 64 48", 2, TAN),
      ),
      shape("M-8-32H8Q14-8 24 8Q24 26 0 26T-24 8Q-14-8-8-32Z", PEACH),
    ),
  ),
  "black-light": item(
    shape("M-76-38H76L118 88H-118Z", "#4b23a8"),
    flat("M-76-38H76L96 22H-96Z", dots(LILAC, 1.4)),
    scatter(
      shape(puff(0, 0, 15, 11, 7), LIME) + disc(22, -10, 3.5, LIME),
      [-70, 60],
      [74, 64, 0.9, 120],
      [54, 8, 0.6],
    ),
    at(-46, 12, 1, -20, WHORL.replace(COCOA, LIME)),
    at(
      0,
      42,
      1,
      14,
      shape("M-14-34H12V6L28 18Q34 36 14 34L-14 16Z", ICE),
      line("M-10-24H8M-10-15H8", 4, PINK),
    ),
    withHeavyOutline(
      box(-92, -78, 184, 44, COAL, 12),
      box(-76, -62, 152, 22, "#c58bff", 11),
      box(50, -86, 22, 8, RED),
    ),
    line("M-64-51H64", 6, WHITE),
  ),
  "trench-coat": item(
    mirrored(withHeavyOutline(box(10, 84, 32, 13, RED, 6))),
    oval(0, -58, 22, 18, INK),
    at(0, -59, 1, 0, mirrored(dot(8, 0, 5.5, WHITE), dot(7, 0, 2.4, INK))),
    withHeavyOutline(
      mirrored(shape("M30-46Q62-44 76 30L54 36 36-10Z", TAN)),
      shape("M-38-46H38L36 22 56 86H-56L-36 22Z", TAN),
      mirrored(shape("M0-16 20-62 42-44 28-36 34-26Z", BUTTER)),
      box(-38, 20, 76, 11, BROWN),
      box(-8, 17, 16, 17, GOLD),
    ),
    line("M0-16V16M0 34V86M-26-4h0M26-4h0", 2.4),
    peek(2),
    peek(58),
    at(-1, -52, 1.1, -3, fedora(BROWN, COAL)),
  ),
  "red-string": item(
    withHeavyOutline(box(-104, -80, 208, 150, BROWN, 4), box(-95, -71, 190, 132, TAN)),
    at(-66, -36, 1.2, -8, page()),
    at(66, -38, 1, 8, box(-20, -22, 40, 46, WHITE), emoji("duck", 0, 2, 30)),
    at(-60, 32, 1, 6, box(-20, -20, 40, 40, YELLOW), emoji("pizza", 0, 4, 28)),
    at(
      2,
      -6,
      1,
      -4,
      box(-26, -30, 52, 62, WHITE),
      box(-20, -24, 40, 42, SLATE),
      label("?", 0, -2, 26, WHITE),
    ),
    line("M-68-56 0-36 68-58 40 44-60 14-68-56M0-36-60 14M0-36 70 40", 3.5, RED),
    scatter(disc(0, 0, 5, BLUE), [-68, -56], [0, -36], [68, -58], [-60, 14], [40, 44]),
    withHeavyOutline(disc(78, 54, 30, RED)),
    line(
      "M54 38Q84 40 100 72M49 52Q74 54 88 82M54 70Q66 70 72 83M76 42 88 27M88 52l13-15M96 62l11-12",
      2,
      WINE,
    ),
  ),
};
