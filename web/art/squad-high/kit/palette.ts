// Squad High uses lighter colours than Smash Masters.
import type { Hue } from "../../composer/colours.ts";

export const TONE = {
  yellow: ["#f0a010", "#ffc926", "#ffe45c", "#fffbd6"],
  blue: ["#1f6fdc", "#3d9cf5", "#7cc8ff", "#e2f6ff"],
  gray: ["#69728c", "#939db4", "#bfc7d8", "#f3f6fb"],
  orange: ["#e05512", "#ff8128", "#ffad57", "#ffeccb"],
  trendy: ["#e23a8e", "#ff6fb2", "#ff9ccb", "#ffe6f2"],
  geeky: ["#23963f", "#4cc455", "#86df6c", "#eaffc9"],
  edgy: ["#5a2bb5", "#8652e6", "#a97ff7", "#ebdcff"],
  artsy: ["#0a8d96", "#1cbfbf", "#62dfd4", "#dcfff6"],
  coral: ["#d93448", "#ff6161", "#ff9180", "#ffe9cf"],
  day: ["#3d9cf5", "#66c2ff", "#b0e6ff", "#fffbd6"],
  sunset: ["#f06a8a", "#ff9a7a", "#ffcf8a", "#fff6cf"],
  night: ["#1b1a55", "#2f2f8a", "#5a4fbf", "#fff3c2"],
} as const satisfies Record<string, Hue>;

export const MINT = "#b9f0d2";
export const BUTTER = "#ffeaa0";
export const PEACH = "#ffd0b0";
export const LILAC = "#d9c6ff";
export const SKY = "#66c2ff";
export const BRICK = "#e2634a";
export const GRASS = "#6fd25a";
export const SLATE = "#5b6288";
export const CHALKBOARD = "#1f6b57";
export const GINGER = "#e8651f";
export const COCOA = "#55301f";
export const ORCHID = "#b455e0";
