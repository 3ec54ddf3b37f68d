// Yearbook portraits of the Classmates, in the colours of their Interests.
import { rays } from "../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREY,
  ICE,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../composer/colours.ts";
import { balloon, bolt, sparkles, star } from "../composer/effects.ts";
import { HAIR, type Mood, SHADES } from "../composer/face.ts";
import { beret, goggles } from "../composer/hats.ts";
import { emoji } from "../composer/icons.ts";
import { label } from "../composer/lettering.ts";
import {
  at,
  box,
  disc,
  faded,
  group,
  jitter,
  line,
  mirrored,
  scatter,
  shade,
  shape,
  solid,
  tinted,
  tube,
  unlined,
} from "../composer/svg.ts";
import { bowTie } from "../composer/wardrobe.ts";
import { hoodedVillain } from "./kit/cast.ts";
import { dashes, dot, heart, page, puff, shine, withHeavyOutline } from "./kit/marks.ts";
import { COCOA, GINGER, LILAC, MINT, SKY, SLATE, TONE } from "./kit/palette.ts";
import { COLLAR, dungarees, holding, hoodie, jacket, portrait, stripes, tee } from "./kit/portrait.ts";
import { volcano } from "./kit/scenery.ts";
import { beanie, CUT, earrings, FRECKLES, glasses, LOCKS, type Look } from "./kit/teen.ts";

const MOTIFS = {
  trendy: heart(WHITE),
  geeky: line("M-14 0a14 5 0 1 0 28 0a14 5 0 1 0-28 0M0-14a5 14 0 1 0 0 28a5 14 0 1 0 0-28", 2, WHITE),
  edgy: bolt(0, 0, 0.4, 10, WHITE),
  artsy: shape(puff(0, 0, 9, 9, 6), WHITE),
};

const classmate = (
  interest: keyof typeof MOTIFS,
  look: Look,
  mood: Mood,
  clothes: string,
  ...props: string[]
) => [
  rays(TONE[interest], 160, 112),
  faded(
    0.7,
    unlined(scatter(MOTIFS[interest], [40, 48, 1.2, -15], [282, 44, 1, 15], [24, 128, 0.8], [298, 116, 0.8])),
  ),
  portrait(look, mood, clothes, Math.round(jitter(clothes.length) * 10 - 5)),
  ...props,
];

const PENCIL = tube("M17-4 33-19", 2.2, YELLOW);

export const classmates = {
  kendell: classmate(
    "trendy",
    { skin: SKIN.dark, jaw: "square", over: CUT.flatTop(INK) + disc(-22, 8, 1.8, YELLOW) },
    "grin",
    jacket(YELLOW, WHITE, TEAL) + line("M-9 38Q0 58 10 38", 2, GOLD),
    balloon(62, 140, 27, 19, [92, 160]),
    line("M50 140h0M62 140h0M74 140h0", 6),
    at(258, 146, 1, 0, balloon(0, 0, 24, 18, [-26, 24]), heart()),
  ),
  kayla: classmate(
    "trendy",
    {
      skin: SKIN.tan,
      lashes: true,
      behind: LOCKS.pony(COCOA) + disc(14, -32, 6, YELLOW),
      over: CUT.swoop(COCOA) + earrings(YELLOW),
    },
    "smile",
    jacket(SKY, WHITE),
    holding(
      SKIN.tan,
      78,
      at(
        80,
        186,
        1,
        -8,
        box(-19, -34, 38, 66, PURPLE, 7),
        disc(-9, -24, 4, INK),
        at(0, 0, 0.8, 0, heart(PINK)),
      ),
    ),
  ),
  sophie: classmate(
    "geeky",
    {
      skin: SKIN.fair,
      lashes: true,
      behind: LOCKS.braids(GINGER, BLUE),
      mask: FRECKLES,
      over: CUT.parted(GINGER) + glasses(NAVY),
    },
    "calm",
    tee(BLUE) + COLLAR,
    at(76, 208, 1.6, -10, page(), line("M-9-7 9-13M-6 5l4 5L9-2", 2, RED)),
    holding(SKIN.fair, 248, tube("M240 216 252 164", 7, RED) + shape("M247 162 255 149 257 164Z", WHITE)),
  ),
  sanjay: classmate(
    "geeky",
    {
      skin: SKIN.brown,
      mask: shade(puff(-12, 13, 4, 3, 6)),
      over: HAIR.spiky(INK) + at(-1, -3, 0.9, 0, goggles(ICE)),
    },
    "grin",
    jacket(WHITE, ORANGE),
    at(248, 202, 0.56, 0, withHeavyOutline(volcano())),
  ),
  raven: classmate(
    "edgy",
    {
      skin: "#ffe3d0",
      lashes: true,
      behind: LOCKS.long(INK),
      mask: line("M-12-3h7M7-3h7", 6, "#a97ff7"),
      over: CUT.bangs(INK) + line("M-13-13Q-14-24-7-29M-27 4l-3 34", 3.5, PINK),
    },
    "smug",
    tee(COAL) + box(-9, 30, 19, 4, INK) + disc(0, 37, 3, SILVER),
    emoji("blackbird", 246, 172, 70),
  ),
  rocco: classmate(
    "edgy",
    {
      skin: SKIN.tan,
      jaw: "square",
      over: CUT.mohawk(LIME) + at(13, 9, 1, -25, group('stroke-width="1"', box(-6, -2, 12, 5, CREAM))),
    },
    "grin",
    hoodie(RED),
    at(
      252,
      204,
      1,
      14,
      box(-20, -66, 40, 130, TEAL, 20),
      bolt(0, 8, 0.6),
      tube("M-18-36H18", 4, SILVER),
      mirrored(box(14, -45, 11, 18, YELLOW, 4)),
    ),
  ),
  paloma: classmate(
    "artsy",
    {
      skin: SKIN.brown,
      lashes: true,
      jaw: "round",
      behind: LOCKS.long(COCOA),
      over: CUT.parted(COCOA) + shape(puff(-19, -20, 7, 7, 6), RED) + disc(-19, -20, 3, YELLOW),
    },
    "smile",
    tee(ORANGE) +
      tube("M-12 35-14 64M13 35l3 22", 4, YELLOW) +
      dashes("M-12 37-14 64M13 37l3 20", 2, INK, "0 4"),
    emoji("thread", 250, 200, 62, 10),
    emoji("sewing-needle", 68, 190, -60),
  ),
  pierre: classmate(
    "artsy",
    { skin: SKIN.fair, over: CUT.swoop(GOLD) + at(-2, -5, 1.12, -8, beret(RED)) },
    "smug",
    tee(WHITE, stripes(NAVY)) + shape("M0 37 16 48 6 52ZM-11 29Q0 35 12 29V35Q0 42-11 35Z", RED),
    emoji("artist-palette", 72, 198, 78, -10),
    holding(SKIN.fair, 248, emoji("paintbrush", 248, 182, 64, -30)),
  ),
  tiffany: classmate(
    "trendy",
    {
      skin: SKIN.fair,
      lashes: true,
      behind: LOCKS.long(YELLOW),
      over: CUT.parted(YELLOW) + at(0, -22, 0.85, 0, SHADES),
    },
    "smile",
    tee(MINT) + dashes("M-12 37Q0 52 13 37", 3.5, WHITE, "0 4.4"),
    holding(
      SKIN.fair,
      252,
      tube("M246 172l4-26 14-4", 4, WHITE) +
        shape("M222 176h48l-7 60h-34Z", LIME) +
        box(219, 169, 54, 9, WHITE) +
        emoji("strawberry", 224, 164, 28),
    ),
  ),
  tobias: classmate(
    "trendy",
    { skin: SKIN.tan, over: HAIR.quiff(LILAC) + star(16, 10, 3.5, WHITE) },
    "calm",
    jacket(TEAL, CREAM, NAVY),
    holding(
      SKIN.tan,
      74,
      tube("M80 220 74 180", 7, COAL) +
        shape("M68 182 52 156Q68 138 90 152L80 180Z", PINK) +
        tube("M74 182l1 8", 9, GOLD),
    ),
    sparkles([250, 150, 1.3], [270, 180, 0.8]),
  ),
  gwen: classmate(
    "geeky",
    {
      skin: SKIN.dark,
      lashes: true,
      jaw: "round",
      behind: LOCKS.puffs(INK),
      over: HAIR.crop(INK) + glasses(YELLOW),
    },
    "grin",
    jacket(PURPLE, WHITE) + COLLAR,
    at(
      238,
      206,
      1,
      8,
      [RED, YELLOW, TEAL, PINK].map((fill, i) => box(22, i * 14 - 34, 16, 11, fill)).join(""),
      box(-30, -42, 58, 80, BLUE, 4),
      box(-17, -28, 34, 18, WHITE),
      dashes("M-29-34V34", 5, SILVER, "0 9"),
    ),
  ),
  gus: classmate(
    "geeky",
    {
      skin: SKIN.fair,
      jaw: "round",
      mask: FRECKLES,
      over: CUT.curly(BROWN) + dashes("M-4 16.5H7", 1.8, GREY, "0 3"),
    },
    "grin",
    tee(GOLD, line("M-30 40-10 64 10 40 30 64M-30 64-10 40 10 64 30 40", 1.5, BROWN)) +
      COLLAR +
      at(0, 41, 0.7, 0, bowTie(RED)),
    holding(SKIN.fair, 80, at(72, 184, 1, -10, box(-27, -34, 54, 68, WHITE), label("A+", 0, -8, 26, RED))),
  ),
  vex: classmate(
    "edgy",
    {
      skin: SKIN.brown,
      lashes: true,
      behind: LOCKS.bob(TEAL),
      over: CUT.swoop(TEAL) + at(0, -3, 1.04, 0, beanie(COAL)),
    },
    "smug",
    hoodie(SLATE),
    emoji("unlocked", 72, 190, 62, -12),
    holding(SKIN.brown, 248, emoji("old-key", 250, 186, 56, 150)),
  ),
  vinnie: classmate(
    "edgy",
    {
      skin: SKIN.fair,
      jaw: "square",
      mask: line("M11 11l6-2M12 14l5-2", 1.6, GREY),
      over: at(0, 0, 1.06, 0, HAIR.quiff(INK)) + shine("M-8-27Q8-26 18-33", 1.5),
    },
    "grin",
    jacket(COAL, WHITE, SLATE) + line("M18 38h0M-18 38h0M19 48h0M-19 48h0", 2.4, WHITE),
    holding(SKIN.fair, 250, emoji("wrench", 248, 190, 66, 45)),
  ),
  odette: classmate(
    "artsy",
    {
      skin: SKIN.dark,
      lashes: true,
      behind: LOCKS.afro(COCOA),
      over: HAIR.crop(COCOA) + tube("M-22-12Q0-38 23-12", 4, YELLOW) + earrings(GOLD) + PENCIL,
    },
    "calm",
    tee(WINE) + solid("M-14 29Q0 36 15 29L19 39 12 43 15 64H3V45Q-10 46-18 39Z", YELLOW),
    emoji("spiral-notepad", 76, 202, 74, -10),
  ),
  omar: classmate(
    "artsy",
    { skin: SKIN.tan, jaw: "square", over: CUT.curly(INK) + PENCIL },
    "calm",
    tee(CREAM) + dungarees(BLUE) + dot(-30, 46, 2.6, RED) + dot(-5, 56, 2.6, YELLOW),
    at(
      246,
      196,
      1,
      8,
      box(-32, -42, 64, 84, WHITE),
      at(0, 2, 0.85, 0, tinted(WHITE, hoodedVillain.head("smug")).replace(/#17122b/g, SLATE)),
    ),
  ),
};
