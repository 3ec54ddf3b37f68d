// Props that turn up on more than one card.

import { BROWN, GOLD, LIME, ORANGE, RED, SILVER, TAN, TEAL, WHITE, YELLOW } from "../composer/colours.ts";
import { bolt, star } from "../composer/effects.ts";
import { emoji, glyph } from "../composer/icons.ts";
import { card, pip } from "../composer/props.ts";
import { box, disc, line, mirrored, oval, shade, shape, tube } from "../composer/svg.ts";

export const CAT = emoji("cat", 0, 0, 60);
export const GEM = emoji("gem-stone", 0, 0, 44);
export const COIN = disc(0, 0, 10, YELLOW) + line("M0-4v8", 2.5, ORANGE);
export const LEAF =
  shape("M0-17 5-8 13-11 11-2 17 3 6 8 0 7-6 8-17 3-11-2-13-11-5-8Z", ORANGE) +
  line("M0-6V16M-7 0 0 6 7 0", 1.4);
export const ACE = card(WHITE, pip(RED));
export const ZAPPER = glyph("ray-gun", SILVER, 14, -14, 52);
export const BOW =
  line("M-16-52V52", 1.5, WHITE) + tube("M-16-52Q-14-42-4-32Q10 0-4 32Q-14 42-16 52", 5, GOLD);
export const KNIFE = shape("M-4-12V-74Q16-56 12-12Z", WHITE) + tube("M0-10V14", 6, BROWN);
export const WEIGHT = tube("M-12 0H12", 3, SILVER) + mirrored(box(11, -9, 9, 18, LIME, 3));
export const SMASH_CARD = card(RED, star(0, 0, 10));
export const STORY_CARD = card(TEAL, bolt(0, 0, 0.32));
export const POUCH = box(-8, -8, 16, 18, TAN, 3) + shape("M-8-8H8V-1L0 3-8-1Z", BROWN);
export const NOTES = tube("M-5 8V-10L11-14V4", 2, WHITE) + oval(-9, 9, 6, 5, WHITE) + oval(7, 5, 6, 5, WHITE);
export const VOLCANO =
  shape("M-110 90Q-50 50-36 0H36Q50 50 110 90Z", BROWN) +
  shade("M-110 90Q-50 50-36 0H-20Q-28 56-60 90Z") +
  shape("M-36 0H36L44 24Q34 34 28 20Q22 50 12 22Q2 14-4 32Q-14 44-18 20Q-30 14-44 24Z", ORANGE);
