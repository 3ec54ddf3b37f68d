// The big drawings that a single Story needs, each centred on the origin.
import { COAL, CREAM, GREEN, LIME, PINK, PURPLE, SKIN, WHITE, WINE, YELLOW } from "../../composer/colours.ts";
import { eyes, mouth } from "../../composer/face.ts";
import { at, disc, flat, line, mirrored, scatter, shade, shape, solid, tube } from "../../composer/svg.ts";

const HIDE = "#6f93b8";

export const DINOSHARK = [
  solid("M-20-44Q-30-82-58-86Q-48-60-56-30Z", HIDE),
  tube("M-44 40-56 70-46 92H-30", 18, "#2a8f45"),
  shape("M20-24H84L70 30 10 24Z", WINE),
  solid(
    "M-70-20Q-20-70 50-58Q92-50 100-26Q50-26 16 0Q40 24 80 22Q60 54 0 56Q-70 60-112 14L-136 30Q-128 0-142-36L-108-8Z",
    HIDE,
  ),
  flat("M-90 30Q-20 40 12 8Q40 26 80 22Q60 54 0 56Q-56 58-90 30Z", WHITE),
  shape(
    "M92-26 84-10 78-24 68-6 62-20 52-2 47-15 38 2 34-10Q60-26 92-26ZM76 22 72 8 64 21 56 6 50 19 42 6 36 14Q54 23 76 22Z",
    WHITE,
  ),
  shape("M28-46 52-36Q34-24 28-46Z", YELLOW),
  line("M24-49 54-37M41-39v4", 4),
  line("M-8-26q-6 12 0 24M-19-24q-6 11 0 22M-30-22q-5 10 0 20"),
  tube("M-14 44 6 68-4 94H16", 20, GREEN),
  tube("M24 42 42 56l8-4m-8 4 4 8", 6, GREEN),
].join("");

export const GLOBULUS = [
  mirrored(solid("M50-40 84-84 88-20 66 0Z", PURPLE)),
  solid("M-110 130C-120 70-80 60-78 0C-76-100 76-100 78 0C80 60 120 70 110 130Z", PINK),
  shade("M-110 130C-120 70-80 60-78 0Q-76-40-50-60Q-70 40-70 130Z"),
  shape("M-68-36C-46-92 46-92 68-36Q0-58-68-36Z", PURPLE),
  at(0, -22, 2.3, 0, eyes("grit")),
  shape("M-54 6Q0-8 54 6Q56 78 0 78T-54 6Z", WINE),
  shape("M-48 5-38 22-29 1-18 18-9-1H9L18 18 29 1 38 22 48 5Q0-8-48 5Z", WHITE),
].join("");

const TENTACLE =
  tube("M0 0C50 10 30-50 66-56S92-14 74-22", 15, GREEN) +
  line("M18 4h0M33-8h0M41-26h0M49-46h0M68-57h0M84-44h0", 5, LIME);

export const SHUB = [
  mirrored(scatter(TENTACLE, [40, 20, 1.1, -10], [34, 60, 1.1, 40], [14, 50, 0.8, 90])),
  solid("M-56 30C-90-90 90-90 56 30Q40 66 0 66T-56 30Z", GREEN),
  shade("M-56 30Q-74-30-36-52Q-56 10-20 64Q-46 56-56 30Z"),
  scatter(
    disc(0, 0, 12, YELLOW) + line("M0-6V6", 4),
    [0, -12, 1.7],
    [-36, -2],
    [36, -2],
    [-26, -34, 0.7],
    [26, -34, 0.7],
  ),
  line("M-24-34 0-24 24-34", 5),
  at(0, -6, 2.6, 0, mouth("yell")),
  shape("M-26-56C-28-94 28-94 26-56L40-58Q0-40-40-58Z", COAL),
].join("");

export const GIANT_FOOT = [
  solid("M30-140H104Q96-60 110-20Q118 20 80 20H-70Q-102 18-98-6Q-92-22-70-20Q20-40 30-80Z", SKIN.tan),
  shade("M84-140H104Q96-60 110-20Q118 20 80 20H-40Q100 10 86-40Z"),
  scatter(
    shape("M14-12C-18-20-22 14-2 14H14", SKIN.tan) + shape("M-10-5Q-2-10 2-3Q-4 3-11 1Z", CREAM),
    [-84, -4, 1.5],
    [-62, 6, 1.1],
    [-42, 10],
    [-24, 13, 0.85],
    [-8, 15, 0.7],
  ),
  line("M62-34q10 10 18-2M44-90l-6-6M64-80l-4-8M56-108l-6-6"),
].join("");
