// The geeky Meetups, in green.
import { dots, glow, hills, sky, solidBackdrop, starfield } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  INK,
  LIME,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  TAN,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, burst, sparkles, star } from "../../composer/effects.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import { comic } from "../../composer/props.ts";
import {
  at,
  box,
  disc,
  flat,
  group,
  line,
  oval,
  scatter,
  shade,
  shape,
  times,
  tube,
} from "../../composer/svg.ts";
import { books, dashes, dial, dot, heart, page } from "../kit/marks.ts";
import { BUTTER, COCOA, GRASS, LILAC, SKY, TONE } from "../kit/palette.ts";
import { bunting, counter, daySky, robot, room, tree } from "../kit/scenery.ts";
import { beam, boards, bricks, framed, mug } from "./props.ts";

const GREEN_NIGHT = ["#072f3a", "#0b4f4c", "#177a58", "#d2fbd0"] as const;

const d20 =
  shape("M0-26 23-13V13L0 26-23 13V-13Z", PURPLE) +
  shape("M0-15 15 10H-15Z", LILAC) +
  line("M0-26v11L23-13 15 10 0 26-15 10-23-13 0-15M15 10l8 3M-15 10l-8 3", 1.4) +
  label("20", 0, 3, 8, INK);

const pawn = (fill: string): string => shape("M-10 0-4-20H4L10 0Q0 5-10 0Z", fill) + disc(0, -24, 7, fill);

const laptop = (screen: string): string =>
  box(-44, -66, 88, 62, SILVER, 5) +
  box(-39, -61, 78, 52, INK) +
  screen +
  shape("M-44-5H44L54 10H-54Z", SILVER) +
  dashes("M-38 0H38M-42 5H42", 2, GREY, "4 4");

const code =
  dashes("M-32-53H12M-24-37H28M-32-21H-6", 3, LIME, "14 6 5 6") +
  dashes("M-24-45H22M-16-29H18", 3, PINK, "6 6 16 6");

export const geekyMeetups = {
  "game-night": [
    room(TONE.geeky[1], BROWN, 150),
    beam(160, 10, 160, 150, 130),
    line("M160 0v14"),
    shape("M132 36Q136 12 160 12T188 36Z", ORANGE),
    shape("M92 80 126 70H194L228 80V150H92Z", WINE),
    line("M126 70v76M194 70v76"),
    emoji("dragon", 160, 106, 62),
    scatter(star(0, 0, 9), [109, 108], [211, 108]),
    shape("M72 146H248L284 226H36Z", CREAM),
    flat("M150 164h40l4 20h42l7 20H112l4-20h32Z", TONE.geeky[2]),
    line(
      `M64 164H256M55 184H265M46 204H274${times(5, (i) => `M${101 + i * 29.5} 146L${77 + i * 41.5} 226`)}`,
      1.1,
    ),
    at(112, 186, 1.2, 0, pawn(RED)),
    at(208, 176, 1.15, 0, pawn(BLUE)),
    at(164, 208, 1.3, 0, pawn(YELLOW)),
    at(42, 132, 1.4, -12, d20),
    at(280, 162, 1, 0, books(BLUE, RED, PURPLE)),
    emoji("game-die", 280, 104, 42, 10),
  ],
  "comet-watch": [
    sky(GREEN_NIGHT, 0, 0, 0),
    starfield(),
    at(
      190,
      98,
      1,
      -22,
      flat("M0-17 190-44V44L0 17Z", dots(LIME, 2.2)),
      shape("M0-17 150-26 110-10 180 0 110 10 150 26 0 17Z", LIME),
      flat("M0-11 120 0 0 11Z", WHITE),
      disc(0, 0, 18, WHITE),
      dot(-3, 3, 9, BUTTER),
    ),
    sparkles([40, 40, 1.1], [130, 34, 0.7], [292, 112, 0.7]),
    hills(TONE.geeky[0], 180),
    shape("M222 196 264 126 312 192Z", ORANGE),
    shape("M250 195 264 148 280 194Z", YELLOW),
    shape("M118 200H204L222 228H104Z", RED),
    line("M112 214H212M146 200l-4 28M176 200l6 28", 3, WHITE),
    at(150, 212, 0.8, 0, mug(WHITE)),
    at(182, 216, 0.8, 0, mug(SKY)),
    tube("M66 136 40 208M66 136l26 70M66 136v76", 4, TAN),
    at(
      66,
      128,
      1,
      -17,
      box(-46, -6, 20, 12, GOLD),
      box(-30, -12, 62, 24, WHITE),
      box(26, -16, 22, 32, BLUE),
      disc(0, 8, 6, GOLD),
    ),
  ],
  "comic-convention": [
    room(TONE.geeky[1], BLUE),
    bunting(6),
    box(96, 36, 128, 36, PURPLE),
    soundWord("CON", 160, 54, 24),
    scatter(star(0, 0, 9), [111, 54], [209, 54]),
    at(46, 204, 1.05, 0, robot(RED)),
    at(118, 126, 0.52, -9, comic(SKY, RED, emoji("rocket", 0, 14, 78))),
    at(214, 126, 0.52, 9, comic(PINK, PURPLE, emoji("alien-monster", 0, 14, 78))),
    at(166, 122, 0.6, 0, comic(ORANGE, BLUE, burst(0, 14, 44) + bolt(0, 14, 1, 8, RED))),
    box(88, 160, 156, 52, WHITE),
    box(88, 160, 156, 10, RED),
    soundWord("POW!", 166, 191, 20, -3),
    emoji("flying-saucer", 282, 62, 54, 12),
    emoji("crossed-swords", 282, 124, 62),
    box(252, 170, 60, 40, TAN),
    line("M262 180h40M262 188h24"),
  ],
  "escape-room": [
    solidBackdrop(TONE.geeky[0]),
    bricks("#146b34"),
    glow("#eaffc966", 160, 120, 78),
    boards(BROWN, 200),
    shape("M102 202V92a58 46 0 0 1 116 0V202Z", SILVER),
    shape("M112 202V94a48 38 0 0 1 96 0V202Z", TAN),
    line("M136 62V202M160 56V202M184 62V202", 1.3),
    dashes("M108 92 212 160M212 92 108 160", 9, INK, "5 10"),
    dashes("M108 92 212 160M212 92 108 160", 5, SILVER, "5 10"),
    emoji("locked", 160, 122, 62),
    box(124, 10, 72, 28, INK, 4),
    label("010", 160, 24, 16, RED),
    framed(18, 64, 62, 76, CREAM),
    soundWord("?", 49, 102, 38, 8, PURPLE),
    box(244, 146, 62, 62, GREY, 5),
    at(275, 177, 1, 0, dial(18, COAL)),
    emoji("hourglass-not-done", 275, 118, 56),
    emoji("old-key", 56, 196, 50, 20),
    emoji("puzzle-piece", 276, 52, 36, 15),
  ],
  "coding-marathon": [
    room(TONE.geeky[0]),
    framed(18, 16, 86, 62, TONE.night[1], WHITE),
    disc(78, 40, 10, CREAM),
    line("M36 34h0M50 56h0M58 30h0", 3, WHITE),
    at(276, 44, 1, 0, disc(0, 0, 24, RED), disc(0, 0, 19, WHITE), line("M0-15V0l3-10", 2.6)),
    at(196, 36, 0.8, 8, page(YELLOW)),
    at(150, 40, 0.8, -6, page(PINK)),
    counter(TAN, 156),
    at(48, 158, 0.85, 0, laptop(code)),
    at(272, 158, 0.85, 0, laptop(emoji("lady-beetle", 0, -35, 40, 20))),
    at(160, 164, 1.3, 0, laptop(code + at(24, -20, 0.55, 0, heart(PINK)))),
    line("M60 168q-30 40 20 36t30 40", 3),
    shape("M186 196H270L282 224H178Z", WHITE),
    emoji("pizza", 230, 204, 44, -20),
    scatter(mug(RED), [28, 216, 1.2], [132, 218, 1.2]),
  ],
  "time-capsule": [
    daySky(TONE.geeky),
    hills(GRASS, 158),
    at(36, 168, 1.9, 0, group('stroke-width="1.3"', tree(TONE.geeky[0]))),
    shape("M222 196Q246 136 276 150T326 190Z", BROWN),
    at(280, 164, 1, 12, tube("M0-20V-76m-9-14H9L0-76Z", 4, TAN), shape("M-14-26H14V-4Q0 18-14-4Z", SILVER)),
    oval(156, 198, 84, 24, BROWN),
    oval(156, 201, 72, 17, COCOA),
    emoji("teddy-bear", 134, 96, 56, -14),
    emoji("love-letter", 186, 98, 46, 16),
    shape("M108 118V192Q156 214 204 192V118Q156 134 108 118Z", SILVER),
    shade("M188 123V198l16-6V118Z"),
    tube("M107 120Q156 136 205 120", 6, GOLD),
    at(156, 168, 1, 0, dial(23, GREEN)),
    emoji("videocassette", 46, 208, 44, -12),
    sparkles([96, 72], [222, 66, 0.8]),
  ],
};
