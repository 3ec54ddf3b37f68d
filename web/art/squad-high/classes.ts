// The Classes and Study Hall.
import { curtains, dots, glow, ground, spotlight } from "../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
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
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../composer/colours.ts";
import { cloud, drops, jagged, sparkles, star, whoosh } from "../composer/effects.ts";
import { features, HAIR } from "../composer/face.ts";
import { placeFigure } from "../composer/figure.ts";
import { goggles, tricorn } from "../composer/hats.ts";
import { emoji } from "../composer/icons.ts";
import { label } from "../composer/lettering.ts";
import { halo } from "../composer/props.ts";
import {
  at,
  box,
  clipped,
  disc,
  flat,
  jitter,
  line,
  mirrored,
  oval,
  scatter,
  shade,
  shape,
  solid,
  times,
  tube,
} from "../composer/svg.ts";
import { coat } from "../composer/wardrobe.ts";
import { LOOK, pupil, SQUAD } from "./kit/cast.ts";
import { books, dial, flask, note, page, puff, withHeavyOutline } from "./kit/marks.ts";
import { BRICK, BUTTER, COCOA, GRASS, LILAC, MINT, PEACH, SKY, SLATE, TONE } from "./kit/palette.ts";
import { blackboard, counter, crate, daySky, robot, room } from "./kit/scenery.ts";
import { CUT, glasses } from "./kit/teen.ts";

const PLANK_FLOOR = "#f0b86e";

export const classes = {
  "study-hall": [
    room(BUTTER),
    scatter(
      box(0, 0, 76, 160, BROWN) +
        [44, 92, 140]
          .map((y) =>
            at(
              8,
              y,
              1,
              0,
              box(-2, -38, 64, 40, COCOA),
              [RED, TEAL, YELLOW, BLUE, PINK]
                .map((fill, i) => box(i * 12, (i % 2) * 6 - 34, 12, 36 - (i % 2) * 6, fill))
                .join(""),
            ),
          )
          .join(""),
      [-4, 30],
      [248, 30],
    ),
    at(120, 40, 1, 0, dial(18, RED)),
    placeFigure(pupil(LOOK.curly, TEAL), 160, 140, 1.15, 0, {
      arms: ["fold", "guard"],
      mood: "glum",
      nod: 10,
    }),
    counter(TAN),
    emoji("open-book", 160, 186, 70),
    at(82, 196, 1, 0, books(RED, BLUE, GREEN, GOLD)),
    at(240, 196, 1, 0, books(PURPLE, ORANGE)),
    cloud(224, 112, 0.5),
    line("M214 112h0M224 112h0M234 112h0", 3.5),
  ],
  drawing: [
    room(PEACH),
    tube("M204 30 168 226M204 30 244 226", 6, BROWN),
    box(150, 42, 112, 124, WHITE),
    box(142, 164, 128, 9, TAN),
    at(
      206,
      118,
      1,
      0,
      times(7, (i) => at(0, 0, 1, i * 27 - 81, box(-5, -44 - jitter(i) * 16, 10, 50, CREAM, 5))),
      shape("M-16 38V22C-36-18 36-18 16 22V38Z", CREAM),
    ),
    placeFigure(pupil(LOOK.bob, TEAL), 88, 134, 1.1, 0, {
      arms: ["scratch", "hold"],
      mood: "huh",
      right: emoji("pencil", 8, -10, 44, 180),
    }),
    drops([128, 70, 0.8, 30]),
    scatter(
      shape(puff(0, 0, 10, 9, 6), WHITE) + line("M-4-3l6 2-3 5", 1.2),
      [200, 214],
      [276, 210],
      [290, 222],
    ),
  ],
  physics: [
    room(MINT),
    blackboard(24, 22, 272, 140),
    label("E=MC", 80, 54, 20, WHITE),
    label("2", 118, 43, 10, WHITE),
    emoji("red-apple", 252, 84, 44, 14),
    line("M242 36v20M254 32v22M266 40v18", 2.5, WHITE),
    placeFigure(pupil(LOOK.ginger, BLUE), 200, 152, 1.1, 0, { arms: ["hip", "shrug"], mood: "smug" }),
    counter(TAN),
    tube("M52 194V98H142V194", 5, SILVER),
    times(3, (i) => line(`M${82 + i * 19} 100v56`, 1.5) + disc(82 + i * 19, 164, 9.5, GOLD)),
    line("M68 100 40 146", 1.5),
    disc(36, 152, 9.5, GOLD),
    box(42, 188, 110, 9, COAL),
  ],
  "team-practice": [
    daySky(),
    tube("M262 160V96M236 44V96H288V44", 5, YELLOW),
    ground(GRASS, 146),
    ground(BRICK, 172),
    line("M0 194H320M0 220H320", 3, WHITE),
    placeFigure(pupil(LOOK.blond, WHITE, { tights: RED }), 56, 128, 0.6, 16, {
      arms: ["swing", "flex"],
      legs: "run",
      mood: "grit",
    }),
    drops([30, 84, 0.7, -40]),
    placeFigure(
      pupil({ ...LOOK.pony, skin: SKIN.brown }, YELLOW, { emblem: label("1", 0, 4, 24, RED), tights: RED }),
      160,
      106,
      0.98,
      6,
      {
        arms: ["swing", "flex"],
        legs: "run",
        mood: "smug",
      },
    ),
    emoji("snail", 246, 196, -58),
    whoosh(216, 204, 0.4),
  ],
  "wood-shop": [
    room("#ffdf9e"),
    box(150, 24, 156, 84, TAN),
    flat("M154 28H302v76H154Z", dots(BROWN, 0.9)),
    emoji("carpentry-saw", 186, 62, 56),
    emoji("screwdriver", 280, 62, 44, 45),
    placeFigure(
      pupil({ ...LOOK.pony, over: CUT.swoop(COCOA) + goggles(ICE) }, RED, {
        outfit: box(-15, 6, 30, 60, BROWN),
      }),
      100,
      136,
      1.1,
      0,
      { arms: ["flex", "reach"], left: emoji("hammer", 4, -18, 54, 30) },
    ),
    counter(PLANK_FLOOR),
    tube("M210 150C190 120 250 130 236 96", 3, CREAM),
    at(238, 84, 1, 10, tube("M0 14V-24M-20 0Q-20-24 0-22Q20-24 20 0", 5, SILVER)),
    at(210, 200, 1.15, 0, crate()),
    line("M140 200q10-12 12 0t10-4M264 198q8-12 12 0", 2.5, BROWN),
  ],
  chemistry: [
    room(LILAC),
    times(14, (i) =>
      box(14 + (i % 7) * 14, 30 + Math.floor(i / 7) * 14, 14, 14, [PINK, YELLOW, SKY][i % 3] ?? PINK, 0),
    ),
    placeFigure(
      pupil({ ...LOOK.flatTop, over: CUT.flatTop(INK) + glasses(WHITE) }, TEAL, {
        sleeves: WHITE,
        trim: BLUE,
        outfit: coat(WHITE, 24),
      }),
      120,
      140,
      1.12,
      0,
      { arms: ["wave", "lift"], mood: "shock", right: at(6, -8, 1, 110, box(-6, -24, 12, 44, PINK, 6)) },
    ),
    counter(SLATE),
    shape(puff(240, 104, 20, 16, 7), LIME),
    shape(puff(244, 58, 44, 28, 10), LIME),
    at(242, 54, 1.1, 0, features("smug")),
    at(226, 164, 1.3, 0, flask(LIME)),
    scatter(flask(ORANGE), [46, 176, 0.8]),
    emoji("test-tube", 286, 174, 46, -20),
  ],
  gym: [
    room("#bfe4ff", PLANK_FLOOR, 176),
    line("M20 240Q160 170 300 240", 3, RED),
    box(236, 22, 66, 48, WHITE),
    line("M256 42h26v20H256Z", 2, RED),
    line("M254 64l6 26h18l6-26M262 64l10 26M276 64l-10 26", 1.5),
    tube("M252 64h34", 3, ORANGE),
    placeFigure(
      pupil(LOOK.scarf, WHITE, { emblem: star(0, 2, 11, BLUE), tights: BLUE }),
      164,
      108,
      0.92,
      16,
      {
        arms: ["hip", "shrug"],
        mood: "smug",
      },
    ),
    scatter(
      whoosh(-18, 0, 0.7) + disc(0, 0, 20, RED) + line("M-17-9Q0 0 17-9M-17 9Q0 0 17 9", 1.4),
      [108, 66, 1.15, 8],
      [76, 150, 1, -10],
      [256, 168, 0.9, 10],
    ),
  ],
  drama: [
    spotlight(TONE.edgy),
    ground(PLANK_FLOOR, 200),
    curtains(RED),
    placeFigure(
      pupil(
        {
          ...LOOK.blond,
          over: CUT.shaggy(GOLD) + shape("M-16-28-20-48-8-38 0-52 8-38 20-48 16-28Z", YELLOW),
        },
        PURPLE,
        { cape: WINE, outfit: shape(puff(0, -6, 20, 6, 9), WHITE) },
      ),
      136,
      122,
      1.02,
      -4,
      { arms: ["guard", "reach"], mood: "smile", nod: -10 },
    ),
    emoji("performing-arts", 224, 86, 68, 8),
    emoji("rose", 236, 210, 40, 70),
  ],
  history: [
    room(BUTTER),
    box(22, 26, 128, 92, SKY),
    shape("M34 44l30-6 8 18-14 12 10 14-6 26-14-26 2-16ZM86 44l46-6 10 28-20 4-8 32-14-8-2-22-12-6Z", GRASS),
    box(16, 20, 140, 8, BROWN),
    placeFigure(
      pupil({ ...LOOK.curly, over: CUT.curly(INK) + at(0, -5, 1, 0, tricorn(NAVY)) }, RED),
      184,
      144,
      1.1,
      0,
      { arms: ["fold", [14, -26, 30, -56, "open"]], mood: "smug" },
    ),
    counter(TAN),
    emoji("amphora", 62, 162, 74),
    emoji("scroll", 118, 184, 44, -20),
    emoji("hourglass-not-done", 270, 170, 54),
  ],
  "robotics-club": [
    room("#c4ecf2"),
    emoji("gear", 40, 48, 52),
    emoji("gear", 76, 30, 30),
    shade(puff(270, 70, 32, 36, 9)),
    shape(jagged(270, 70, 28, 8), SKY),
    placeFigure(pupil({ ...LOOK.blond, over: CUT.shaggy(BROWN) + glasses(NAVY) }, GREEN), 70, 146, 1, 0, {
      arms: ["scratch", "hold"],
      mood: "huh",
      right: emoji("joystick", 0, -8, 44),
    }),
    counter(SLATE),
    at(192, 198, 1.15, 0, robot(ORANGE)),
    at(192, 36, 1.3, -6, halo(YELLOW)),
    emoji("fire-extinguisher", 282, 170, 56),
  ],
  "marching-band": [
    daySky(),
    ground(GRASS, 176),
    line("M40 176 0 230M120 176l-14 64M200 176l14 64M280 176l40 54", 3, WHITE),
    ...[LOOK.pony, LOOK.flatTop].map((look, i) =>
      placeFigure(
        pupil(
          {
            ...look,
            over:
              HAIR.crop(INK) +
              shape("M0-44C-16-70 16-70 2-44Z", YELLOW) +
              solid("M-19-18-22-46H23L20-18Z", RED) +
              shape("M-22-20H28L20-13H-20Z", COAL) +
              star(0, -33, 8),
          },
          RED,
          {
            trim: WHITE,
            tights: WHITE,
            boots: COAL,
            print: line("M-12 6H12M-12 16H12M-12 26H12", 3.5, YELLOW),
          },
        ),
        104 + i * 108,
        124,
        0.85,
        0,
        {
          arms: i ? ["flex", "flex"] : ["swing", "guard"],
          legs: "run",
          ...(i ? { left: tube("M0 8-12-26", 3, CREAM), right: tube("M0 8-12-26", 3, CREAM) } : {}),
        },
      ),
    ),
    at(
      110,
      106,
      1,
      -14,
      tube("M0 0H34M10 0v10H28V0M14 0v-7M22 0v-7", 3, GOLD),
      shape("M32-3Q46-4 54-16V16Q46 4 32 3Z", GOLD),
    ),
    at(212, 176, 1, 0, disc(0, 0, 34, BLUE), disc(0, 0, 26, WHITE), star(0, 0, 18, RED)),
    scatter(note(), [40, 110, 1, -12], [286, 96, 1.1, 12]),
  ],
  biology: [
    room(MINT),
    box(20, 24, 62, 84, WHITE),
    emoji("dna", 51, 66, 52),
    placeFigure(pupil(LOOK.ginger, ORANGE), 240, 142, -1.05, 8, { arms: ["wave", "point"], mood: "huh" }),
    counter(SLATE),
    emoji("microscope", 42, 164, 68),
    glow(LIME, 128, 146, 34),
    at(
      128,
      160,
      1,
      0,
      withHeavyOutline(
        mirrored(oval(34, 18, 16, 19, GREEN), oval(40, 35, 16, 5, GREEN)),
        oval(0, 8, 32, 29, GREEN),
        oval(0, 16, 19, 19, BUTTER),
        mirrored(disc(19, -42, 14, GREEN)),
        oval(0, -22, 38, 21, GREEN),
      ),
      mirrored(disc(19, -42, 9, WHITE), shape("M7-19l4 11 4-12Z", WHITE)),
      line("M-16-42h0M22-42h0", 8),
      line("M-26-23Q0-13 26-23"),
    ),
    sparkles([96, 92, 0.8], [166, 96]),
  ],
  "school-paper": [
    room("#d5dcff"),
    line("M0 20Q160 44 320 20", 1.5),
    scatter(page(), [30, 44, 1, 6], [290, 44, 1, -6]),
    placeFigure(pupil({ ...LOOK.puffs, over: HAIR.crop(INK) + glasses(RED) }, GOLD), 84, 142, 1.05, 0, {
      arms: ["hip", "reach"],
      mood: "smug",
    }),
    counter(TAN),
    emoji("camera-with-flash", 90, 186, 58),
    at(
      206,
      120,
      1,
      6,
      withHeavyOutline(box(-62, -80, 124, 160, WHITE)),
      label("HERO!", 0, -61, 22, INK),
      box(-52, -44, 104, 82, SKY, 0),
      clipped("M-51-43H51v80H-51Z", placeFigure(SQUAD.flyer, 0, 16, 0.78, 0, { arms: ["flex", "flex"] })),
      line("M-52 50H-6M-52 59H-6M-52 68H-16M6 50H52M6 59H52M6 68H44", 3, GREY),
    ),
  ],
};
