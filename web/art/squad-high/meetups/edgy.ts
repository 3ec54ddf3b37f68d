// The edgy Meetups, in violet.
import {
  beams,
  city,
  curtains,
  dots,
  ground,
  hills,
  sky,
  solidBackdrop,
  starfield,
  vignette,
} from "../../composer/backdrops.ts";
import {
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  INK,
  LIME,
  PINK,
  PURPLE,
  RED,
  SILVER,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../../composer/colours.ts";
import { bolt, star } from "../../composer/effects.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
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
  times,
  tube,
} from "../../composer/svg.ts";
import { books, dashes, dial, heart, note, puff } from "../kit/marks.ts";
import { BRICK, BUTTER, SLATE, TONE } from "../kit/palette.ts";
import { blackboard, room } from "../kit/scenery.ts";
import { amp, bricks, framed, seats } from "./props.ts";

const VIOLET_NIGHT = ["#1e1048", "#45238f", "#8652e6", "#fff3c2"] as const;

const desk = tube("M-34 0V50M34 0V50", 3, GREY) + box(-38, 0, 76, 16, SLATE) + box(-46, -8, 92, 10, TAN);

const headstone =
  shape("M-24 0V-44a24 24 0 0 1 48 0V0Z", SILVER) +
  shade("M14 0V-63Q24-56 24-44V0Z") +
  label("RIP", -2, -38, 11, SLATE) +
  line("M-13-22H9M-13-14H3", 2, GREY);

const sprayCan = (fill: string): string =>
  box(-3, -47, 6, 7, WHITE) +
  shape("M-10-34q10-14 20 0Z", SILVER) +
  box(-10, -34, 20, 34, fill) +
  box(-10, -23, 20, 11, WHITE, 0);

export const edgyMeetups = {
  "garage-gig": [
    solidBackdrop(TONE.edgy[0]),
    box(22, 30, 276, 170, TONE.edgy[2]),
    beams(TONE.edgy[1], 160, 130),
    vignette(TONE.edgy[0]),
    ground(SLATE, 194),
    times(3, (i) => box(10, i * 14 - 2, 300, 14, SILVER)),
    box(146, 30, 28, 5, COAL),
    box(-5, -5, 18, 204, BRICK),
    box(307, -5, 18, 204, BRICK),
    at(276, 208, 1.15, 0, amp(LIME)),
    scatter(
      tube("M0 0V98m-12 6L0 92l12 12", 2, SILVER) + at(0, 0, 1, -10, oval(0, 0, 25, 5, GOLD)),
      [102, 100],
      [220, 100, -1],
    ),
    scatter(box(-19, -12, 38, 26, RED) + oval(0, -12, 19, 6, WHITE), [138, 118, 1, -8], [182, 118, 1, 8]),
    disc(160, 170, 42, RED),
    disc(160, 170, 34, CREAM),
    bolt(160, 170, 0.66, 12, PURPLE),
    emoji("guitar", 54, 146, 104, -36),
    line("M56 206q20 30 90 18t110-16", 2.5),
    scatter(note(YELLOW), [66, 66, 1.1, -12], [160, 70], [262, 72, 1.1, 12]),
  ],
  detention: [
    room(TONE.edgy[2], TONE.edgy[0], 186),
    blackboard(70, 44, 180, 108),
    times(4, (i) => scatter(label("NO PRANKS", 0, 0, 13, WHITE), [152 + (i % 2) * 5, 66 + i * 21])),
    box(196, 146, 26, 7, PINK),
    at(34, 98, 1, 0, dial(26, COAL)),
    framed(264, 50, 62, 96, TONE.sunset[2], WHITE),
    disc(294, 112, 14, YELLOW),
    line("M270 64h50M270 73h50M270 82h50M270 91h50", 4, WHITE),
    scatter(desk, [82, 186, 1.1], [238, 186, 1.1]),
    at(66, 177, 0.9, 0, books(RED, TEAL)),
    emoji("red-apple", 262, 164, 28),
    dashes("M102 170q20-36 56-6", 2, WHITE, "3 6"),
    at(182, 166, 1, 14, shape("M-22-12 24 0-18 14-12 2Z", WHITE), line("M-12 2 24 0", 1.3)),
    scatter(shape(puff(0, 0, 7, 6, 6), WHITE), [150, 220], [172, 228]),
  ],
  "graveyard-picnic": [
    sky(VIOLET_NIGHT, 160, 92, 44),
    starfield(),
    line(`M0 134H320${times(20, (i) => `M${i * 16 + 8} 170V122`)}`, 3),
    hills("#3b2a7d", 164),
    tube("M304 170Q296 100 306 40M301 104 268 70l-4-24m4 24-22-2M304 76l18-16", 6, COAL),
    scatter(headstone, [40, 172, 1.2, -6], [268, 174, 1.1, 7]),
    emoji("bat", 60, 46, 46, -12),
    emoji("ghost", 98, 110, 46, -10),
    shape("M92 170H228L270 230H50Z", WHITE),
    line(
      "M86 182H234M72 202H248M60 220H260M112 173 88 226M144 173l-8 54M176 173l8 54M208 173l24 53",
      7,
      "#8652e688",
    ),
    emoji("basket", 166, 154, 68),
    emoji("candle", 220, 162, 48),
    oval(114, 206, 24, 8, SILVER),
    emoji("red-apple", 114, 194, 28),
    emoji("rose", 200, 208, 36, 60),
  ],
  "legal-graffiti-wall": [
    solidBackdrop(TONE.edgy[1]),
    bricks(TONE.edgy[0]),
    ground(SLATE, 196),
    flat(puff(160, 112, 146, 72, 14), dots(TEAL, 2.2)),
    tube("M84 140v34M124 150v34M216 146v30", 5, TEAL),
    shape(puff(160, 112, 118, 46, 14), TEAL),
    soundWord("WOW", 160, 112, 64, -6, PINK),
    tube("M118 54 112 26l20 12 12-20 10 20 20-14-4 28Z", 3, YELLOW),
    bolt(24, 108, 0.9, -8, LIME),
    star(296, 118, 20),
    at(48, 44, 1.5, -14, heart(PINK)),
    box(246, 18, 54, 34, WHITE, 5),
    label("OK!", 273, 35, 16, GREEN),
    scatter(sprayCan(PINK), [48, 222, 1.25]),
    scatter(sprayCan(LIME), [80, 218], [196, 220, 1, -84]),
    scatter(sprayCan(YELLOW), [274, 222, 1.25]),
  ],
  "monster-movie-marathon": [
    solidBackdrop(VIOLET_NIGHT[0]),
    box(36, 18, 248, 146, WHITE),
    clipped(
      "M42 24H278V158H42Z",
      solidBackdrop(TONE.edgy[2]),
      beams(TONE.edgy[3], 150, 100),
      city(TONE.edgy[0], 158),
      emoji("t-rex", 186, 104, 128),
      emoji("flying-saucer", 248, 44, 34, 14),
    ),
    soundWord("ROAR", 88, 92, 24, -14),
    curtains(PURPLE),
    seats(WINE, 176),
    emoji("popcorn", 100, 176, 62, -6),
    emoji("cup-with-straw", 226, 178, 54, 6),
    seats(RED, 204, -30),
  ],
  "last-bus-home": [
    sky(VIOLET_NIGHT, 0, 0, 0),
    starfield(),
    disc(268, 34, 17, CREAM),
    city("#2a1a63", 130),
    ground(COAL, 178),
    dashes("M0 220H320", 4, YELLOW, "22 18"),
    flat("M268 156 330 132V196Z", BUTTER, 0.7),
    shape("M62 78H250Q266 78 268 98L272 180H52V88Q52 78 62 78Z", TONE.edgy[2]),
    box(52, 146, 219, 9, PINK, 0),
    times(4, (i) =>
      scatter(box(0, 0, 34, 38, BUTTER, 4) + shape("M6 38V24q0-5 6-5t6 5V38Z", TEAL), [62 + i * 40, 98]),
    ),
    emoji("owl", 124, 120, 28),
    box(224, 98, 34, 78, BUTTER),
    line("M241 98v78M224 140h34"),
    box(186, 68, 66, 22, INK, 4),
    label("HOME", 219, 79, 12, GOLD),
    disc(269, 160, 6, WHITE),
    scatter(disc(0, 0, 18, INK) + disc(0, 0, 9, SILVER), [94, 182], [196, 182]),
    tube("M24 208V110", 3, SILVER),
    disc(24, 100, 20, YELLOW),
    label("BUS", 24, 100, 12, INK),
  ],
};
