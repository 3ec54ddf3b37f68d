// The blue Costumes, which zap.
import {
  BLUE,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  ICE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, burst, cloud, flames, sparkles, star } from "../../composer/effects.ts";
import { placeFigure } from "../../composer/figure.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import { bubble } from "../../composer/props.ts";
import {
  at,
  box,
  clipped,
  disc,
  flat,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  times,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { LOOK, pupil, SQUAD } from "../kit/cast.ts";
import {
  blaster,
  circle,
  dashes,
  dot,
  onBurst,
  puff,
  shine,
  spokes,
  withHeavyOutline,
} from "../kit/marks.ts";
import { SKY, TONE } from "../kit/palette.ts";
import { volcano } from "../kit/scenery.ts";

const item = (...parts: string[]) => onBurst(TONE.blue, ...parts);

const SOCK = "M-24-72H22V6L50 28Q68 52 44 66Q30 70 14 60L-18 36Q-28 26-24 6Z";
const sock = (fill: string): string =>
  withHeavyOutline(
    shape(SOCK, WHITE),
    clipped(SOCK, line("M-30-42H30M-30-18H30", 12, fill), disc(-26, 28, 22, fill), disc(54, 58, 27, fill)),
    line(SOCK, 2.4),
    box(-27, -78, 52, 18, fill, 4),
  );

const mitten = withHeavyOutline(
  shape("M-28 40C-42 0-42-64-2-64C28-64 32-34 30-16Q50-38 58-18Q56 8 28 40Z", RED),
  box(-33, 36, 66, 26, WHITE, 7),
  line("M-20 40v18M-7 40v18M7 40v18M20 40v18", 1.5),
  tube("M-17-30V0a14 14 0 0 0 28 0V-30", 10, YELLOW),
  box(-24, -38, 14, 13, SILVER),
  box(4, -38, 14, 13, SILVER),
);

export const blueCostumes = {
  "laser-pointer": item(
    line("M-14-28 84 58", 10, "#ff616180"),
    line("M-14-28 84 58", 4, RED),
    burst(84, 58, 24, RED, WHITE),
    at(
      -44,
      -50,
      1,
      41,
      withHeavyOutline(
        box(28, -11, 20, 22, GOLD),
        box(-48, -16, 82, 32, COAL, 9),
        box(0, -22, 18, 8, RED),
        box(-34, -16, 9, 32, GOLD),
        shine("M-16-7H24"),
      ),
    ),
    emoji("cat", -36, 46, -104, 6),
    soundWord("!", 44, -30, 34, 14),
  ),
  "jet-backpack": item(
    flames([-66, 44, 0.75, 180], [66, 44, 0.75, 180]),
    withHeavyOutline(
      mirrored(
        shape("M54 28H78L86 48H46Z", COAL),
        box(46, -44, 40, 76, SILVER, 6),
        shape("M46-42Q48-68 66-80Q84-68 86-42Z", RED),
        shine("M76-32v50"),
      ),
      at(4, -66, 1, 10, box(-24, -22, 48, 50, GREEN), box(-14, -14, 28, 10, CREAM)),
      shape("M-50 46V-18Q-50-58 0-58T50-18V46Q50 60 36 60H-36Q-50 60-50 46Z", ORANGE),
      box(-35, 4, 70, 44, YELLOW, 9),
      line("M-35 18H35M20 18v11"),
      dashes("M-38-14Q-36-46 0-46T38-14", 2.5, INK, "2 5"),
      star(0, -18, 13, WHITE),
    ),
  ),
  "spare-battery": item(
    tube("M40 60C110 100 120 30 88 6", 5, WHITE),
    at(
      -22,
      0,
      1,
      -12,
      withHeavyOutline(
        box(-17, -88, 34, 16, SILVER, 4),
        box(-48, -76, 96, 156, COAL, 14),
        times(4, (i) => box(-36, i * 34 - 63, 72, 28, LIME, 5)),
      ),
      bolt(0, 0, 1.4, 8),
    ),
    at(
      82,
      -28,
      1,
      12,
      withHeavyOutline(box(-23, -40, 46, 80, PINK, 8), box(-17, -32, 34, 60, WHITE)),
      box(-9, -18, 18, 34, WHITE),
      flat("M-8 10H8v5H-8Z", RED),
      line("M-3-21H3", 3),
    ),
  ),
  "static-socks": item(
    at(0, 76, 1, 0, withHeavyOutline(oval(0, 0, 112, 17, PURPLE))),
    at(-48, 0, -1, 6, sock(RED)),
    at(46, 2, 1, -6, sock(GREEN)),
    bolt(0, -14, 0.9, 0),
    bolt(-102, -20, 0.7, -30),
    bolt(100, -24, 0.7, 30),
    sparkles([-96, 40], [0, 48]),
  ),
  "tractor-beam": item(
    shape("M-20-52H20L80 92Q0 112-80 92Z", "#c9ff8a"),
    line("M-34-18Q0-6 34-18M-50 22Q0 38 50 22M-66 62Q0 82 66 62", 4, WHITE),
    shape("M-12 0 0-44 16 0Z", RED),
    placeFigure(pupil(LOOK.curly, RED), 0, 24, 0.56, 8, {
      arms: ["shrug", "wave"],
      legs: "leap",
      mood: "shock",
    }),
    withHeavyOutline(
      shape("M-28-72a28 24 0 0 1 56 0Z", ICE),
      oval(0, -62, 74, 19, PURPLE),
      times(5, (i) => disc(i * 26 - 52, -58 - Math.abs(i - 2) * 2, 5, YELLOW)),
    ),
  ),
  "freeze-ray": item(
    at(
      78,
      -22,
      1,
      0,
      withHeavyOutline(shape("M-20 0-4-26 0-62 18-34 42-50 36-16 54 0 34 14 40 50 16 32 0 60-4 24Z", ICE)),
      line(spokes(18, 0, 0, 22, 6), 4, WHITE),
    ),
    at(
      -30,
      10,
      1.12,
      -8,
      withHeavyOutline(blaster(WHITE, BLUE), shape("M-10 7-4 32 2 4 8 20 14-2Z", ICE)),
      line(spokes(-24, -18, 0, 15, 6), 3.5, SKY),
    ),
    sparkles([-70, -76], [30, 66, 1.2]),
  ),
  "force-bubble": item(
    disc(0, 0, 88, "#b79cff90"),
    line(circle(0, 0, 82), 7, ICE),
    placeFigure(SQUAD.runner, 0, 0, 0.7, 0, { arms: ["reach", "reach"], legs: "sit", mood: "smug" }),
    line(circle(0, 0, 88), 4),
    shine("M-68-24Q-58-58-24-68M66 30l-6 12", 7),
    emoji("pushpin", 108, -62, 54),
    at(-108, 56, 1, 0, bubble(14)),
    at(-112, -62, 1, 0, bubble(9)),
  ),
  "magnet-mittens": item(
    at(-58, 24, 1, -14, mitten),
    at(58, 24, -1, 14, mitten),
    emoji("paperclip", -82, -74, 40),
    emoji("key", 0, -66, 46, 20),
    emoji("spoon", 84, -76, 44),
    bolt(-42, -58, 0.34, 20),
    bolt(42, -58, 0.34, -20),
  ),
  "x-ray-specs": item(
    withHeavyOutline(
      mirrored(tube("M98-34 80-72Q70-82 62-66", 7, COAL)),
      box(-14, -36, 28, 14, COAL),
      mirrored(box(8, -54, 94, 80, COAL, 24), disc(55, -14, 33, WHITE)),
    ),
    mirrored(line(circle(55, -14, 26) + circle(55, -14, 14), 6, RED), dot(55, -14, 5, RED)),
    at(
      0,
      66,
      1,
      0,
      withHeavyOutline(box(-62, -26, 124, 52, NAVY, 10)),
      line("M-38 0H28M-20-12v24M-6-16v32M8-14v28M-50-12-38 0-50 12", 4, LIME),
      flat("M24-16Q46-12 54 0Q46 12 24 16Z", LIME),
      dot(36, -3, 3, NAVY),
    ),
    line("M-70 34l4 8M70 34l-4 8", 4, RED),
  ),
  "science-fair-volcano": item(
    unlined(cloud(-66, -66, 0.8), cloud(70, -70, 0.7)),
    at(0, 8, 1.12, 0, withHeavyOutline(volcano())),
    at(
      66,
      34,
      1,
      10,
      withHeavyOutline(
        shape("M-12 8-18 48-6 42 0 50 2 16 8 48 14 40 24 44 12 8Z", PURPLE),
        shape(puff(0, 0, 20, 20, 12), PURPLE),
        disc(0, 0, 14, WHITE),
      ),
      label("3", 0, 0, 16, INK),
    ),
    scatter(disc(0, 0, 6, ORANGE), [-76, -30], [-56, -6, 0.7], [78, -30]),
  ),
};
