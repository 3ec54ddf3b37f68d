// How the Gadget Characters look, in any pose.

import {
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  ICE,
  INK,
  NAVY,
  OLIVE,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, star } from "../../composer/effects.ts";
import { domino, face, HAIR, MANE, moustache, SPECTACLES } from "../../composer/face.ts";
import type { Hero } from "../../composer/figure.ts";
import { campaignHat, goggles, headband, stetson, topHat } from "../../composer/hats.ts";
import { card, pip } from "../../composer/props.ts";
import {
  at,
  box,
  disc,
  line,
  mirrored,
  oval,
  scatter,
  shade,
  shape,
  solid,
  tube,
} from "../../composer/svg.ts";
import { badge, bowTie, chevron, highCollar, necktie, skirt } from "../../composer/wardrobe.ts";
import { horseHead, horseTail } from "./animals.ts";

export const queenOfDiamonds: Hero = {
  head: face({
    skin: SKIN.brown,
    soft: true,
    behind: MANE.long(INK),
    over:
      HAIR.fringe(INK) +
      solid("M-18-22-24-44-10-34 1-50 12-34 26-44 20-22Q0-27-18-22Z", YELLOW) +
      at(1, -33, 0.6, 0, pip(RED)),
  }),
  build: "lithe",
  suit: WHITE,
  trim: RED,
  cape: RED,
  behind: highCollar(ICE),
  outfit: skirt(WHITE) + scatter(pip(RED), [-20, 84], [0, 76], [20, 84]),
  emblem: shape("M0-15 12 1 0 18-12 1Z", RED),
};

export const elBow: Hero = {
  head: face({
    skin: GREEN,
    mask:
      at(2, 0, 1, 0, mirrored(shape("M2 2Q4-14 21-20Q22 10 2 4Z", RED))) +
      oval(2, 16, 14, 10, SKIN.tan) +
      shape("M2-27 7-19 2-11-3-19Z", YELLOW),
    over: at(0, 2, 0.8, 0, moustache(INK)),
  }),
  build: "hulk",
  suit: SKIN.tan,
  tights: GREEN,
  trunks: RED,
  trim: GREEN,
  cape: RED,
  behind: at(
    -26,
    -8,
    1,
    -24,
    scatter(line("M0 0V-40", 2.5) + shape("M0-30-5-36V-48L0-43 5-48V-36Z", YELLOW), [-6, 0, 1, -10], [5, 0]),
  ),
  outfit: tube("M-26-4 18 44", 5, BROWN),
};

const SAND = "#f2cb74";

export const sandsSheriff: Hero = {
  head: face({
    skin: SAND,
    mask: line("M-14 10h0M-10 20h0M17 20h0M-16 15h0", 1.6),
    over: moustache(WHITE) + stetson(BROWN, RED),
  }),
  build: "hero",
  suit: SAND,
  trim: BROWN,
  belt: BROWN,
  print: mirrored(shape("M11-14H44V48H8Z", BROWN)),
  outfit: shape("M-17-8H17L0 16Z", RED),
  emblem: star(19, 0, 10),
  lower:
    solid("M-17 48H17Q22 84 44 104Q70 114 82 136H-82Q-70 112-44 104Q-22 84-17 48Z", SAND) +
    shade("M-17 48Q-22 84-44 104Q-70 112-82 136H-44Q-10 100-8 48Z") +
    line("M4 70h0M14 88h0M-4 96h0M30 110h0M8 116h0M50 124h0M-20 120h0", 2.5),
};

export const powerWalker: Hero = {
  head: face({
    skin: SKIN.fair,
    soft: true,
    behind: at(0, 0, 0.85, 0, MANE.curls(WHITE)),
    over: HAIR.crop(WHITE) + headband(YELLOW) + SPECTACLES,
  }),
  build: "lithe",
  suit: PINK,
  trim: YELLOW,
  boots: WHITE,
  tights: PURPLE,
  cape: TEAL,
  belt: TEAL,
  print: chevron(WHITE),
  emblem: bolt(0, 2, 0.35, 10),
};

export const darkUnicorn: Hero = {
  head: horseHead(
    COAL,
    "#a7abc2",
    PURPLE,
    line("M-16-14Q-10-22 0-22", 2.5, GREY),
    solid("M2-24 24-60 14-21Z", YELLOW) + line("M8-32l8 2M14-42l5 2", 1.4),
  ),
  build: "hulk",
  suit: GREY,
  trim: COAL,
  trunks: COAL,
  cape: NAVY,
  behind: horseTail(PURPLE),
  emblem: oval(0, 0, 19, 13, YELLOW) + line("M-6-7C-14 10 14 10 6-7", 4),
};

export const nightPony: Hero = {
  head: horseHead("#c98a4b", CREAM, YELLOW, at(0, -6, 0.95, 0, domino(INK))),
  build: "weedy",
  suit: RED,
  sleeves: "#c98a4b",
  tights: "#c98a4b",
  trim: GREEN,
  trunks: GREEN,
  cape: YELLOW,
  belt: COAL,
  emblem: badge(INK, shape("M3-9A9 9 0 1 0 9 4Q-4 5 3-9Z", YELLOW)),
};

export const rageRanger: Hero = {
  head: face({ skin: "#ff9c85", soft: true, behind: MANE.long(RED), over: campaignHat(TAN, BROWN) }),
  build: "hero",
  suit: TAN,
  sleeves: "#ff9c85",
  trim: BROWN,
  tights: OLIVE,
  belt: BROWN,
  print: necktie(GREEN) + mirrored(box(11, 14, 13, 13, TAN)),
  emblem: star(18, -9, 6),
};

export const gamblinMan: Hero = {
  head: face({
    skin: SKIN.fair,
    mask: domino(COAL),
    over:
      at(0, 2, 0.85, 0, moustache(BROWN)) + at(14, -38, 0.45, 20, card(WHITE, pip(RED))) + topHat(COAL, RED),
  }),
  build: "hero",
  suit: WHITE,
  tights: COAL,
  trim: RED,
  cape: GREEN,
  belt: GOLD,
  print: shape("M-24-8 0 24 24-8 26 54H-26Z", RED) + line("M0 30h0M0 39h0", 4, YELLOW),
  outfit: bowTie(COAL),
};

export const thingamaBarb: Hero = {
  head: face({
    skin: SKIN.dark,
    soft: true,
    behind: mirrored(disc(24, -24, 15, COAL)),
    over: HAIR.crop(COAL) + goggles(ICE),
  }),
  build: "lithe",
  suit: WHITE,
  sleeves: SKIN.dark,
  tights: ORANGE,
  trim: YELLOW,
  boots: BROWN,
  belt: BROWN,
  behind: box(-30, -14, 60, 54, GREY, 8),
  print: shape("M-16-12h6V8H10V-12h6V54H-16Z", ORANGE),
  emblem: line("M0-2v20M-10 8H10M-7 1 7 15M7 1-7 15", 4) + disc(0, 8, 6, SILVER),
};
