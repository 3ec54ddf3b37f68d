// Stories that parody comics and their publishing, by picture name.

import { beams, blast, city, curtains, hills, rays, zoom } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  HUE,
  ICE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PINK,
  RED,
  SILVER,
  SKIN,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { balloon, burst, cloud, drops, flames, ripples, sparkles, star } from "../../composer/effects.ts";
import { domino, face, HAIR, type Mood, moustache, SPECTACLES } from "../../composer/face.ts";
import { type Hero, placeFigure } from "../../composer/figure.ts";
import { topHat } from "../../composer/hats.ts";
import { emoji, glyph } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import { comic } from "../../composer/props.ts";
import {
  at,
  box,
  clipped,
  disc,
  flat,
  line,
  oval,
  scatter,
  shade,
  shape,
  shared,
  solid,
  times,
  tube,
} from "../../composer/svg.ts";
import { captain, champ, comet, crook } from "../cast/extras.ts";
import { POUCH } from "../kit.ts";

const slowPunch = (x: number) =>
  at(
    x,
    118,
    1,
    0,
    shared(box(-90, -15, 70, 30, BLUE), box(-38, -20, 14, 40, RED), emoji("right-facing-fist", 0, 0, 66)),
  );
const frame = (x: number, fill: string, ...art: string[]) => {
  const edge = `M${x} 36h88v168h-88Z`;
  return shape(edge, fill) + clipped(edge, ...art) + line(edge, 4);
};
const issue = (fill: string, hero: Hero, mood: Mood) =>
  comic(
    fill,
    RED,
    clipped(
      "M-50-42H50V68H-50Z",
      beams("#fff6", 0, 10),
      placeFigure(hero, 0, 26, 0.85, 0, { arms: ["hip", "hip"], mood }),
    ),
  );
const knockOff: Hero = {
  ...captain,
  build: "weedy",
  suit: TEAL,
  trim: ORANGE,
  trunks: ORANGE,
  cape: ORANGE,
  head: face({ skin: SKIN.fair, over: HAIR.quiff(GOLD) + moustache(INK) + SPECTACLES }),
};

export const tradeStories: Record<string, string[]> = {
  discontinued: [
    rays(HUE.night),
    at(150, 122, 1.35, -8, issue(YELLOW, captain, "out")),
    at(158, 182, 1, -16, box(-72, -17, 144, 34, RED), label("THE END", 0, 0, 22, WHITE)),
    tube("M216 44 244 96 262 80 286 170", 9, RED),
    shape("M264 168 294 200 304 158Z", RED),
    emoji("headstone", 50, 190, 76, -8),
  ],
  "plot-hole": [
    rays(HUE.teal),
    shape("M10 130 150 120 160 128 170 120 310 130 330 232 160 226-10 232Z", WINE),
    scatter(
      shape("M0 6Q60-20 140 0L154 96Q70 80 0 100Z", CREAM) +
        line("M20 14Q70-2 126 10M24 84Q80 68 138 82M104 28h26M110 46h24M110 62h26"),
      [160, 120],
      [160, 120, -1],
    ),
    oval(160, 168, 88, 32, INK),
    clipped(
      "M0 0H320V168H248A88 32 0 0 1 72 168H0Z",
      placeFigure(captain, 160, 134, 1.05, 12, { arms: ["cheer", "cheer"], mood: "shock" }),
    ),
    soundWord("?!", 262, 62, 40, 12),
  ],
  "recall-recall-recall": [
    blast(HUE.red),
    shape("M84 150 104 126H216L236 150Z", BROWN),
    placeFigure(
      { ...champ, cape: "", lower: "", claws: [undefined, tube("M0 0q4-12 8 0t8 0 8 0", 2, SILVER)] },
      156,
      110,
      1.1,
      -10,
      { arms: ["wave", "lift"], mood: "out", nod: -24 },
    ),
    box(84, 150, 152, 84, TAN),
    shape("M84 150 50 176 72 186ZM236 150 270 176 248 186Z", CREAM),
    emoji("warning", 160, 188, 56),
    emoji("mechanical-arm", 252, 62, 56, 30),
    emoji("nut-and-bolt", 66, 56, 42),
    emoji("gear", 276, 130, 34),
  ],
  "decompression-ray": [
    rays(HUE.teal),
    frame(20, YELLOW, beams(GOLD, 64, 130), slowPunch(62)),
    frame(116, GOLD, beams(ORANGE, 160, 130), slowPunch(168)),
    frame(
      212,
      ORANGE,
      beams(RED, 256, 130),
      placeFigure(crook, 274, 160, -1.15, 0, { arms: ["down", "down"], mood: "glum" }),
      slowPunch(218),
    ),
    label("1", 38, 56, 20, INK),
    label("2", 134, 56, 20, INK),
    label("3", 230, 56, 20, INK),
    emoji("snail", 160, 184, -56),
    glyph("ray-gun", LIME, 62, 192, 70),
    ripples(92, 182, 2, 0, LIME),
  ],
  "x-forced": [
    zoom(HUE.gold),
    tube("M60 24 260 216M260 24 60 216", 36, RED),
    placeFigure(
      {
        head: face({ skin: SKIN.tan, over: HAIR.spiky(WHITE) + star(12, -2, 8) }),
        build: "hulk",
        suit: NAVY,
        sleeves: SILVER,
        trim: GOLD,
        outfit: scatter(
          POUCH,
          [-26, 4, 1, -40],
          [-12, 17, 1, -40],
          [2, 30, 1, -40],
          [26, 6],
          [-20, 52],
          [0, 52],
          [20, 52],
          [-28, 76, 1, 30],
          [28, 76, 1, -30],
        ),
      },
      160,
      104,
      1.2,
      0,
      { arms: ["flex", "flex"], mood: "grit" },
    ),
    cloud(104, 232, 1.3),
    cloud(216, 232, -1.3),
  ],
  "zero-issues": [
    rays(HUE.ember),
    flames([40, 240, 2.2], [284, 240, -2.4], [110, 250, 1.4]),
    placeFigure(champ, 140, 122, 1.35, 0, {
      arms: ["hold", "shrug"],
      left: box(-12, -22, 24, 26, WHITE, 5) + line("M-4-28q-5-6 0-12M5-28q-5-6 0-12", 2, WHITE),
    }),
    drops([182, 58, 0.9, 20]),
    balloon(252, 62, 38, 34, [192, 94]),
    soundWord("0", 252, 60, 42, 0, GREEN),
  ],
  "year-one": [
    rays(HUE.sky),
    hills(LIME, 208),
    placeFigure(
      {
        ...captain,
        head: (mood) =>
          at(
            0,
            -10,
            1.5,
            0,
            face({ skin: SKIN.fair, mask: domino(BLUE), over: line("M0-24q-10-12 2-14q8 2 2 7", 3) })(mood),
          ),
        build: "stout",
        tights: SKIN.fair,
        sleeves: SKIN.fair,
        trunks: WHITE,
        trim: SKIN.fair,
        belt: "none",
      },
      120,
      134,
      1.05,
      0,
      { arms: ["lift", "wave"], legs: "sit", mood: "smile", left: emoji("baby-bottle", 2, -14, 44) },
    ),
    box(208, 160, 84, 50, PINK, 8),
    shape("M208 160H292V174q-10 14-21 0q-10 14-21 0q-10 14-21 0q-10 14-21 0Z", WHITE),
    soundWord("1", 248, 130, 56),
    flames([252, 98, 0.4]),
  ],
  "golden-age": [
    rays(HUE.gold),
    city(HUE.gold[0], 226),
    placeFigure(
      {
        ...captain,
        head: face({ skin: SKIN.fair, mask: domino(WINE), over: moustache(INK) + topHat(GOLD, WINE) }),
        suit: GOLD,
        trim: WHITE,
        trunks: WINE,
        behind:
          solid("M-20-8C-70-20-100 20-150-4S-200 60-150 60-90 110-10 70Z", RED) +
          shade("M-20 0Q-90 50-170 26Q-90 66-10 50Z"),
        emblem: star(0, 0, 14, WHITE),
      },
      182,
      122,
      1.15,
      6,
      {
        arms: ["hip", "lift"],
        legs: "fly",
        windy: true,
        right: line("M0 8 10-36", 6) + star(11, -42, 15, WHITE),
      },
    ),
    sparkles([70, 56, 1.4], [288, 130], [110, 36, 0.8]),
  ],
  blockbuster: [
    rays(HUE.night),
    box(44, 26, 232, 140, INK),
    clipped(
      "M50 32H270V160H50Z",
      blast(HUE.orange),
      placeFigure(captain, 104, 108, 0.8, -10, { arms: ["up", "hip"] }),
      placeFigure(comet, 212, 108, -0.8, 10, { arms: ["up", "hip"], mood: "yell" }),
      star(160, 70, 22),
    ),
    curtains(RED),
    scatter(disc(0, -22, 17, COAL) + box(-28, -12, 56, 50, WINE, 12), [60, 216], [118, 216], [260, 216]),
    emoji("popcorn", 188, 188, 92, 8),
  ],
  "youve-been-conned": [
    rays(HUE.violet),
    tube("M48 40V200M272 40V200", 4, SILVER),
    box(40, 18, 240, 34, YELLOW),
    label("CON", 160, 35, 22, INK),
    star(100, 35, 11, RED),
    star(220, 35, 11, RED),
    placeFigure(champ, 160, 134, 1.05, 0, {
      arms: ["scratch", "hold"],
      mood: "glum",
      right: emoji("pencil", 2, 0, 38),
    }),
    box(30, 182, 260, 64, WHITE),
    times(7, (i) => box(56 + (i % 2) * 5, 173 - i * 9, 48, 9, i % 2 ? PINK : ICE)),
    tube("M-5 200Q60 236 130 200Q190 236 250 200T330 200", 5, RED),
    scatter(tube("M0 0V50", 5, GOLD) + disc(0, 0, 7, GOLD), [130, 198], [250, 198]),
    emoji("camera-with-flash", 246, 96, -48, -14),
  ],
  retcon: [
    rays(HUE.teal),
    clipped("M160 0H320V240H160Z", rays(HUE.pink)),
    line("M160 0V240", 4),
    placeFigure(captain, 92, 104, 0.82, 0, { arms: ["hip", "hip"], mood: "shock" }),
    placeFigure({ ...captain, suit: RED, trim: BLUE, trunks: BLUE, cape: BLUE }, 230, 138, 0.82, 180, {
      arms: ["hip", "hip"],
      mood: "huh",
    }),
    scatter(
      tube("M-34-50Q0-78 26-56", 9, YELLOW) + shape("M16-42 46-40 38-72Z", YELLOW),
      [160, 108],
      [160, 132, 1, 180],
    ),
  ],
  "variant-cover": [
    rays(HUE.orchid),
    at(86, 130, 0.95, -16, issue(GREY, captain, "glum")),
    burst(190, 118, 126),
    at(
      190,
      120,
      1.4,
      8,
      issue(TEAL, { ...captain, suit: GOLD, cape: PINK }, "grin"),
      flat("M-50 10 50-50v20L-50 30ZM-50 40 50-20v7L-50 47Z", WHITE, 0.45),
    ),
    sparkles([264, 46, 1.8], [122, 196, 1.4], [272, 184], [120, 40]),
  ],
  infringement: [
    rays(HUE.sky),
    placeFigure(captain, 80, 128, 1.1, 0, { arms: ["hip", "hip"], mood: "grit" }),
    placeFigure(knockOff, 242, 130, -1.1, 0, { arms: ["hip", "hip"] }),
    disc(160, 76, 32, RED),
    disc(160, 76, 24, WHITE),
    label("C", 160, 76, 30, INK),
    emoji("money-bag", 166, 196, 62),
  ],
};
