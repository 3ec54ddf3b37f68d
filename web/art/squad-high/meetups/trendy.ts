// The trendy Meetups, in pink.
import { city, ground, rays, sky, zoom } from "../../composer/backdrops.ts";
import {
  COAL,
  CREAM,
  GOLD,
  ORANGE,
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
import { burst, sparkles, star } from "../../composer/effects.ts";
import { emoji } from "../../composer/icons.ts";
import { soundWord } from "../../composer/lettering.ts";
import { table } from "../../composer/props.ts";
import {
  at,
  box,
  clipped,
  disc,
  flat,
  jitter,
  line,
  points,
  scatter,
  shade,
  shape,
  times,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { circle, dashes, heart, note, shine, withHeavyOutline } from "../kit/marks.ts";
import { BRICK, BUTTER, SKY, SLATE, TONE } from "../kit/palette.ts";
import { awning, mirrorBall, room } from "../kit/scenery.ts";
import { amp, fairyLights, partyBalloon, stool, velvetRope } from "./props.ts";

const shoebox = (fill: string): string =>
  box(-25, -22, 50, 22, fill) + box(-27, -26, 54, 8, WHITE) + flat("M-12-12H14L-4-4Z", WHITE);

const highTop =
  withHeavyOutline(
    shape("M-54-12-50-76Q-30-66-10-82Q-4-48 30-40Q60-36 60-12Z", TEAL),
    shape("M30-40Q60-36 60-12H22Q20-30 30-40Z", YELLOW),
    shape("M-54-12-52-42Q-32-36-30-12Z", PURPLE),
    box(-58, -14, 122, 16, WHITE, 7),
  ) +
  tube("M-16-64l10-5M-9-53l10-6M1-44l8-7M12-37l6-7", 2.5, WHITE) +
  star(-30, -52, 11) +
  line("M-50-6H56", 2.5, PINK);

const strip =
  box(-19, -66, 38, 132, WHITE) +
  [heart(), star(0, 0, 10), emoji("sunglasses", 0, 0, 24), emoji("crown", 0, 0, 22)]
    .map((pose, i) =>
      at(0, i * 31 - 47, 1, 0, box(-14, -14, 28, 28, i % 2 ? SKY : BUTTER, 0), at(0, 0, 0.85, 0, pose)),
    )
    .join("");

const storefront = (x: number, blind: string): string =>
  box(x, 70, 88, 112, "#e9faff") + shine(`M${x + 8} 122l16-18`, 3) + awning(x, 56, 4, blind);

const like = shape("M-17-14H17V12H5L0 19-5 12H-17Z", RED) + at(0, -1, 0.7, 0, unlined(heart(WHITE)));

export const trendyMeetups = {
  "sneaker-drop": [
    rays(TONE.trendy),
    ground(PURPLE, 190),
    scatter(shoebox(ORANGE), [36, 194], [32, 142], [286, 168], [284, 116]),
    scatter(shoebox(TEAL), [40, 168], [282, 194], [280, 142], [38, 116]),
    box(116, 160, 88, 44, WHITE),
    shade("M116 160h88v14h-88Z"),
    box(104, 150, 112, 13, GOLD),
    at(160, 144, 1, -4, highTop),
    sparkles([92, 84, 1.1], [232, 74, 1.1], [214, 40, 0.7]),
    soundWord("NEW!", 56, 40, 26, -14),
    velvetRope(10, 230, 3, RED),
  ],
  "photo-booth": [
    room(TONE.trendy[2], PURPLE),
    box(92, 44, 140, 164, TONE.trendy[0], 8),
    box(104, 76, 116, 132, TONE.night[1]),
    burst(140, 118, 44),
    emoji("camera", 140, 114, 46),
    at(140, 207, 0.85, 0, stool(YELLOW)),
    shape("M170 76H220V190H194Q200 130 170 76Z", TEAL),
    line("M190 80q18 50 14 104M206 80q8 50 6 104", 1.5),
    box(84, 28, 156, 44, WHITE, 10),
    soundWord("SNAP!", 162, 50, 24, 0, PINK),
    at(44, 116, 1.1, -9, strip),
    emoji("top-hat", 288, 146, 48, 14),
    line("M262 170V110", 3),
    emoji("disguised-face", 264, 102, 42, -10),
    box(244, 166, 68, 48, TAN),
    star(278, 191, 14, PINK),
  ],
  "rooftop-party": [
    sky(TONE.trendy, 170, 122, 44),
    city("#7d2f9c", 160),
    ground(SLATE, 190),
    box(-5, 164, 330, 28, BRICK),
    box(-5, 158, 330, 9, CREAM),
    tube("M26 140 20 206M74 140l6 66M26 146l52 46M74 146 22 192", 3, COAL),
    box(18, 76, 64, 66, TAN),
    line("M31 76v66M44 76v66M57 76v66M70 76v66", 1.2),
    line("M18 92H82M18 126H82", 3),
    shape("M12 78 50 50 88 78Z", WINE),
    fairyLights("M50 52Q170 112 326 44"),
    fairyLights("M-4 14Q160 64 324 8"),
    scatter(partyBalloon(YELLOW), [236, 104, 1, -8]),
    scatter(partyBalloon(TEAL), [304, 92, 1, 8]),
    at(274, 212, 1.05, 0, amp()),
    at(166, 186, 0.9, 0, table(WHITE)),
    emoji("pizza", 140, 162, 36),
    emoji("cup-with-straw", 190, 158, 42),
    scatter(note(), [128, 116, 1, -10], [198, 112, 0.9, 12]),
  ],
  "mall-crawl": [
    room(TONE.trendy[2], TONE.trendy[3], 184),
    box(-5, 34, 330, 14, WHITE),
    line(`M0 10H320${times(16, (i) => `M${i * 20 + 10} 10v24`)}`, 2.5, TONE.trendy[0]),
    storefront(12, TEAL),
    storefront(116, TONE.trendy[0]),
    storefront(220, PURPLE),
    emoji("womans-hat", 56, 114, 48),
    box(24, 140, 64, 5, PINK),
    emoji("high-heeled-shoe", 56, 163, 34),
    tube("M160 150v28m-14 0h28", 3, GOLD),
    emoji("dress", 160, 132, 66),
    disc(160, 96, 8, SILVER),
    emoji("handbag", 264, 120, 50),
    soundWord("SALE", 264, 164, 18, -6),
    emoji("shopping-bags", 104, 196, 66, -5),
    emoji("potted-plant", 214, 186, 60),
  ],
  "going-viral": [
    zoom(TONE.trendy),
    tube("M160 190v50m0-30-34 34m34-34 34 34", 4, COAL),
    tube(circle(160, 108, 78), 14, WHITE),
    dashes(circle(160, 108, 78), 5, YELLOW, "0 14"),
    box(118, 44, 84, 144, COAL, 12),
    box(124, 54, 72, 122, SKY, 5),
    emoji("cat-face", 160, 112, 64, -8),
    emoji("sunglasses", 160, 110, 52, -8),
    disc(136, 66, 4, RED),
    tube("M133 164h54", 2, WHITE),
    disc(172, 164, 5, RED),
    scatter(like, [40, 98, 1.3, -12], [272, 58, 1, 10], [284, 128, 1.4, 12], [62, 196, 0.9, -8]),
    emoji("thumbs-up", 38, 150, 40, -10),
    scatter(heart(), [64, 40, 1.1, -15], [256, 196, 1.3, 15]),
    soundWord("+1", 296, 186, 22, 10),
  ],
  "prom-committee": [
    room(TONE.trendy[2]),
    line("M0 14 70 36M320 14 250 36", 1.5),
    shape("M66 32Q160 46 254 32V82Q160 96 66 82Z", WHITE),
    soundWord("PROM", 160, 64, 30, 0, PINK),
    scatter(star(0, 0, 10), [84, 60], [236, 60]),
    tube("M18 212 38 84 62 212M23 180H56M28 148H50M33 116H44", 4, SILVER),
    scatter(partyBalloon(PURPLE), [272, 84, 1.1, -6], [14, 70]),
    scatter(partyBalloon(YELLOW), [300, 106, 1.1, 8], [74, 118, 0.9]),
    scatter(partyBalloon(TONE.trendy[0]), [262, 126, 1.1, -10], [298, 148, 1, 10]),
    at(166, 168, 1.15, 0, table(WHITE)),
    at(202, 134, 1.1, 0, clipped("M-30-24H30V30H-30Z", mirrorBall())),
    emoji("crown", 140, 134, 54),
    tube("M100 160q-14 10-2 18t-4 18 8 18", 3, TEAL),
    emoji("scissors", 170, 218, 30, 70),
    line(
      times(14, (i) => `M${points([[jitter(i) * 310, 204 + jitter(i + 9) * 32]])}l4 2`),
      3.5,
      TONE.trendy[0],
    ),
  ],
};
