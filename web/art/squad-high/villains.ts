// Villains show no skin or hair of their own, so that any Classmate could be inside.
import { city, curtains, glow, rays, solidBackdrop, spotlight, swirl, zoom } from "../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  INK,
  LIME,
  PINK,
  PURPLE,
  RED,
  SILVER,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../composer/colours.ts";
import { burst, jagged, ripples, sparkles, star } from "../composer/effects.ts";
import { type Head, SHADES } from "../composer/face.ts";
import { type Hero, type Pose, placeFigure } from "../composer/figure.ts";
import { beret, stetson } from "../composer/hats.ts";
import { emoji } from "../composer/icons.ts";
import { label } from "../composer/lettering.ts";
import { at, box, disc, flat, line, mirrored, oval, scatter, shape, solid, tube } from "../composer/svg.ts";
import { chevron, coat, highCollar } from "../composer/wardrobe.ts";
import { circle, dot, drone, heart, puff } from "./kit/marks.ts";
import { LILAC, SKY, SLATE, TONE } from "./kit/palette.ts";

const villain = (head: Head, suit: string, trim: string, extra: Partial<Hero> = {}): Hero => ({
  head: (mood) => at(0, -3, 1.18, 0, head(mood)),
  build: "lithe",
  suit,
  trim,
  ...extra,
});

const SHELL = "M-22-6C-24-36 24-36 23-6Q24 20 1 29Q-23 20-22-6Z";
const slits = (fill: string): string => at(1, 0, 1, 0, mirrored(shape("M3 1 18-7Q17 6 9 5Z", fill)));

const diva = villain(
  () =>
    mirrored(tube("M22-6 32-34", 2, SILVER), oval(32, -36, 12, 2.5, WHITE)) +
    solid(SHELL, SILVER) +
    shape("M-16-24-18-42-7-33 1-48 9-33 19-42 17-24Z", GOLD) +
    shape("M-30-16 1-8 32-16 21 6 1 2-19 6Z", PINK) +
    slits(INK) +
    shape("M-8 16Q-3 11 1 14Q5 11 10 16Q1 25-8 16Z", RED) +
    line("M-7 16H9", 1.2),
  PINK,
  SILVER,
  { cape: PURPLE, behind: highCollar(LIME), print: chevron(WHITE), belt: LIME },
);

const influence = villain(
  () =>
    tube(circle(1, -4, 38), 5, WHITE) +
    mirrored(shape("M10-26Q26-30 24-48Q38-28 22-14Z", RED)) +
    solid(SHELL, YELLOW) +
    at(
      1,
      -3,
      1,
      0,
      mirrored(disc(10, 0, 9, WHITE), line("M10 0a2 2 0 0 1 3 2a4 4 0 0 1-7-3a6 6 0 0 1 10-3", 1.5, PURPLE)),
    ) +
    shape("M-14 10Q1 15 16 10Q12 23 1 23T-14 10Z", WHITE) +
    line("M-6 13v8M1 13v10M8 13v8", 1),
  COAL,
  PINK,
  { outfit: coat(PURPLE, 25), emblem: heart(PINK), belt: PINK },
);

const victor = villain(
  () =>
    solid(SHELL, GOLD) +
    at(-1, 1, 1.1, 0, SHADES) +
    line("M-6 17Q3 20 10 13") +
    shape("M10-30Q14-66 50-56Q34-52 34-42Q24-44 18-28Z", PINK) +
    at(0, -3, 1.05, -8, stetson(TEAL, PINK)),
  WHITE,
  COAL,
  {
    sleeves: TEAL,
    cape: WINE,
    belt: GOLD,
    outfit: coat(TEAL, 27) + mirrored(shape(puff(24, -2, 15, 9, 8), PINK)),
    emblem: emoji("skull", 0, 4, 18),
  },
);

const dark = villain(
  () =>
    solid("M0-44C-36-36-40 14-26 30H27C41 14 38-36 0-44Z", COAL) +
    oval(1, 0, 23, 25, INK) +
    flat("M-17-10h6v4h7v8H-17ZM19-10H13v4H6v8H19ZM-13 8h5v5H10V8h5v10H-13Z", LIME),
  COAL,
  SLATE,
  { cape: INK, belt: LIME, emblem: box(-17, -9, 34, 18, INK, 9) + disc(8, 0, 7, LIME) },
);

const forger = villain(
  () =>
    box(-30, -34, 62, 66, GOLD) +
    box(-23, -27, 48, 52, CREAM, 0) +
    flat("M2-26H24V24H2L8 6Z", SKY) +
    flat("M-22 8H2V24H-22Z", PINK) +
    line("M2-26 8 8H0", 1.8) +
    oval(-10, -6, 7, 5, WHITE) +
    oval(15, -12, 5, 7, WHITE) +
    line("M-8-6h0M15-11h0", 5) +
    line("M-18-15l14 4M-12 15Q2 22 14 12") +
    at(-4, -17, 1.1, -8, beret(WINE)),
  CREAM,
  GREEN,
  { cape: GREEN, belt: BROWN, print: dot(-10, 12, 6, RED) + dot(10, 26, 5, BLUE) + dot(-4, 36, 4, GOLD) },
);

const scream = villain(
  () =>
    solid(jagged(1, -6, 46, 11), WINE) +
    solid(SHELL, WHITE) +
    flat("M1-28Q22-27 22-6Q23 19 1 28Z", LILAC) +
    at(
      1,
      0,
      1,
      0,
      mirrored(
        shape("M3-8Q14-10 18 2Q5 6 3-8Z", PURPLE),
        dot(9, -2, 3, WHITE),
        line("M3-18Q8-11 18-9", 2),
        star(14, 10, 3.5),
      ),
    ) +
    shape("M-9 22Q-8 8 1 8T11 22Q1 18-9 22Z", WINE),
  COAL,
  WHITE,
  {
    cape: RED,
    belt: RED,
    outfit: shape(puff(0, -4, 24, 7, 10), WHITE),
    emblem: emoji("broken-heart", 0, 8, 22),
  },
);

const pose = (hero: Hero, how: Pose): string => placeFigure(hero, 160, 142, 1.35, 0, how);

export const villains = {
  "drone-diva": [
    rays(TONE.trendy),
    city("#b02a78", 200),
    scatter(drone(LIME), [54, 56, 1, -14], [268, 52, 1.05, 14], [44, 150, 0.8, 10], [282, 186, 0.8, -10]),
    pose(diva, { arms: ["hip", "wave"] }),
    sparkles([92, 104], [232, 88, 0.8]),
  ],
  "bad-influence": [
    swirl(TONE.edgy),
    pose(influence, {
      arms: ["wave", "lift"],
      right: at(
        2,
        -18,
        1,
        10,
        box(-14, -24, 28, 46, COAL, 5),
        box(-10, -19, 20, 34, PINK),
        at(0, -2, 0.6, 0, heart(WHITE)),
      ),
    }),
    emoji("thumbs-up", 48, 62, 48, -12),
    emoji("bell", 274, 46, 40, 16),
    scatter(heart(PINK), [44, 184, 1.4, -12], [278, 190, 1.4, 12]),
  ],
  "fashion-victor": [
    spotlight(TONE.trendy),
    burst(38, 190, 28, WHITE, YELLOW),
    burst(286, 196, 24, WHITE, YELLOW),
    pose(victor, { arms: ["hip", "lift"], right: emoji("scissors", 4, -22, 64, 180) }),
    emoji("thread", 54, 84, 54, -16),
    sparkles([84, 34]),
  ],
  "dark-mode": [
    solidBackdrop(TONE.night[0]),
    glow("#1f8a55", 160, 106, 70),
    ...["1011", "0110", "1101", "0010"].map(
      (bits, i) => label(bits, 44, 36 + i * 36, 16, GREEN) + label(bits, 276, 144 - i * 36, 16, GREEN),
    ),
    pose(dark, { arms: ["shrug", "shrug"] }),
    at(
      160,
      226,
      1,
      0,
      box(-62, -30, 124, 60, SLATE, 6),
      flat("M4-22a15 15 0 1 0 12 20a12 12 0 0 1-12-20Z", LIME),
    ),
  ],
  "the-forger": [
    rays(TONE.artsy),
    scatter(
      emoji("framed-picture", 0, 0, 56),
      [44, 48, 1, -8],
      [276, 48, 1, 8],
      [36, 196, 1, 6],
      [284, 196, 1, -6],
    ),
    pose(forger, {
      arms: ["hold", "lift"],
      left: emoji("artist-palette", 8, -10, 48),
      right: emoji("paintbrush", 2, -16, 54, -30),
    }),
  ],
  "drama-scream": [
    zoom(TONE.edgy),
    curtains(WINE),
    ripples(206, 102, 3),
    ripples(114, 102, 3, 180),
    pose(scream, { arms: ["guard", "shrug"], nod: -6 }),
    emoji("wilted-flower", 252, 150, 46),
  ],
};
