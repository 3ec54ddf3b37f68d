// How the Magic Characters look, in any pose.

import {
  BLUE,
  BROWN,
  COAL,
  GOLD,
  GREY,
  ICE,
  INK,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SILVER,
  SKIN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, star } from "../../composer/effects.ts";
import { beard, domino, eyes, face, features, HAIR, MANE, SPECTACLES } from "../../composer/face.ts";
import type { Hero } from "../../composer/figure.ts";
import { beret, fedora, pointedHat, tricorn } from "../../composer/hats.ts";
import { label } from "../../composer/lettering.ts";
import {
  at,
  box,
  disc,
  flat,
  line,
  mirrored,
  oval,
  scatter,
  shade,
  shape,
  solid,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { badge, bowTie, coat, highCollar, hoops, necktie, skirt, wisp } from "../../composer/wardrobe.ts";
import { horseTail } from "./animals.ts";

export const doctorWizard: Hero = {
  head: face({
    skin: SKIN.brown,
    mask: beard(SILVER, 46),
    over: pointedHat(BLUE, YELLOW) + star(-2, -44, 6) + disc(11, -23, 9, WHITE) + disc(11, -23, 3, GREY),
  }),
  build: "hero",
  suit: TEAL,
  sleeves: WHITE,
  trim: ICE,
  boots: BLUE,
  cape: RED,
  behind: highCollar(RED),
  outfit:
    coat(WHITE) +
    tube("M-16-4Q-24 26-14 32", 2, COAL) +
    disc(-13, 35, 5, SILVER) +
    line("M20 20v10M15 25h10", 3.5, RED),
};

const SPECTRE = "#b8ffe6";

export const ghostPirate: Hero = {
  head: face({
    skin: SPECTRE,
    mask: beard("#4fd9b4", 42),
    over: line("M-20-12 21 2") + oval(-7, -2, 7, 7, INK) + tricorn(COAL),
  }),
  build: "hero",
  suit: SPECTRE,
  sleeves: RED,
  trim: SPECTRE,
  belt: BROWN,
  lower: wisp(SPECTRE),
  print:
    hoops("#4fd9b4") + mirrored(shape("M11-14H44V54H14Z", RED), line("M18 10h0M18 22h0M17 34h0", 4, YELLOW)),
  claws: [tube("M4 0H14C16-16 34-12 30 4", 3.5, YELLOW) + shape("M-2-9Q12 0-2 9Z", GOLD), undefined],
};

export const helpCentaur: Hero = {
  head: face({
    skin: SKIN.tan,
    behind: MANE.tail(BROWN),
    over:
      HAIR.crop(BROWN) +
      tube("M-22-4C-26-38 22-38 23-10", 2.5, GREY) +
      line("M-21 6Q-20 22-8 21", 2.5) +
      disc(-8, 21, 2.5, RED) +
      oval(-22, 1, 6, 9, COAL),
  }),
  build: "hero",
  suit: ICE,
  trim: SKIN.tan,
  belt: COAL,
  print: necktie(RED) + box(13, 12, 13, 8, WHITE),
  lower:
    at(-70, 0, 0.9, 0, horseTail(COAL)) +
    tube("M-58 80-56 104-62 124M0 80-2 126", 10, "#7d4526") +
    tube("M-76 76-84 102-80 124M14 72 42 80 38 102", 11, "#c47a3c") +
    solid("M-17 48H17C34 84 10 96-14 94Q-40 98-66 92C-98 88-96 48-64 50Q-36 58-17 48Z", "#c47a3c") +
    shade("M-86 80Q-30 92 20 80Q10 98-14 94Q-70 102-86 80Z") +
    scatter(shape("M-7-5H7L9 6H-9Z", COAL), [-80, 128], [-63, 128], [-2, 130], [37, 106]),
};

export const ninjaNoir: Hero = {
  head: (mood) =>
    solid("M-20 0-44-2-38 8-46 20-18 10Z", RED) +
    solid("M-21-6C-22-31 22-31 22-6Q24 24 2 28Q-22 24-21-6Z", COAL) +
    box(-17, -10, 37, 17, "#e9e4ee", 7) +
    at(2, 0, 1, 0, eyes(mood)) +
    line("M-8 15q10 5 20 0", 1.4) +
    fedora(GREY, INK),
  build: "hero",
  suit: COAL,
  sleeves: "#a7abc2",
  trim: COAL,
  belt: RED,
  behind: at(0, 0, 0.75, 0, highCollar("#a7abc2")),
  print: necktie(RED),
  outfit: coat("#a7abc2"),
};

export const misterMcMimmic: Hero = {
  head: face({
    skin: WHITE,
    mask:
      flat("M-7-14-4-2-7 12-10-2ZM11-14 14-2 11 12 8-2Z", INK) +
      unlined(disc(-12, 11, 4, PINK), disc(17, 11, 3.5, PINK)),
    over: HAIR.crop(ORANGE) + beret(RED),
  }),
  build: "weedy",
  suit: WHITE,
  trim: WHITE,
  stripes: INK,
  tights: COAL,
  boots: RED,
  belt: "none",
  print: hoops(INK) + mirrored(line("M13-10 10 54", 4, RED)),
  outfit: bowTie(RED),
};

const DJINN = "#45c8f5";

export const eugeneDjinni: Hero = {
  head: face({
    skin: DJINN,
    mask: shape("M-3 24H9Q10 36 0 40Q4 32-3 24Z", INK),
    over:
      SPECTACLES +
      solid("M-14-20-10-42H12L17-20Q2-25-14-20Z", RED) +
      line("M0-42Q-18-44-19-28", 2.5, YELLOW) +
      tube("M-23 8a4 4 0 1 0 1 0", 1.5, YELLOW),
  }),
  build: "stout",
  suit: DJINN,
  trim: DJINN,
  belt: RED,
  lower: wisp(DJINN, 30),
  print: mirrored(shape("M12-14H46V46H22Q10 20 12-14Z", GOLD)) + line("M-1 36h3"),
  outfit: bowTie(RED),
};

export const witchWhatnow: Hero = {
  head: face({
    skin: "#9be06a",
    soft: true,
    behind: MANE.long(ORANGE),
    over: shape("M4 1Q20 4 22 11Q10 11 3 8", "#9be06a") + at(0, -1, 1, -8, pointedHat(COAL, PINK)),
  }),
  build: "lithe",
  suit: COAL,
  trim: "#9be06a",
  boots: PINK,
  cape: PINK,
  belt: PINK,
  outfit: skirt(COAL),
  emblem: badge(YELLOW, label("?", 0, 0, 16, INK)),
};

const FLUFF = "#8ff0e4";

export const imaginaryFriend: Hero = {
  head: (mood) =>
    mirrored(solid("M12-20Q30-24 28-44Q42-22 24-8Z", YELLOW)) +
    solid(
      "M-26-10-20-24-10-24-4-34 2-26 10-32 13-24 22-22 28-8 34 2 29 6 33 16 24 18Q2 36-22 20L-32 16-27 6-33 2Z",
      FLUFF,
    ) +
    unlined(disc(-18, 11, 5, PINK), disc(22, 11, 5, PINK)) +
    at(0, -2, 1.2, 0, features(mood)),
  build: "stout",
  suit: FLUFF,
  trim: FLUFF,
  stripes: PINK,
  belt: "none",
  cape: YELLOW,
  print: oval(0, 32, 23, 26, WHITE),
  emblem: at(0, 12, 1, 0, shape("M0 12C-24-4-8-18 0-6C8-18 24-4 0 12Z", PINK)),
};

export const stormyHeather: Hero = {
  head: face({
    skin: SKIN.dark,
    soft: true,
    behind: at(0, -2, 1.15, 0, MANE.curls(WHITE)),
    mask: domino(YELLOW),
    over: HAIR.fringe(WHITE),
  }),
  build: "lithe",
  suit: NAVY,
  trim: YELLOW,
  cape: SILVER,
  emblem: bolt(0, 2, 0.45, 8),
};
