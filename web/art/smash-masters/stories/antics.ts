// Stories of what heroes get up to, by picture name.

import { ground, rays, rings, speed, starfield, zoom } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  HUE,
  INK,
  LIME,
  NAVY,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { burst, cloud, drops, sparkles, star } from "../../composer/effects.ts";
import { beard, domino, eyes, face, mouth } from "../../composer/face.ts";
import { figure, placeFigure } from "../../composer/figure.ts";
import { pointedHat, topHat } from "../../composer/hats.ts";
import { emoji } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import {
  at,
  box,
  disc,
  flat,
  line,
  mirrored,
  oval,
  scatter,
  shape,
  solid,
  times,
  tinted,
  tube,
} from "../../composer/svg.ts";
import { highCollar, necktie, skirt } from "../../composer/wardrobe.ts";
import { captain, champ, comet, crook, FLOORED } from "../cast/extras.ts";
import { COIN, NOTES, SMASH_CARD, STORY_CARD } from "../kit.ts";

const clone = figure(captain, { arms: ["up", "hip"], legs: "kick", mood: "smile" });

export const anticStories: Record<string, string[]> = {
  largesse: [
    rays(HUE.gold),
    shape(
      "M-5 245V-5H325V245L296 150 300 70 276 90 262 26 240 52 220 14H100L80 54 60 24 42 92 22 70 24 150Z",
      COAL,
    ),
    placeFigure(
      {
        head: face({ skin: SKIN.fair, mask: domino(INK), over: topHat(COAL, PURPLE) }),
        build: "hero",
        suit: COAL,
        trim: WHITE,
        cape: PURPLE,
        print: necktie(RED),
      },
      160,
      128,
      1.2,
      0,
      { arms: ["wave", "wave"] },
    ),
    scatter(emoji("money-bag", 0, 0, 80), [66, 200], [254, 200]),
    scatter(
      box(-17, -9, 34, 18, GREEN) + disc(0, 0, 5, LIME),
      [76, 84, 1, -30],
      [244, 80, 1, 30],
      [100, 54, 0.9, 20],
      [222, 48, 0.9, -20],
    ),
    scatter(COIN, [118, 224], [204, 226], [270, 130], [50, 130]),
  ],
  "put-on-your-dance-pants": [
    rays(HUE.pink, 250, 50),
    times(8, (i) => box(i * 40, 206, 40, 40, [YELLOW, TEAL, PURPLE][i % 3] ?? YELLOW)),
    line("M256 0V30"),
    disc(256, 56, 32, SILVER),
    line("M224 56h64M229 40h54M229 72h54M256 24V88M256 24Q224 56 256 88Q288 56 256 24", 1.3),
    placeFigure(
      {
        ...captain,
        tights: GOLD,
        trunks: GOLD,
        trim: WHITE,
        boots: GOLD,
        outfit:
          mirrored(solid("M20 86 38 84 66 126 24 132Z", GOLD)) +
          sparkles([-26, 84, 0.7], [38, 112, 0.8], [-44, 116, 0.7]),
      },
      146,
      92,
      0.98,
      -6,
      { arms: [[24, -18, 44, -40, "point"], "hip"], mood: "smile" },
    ),
    scatter(NOTES, [44, 120, 1.2, -14], [262, 146, 1.2, 14]),
    sparkles([286, 34], [226, 78, 0.8]),
  ],
  "discard-is-my-favorite": [
    rays(HUE.teal, 200, 90),
    emoji("wastebasket", 266, 196, 84),
    scatter(STORY_CARD, [254, 156, 0.9, -20], [284, 154, 0.9, 24], [206, 218, 0.8, 70]),
    placeFigure(comet, 106, 130, 1.3, 4, {
      arms: ["hip", "lift"],
      mood: "calm",
      right: at(8, -34, 1.6, 10, SMASH_CARD),
    }),
    scatter(emoji("red-heart", 0, 0, 34), [252, 52, 1.1, 14], [262, 98, 0.7, 20], [160, 34, 0.7, -14]),
  ],
  "clones-have-more-fun": [
    rings(HUE.lime),
    ground(TEAL, 212),
    scatter(
      clone,
      [20, 128, 0.7, -6],
      [300, 128, -0.7, 6],
      [84, 116, 0.82, -6],
      [240, 116, -0.82, 6],
      [162, 108, 0.95, -6],
    ),
    scatter(emoji("balloon", 0, 0, 50), [212, 34], [20, 40]),
  ],
  "who-spectates-the-spectator": [
    rings(HUE.dusk),
    starfield(),
    placeFigure(
      {
        head: (mood) =>
          disc(0, -24, 36, SKIN.fair) +
          flat("M-24-38q8-16 24-16q-14 6-18 18Z", WHITE) +
          solid("M-22 0Q-20 28 2 28T23 0", SKIN.fair) +
          flat("M-22-6H23V4H-22Z", SKIN.fair) +
          at(1, -6, 1.5, 0, eyes(mood)) +
          mouth("glum"),
        build: "weedy",
        suit: WHITE,
        trim: SKIN.fair,
        cape: BLUE,
        behind: highCollar(BLUE),
      },
      160,
      152,
      1.35,
      0,
      { arms: ["hold", "guard"], mood: "shock", left: emoji("popcorn", 0, -18, 48) },
    ),
    scatter(
      shape("M-26 0Q0-26 26 0Q0 26-26 0Z", WHITE) + disc(-5, 2, 10, TEAL) + disc(-5, 2, 4, INK),
      [266, 56, 1.3, -14],
      [54, 56, -1.3, 14],
      [270, 130, 1.1],
      [256, 196, 1, 20],
    ),
  ],
  "origin-is-the-new-smash": [
    speed(HUE.red, -10),
    placeFigure(crook, 272, 140, -0.7, 30, FLOORED),
    burst(232, 104, 56),
    placeFigure(comet, 84, 124, 1.2, 8, { arms: ["swing", "out"], legs: "run", mood: "yell", windy: true }),
    at(
      206,
      104,
      1,
      24,
      box(-36, -44, 72, 88, BROWN),
      box(-28, -36, 56, 72, NAVY),
      emoji("ringed-planet", 0, -14, 40),
      emoji("broken-heart", 0, 18, 32),
    ),
    drops([64, 84, 0.9, -80], [42, 74, 0.7, -70]),
  ],
  flashback: [
    rings(HUE.teal),
    cloud(168, 100, 3.1, CREAM),
    scatter(tinted(TAN, figure(comet, { arms: ["up", "hip"], mood: "smile" })), [208, 82, -0.52]),
    scatter(tinted(TAN, figure(captain, { arms: ["up", "hip"] })), [138, 78, 0.56]),
    disc(70, 162, 10, CREAM),
    disc(78, 184, 6, CREAM),
    ground(COAL, 214),
    placeFigure(captain, 150, 200, 0.95, -78, { arms: ["down", "down"], legs: "stand", mood: "out" }),
    sparkles([264, 56], [106, 62]),
  ],
  "ultimate-wars": [
    zoom(HUE.red),
    emoji("globe-showing-americas", 160, 248, 170),
    line("M160 176l-10 20 16 12-10 34", 5),
    burst(160, 100, 66),
    placeFigure(captain, 62, 106, 0.95, 16, {
      arms: ["swing", "punch"],
      legs: "run",
      mood: "yell",
      windy: true,
    }),
    placeFigure(comet, 254, 106, -1, -16, {
      arms: ["swing", "punch"],
      legs: "run",
      mood: "yell",
      windy: true,
    }),
    soundWord("VS", 160, 50, 34, -6),
  ],
  "that-seems-logical": [
    rays(HUE.violet),
    box(124, 30, 176, 128, BROWN),
    box(131, 37, 162, 114, "#1c5a48"),
    label("1+1=2", 212, 58, 18, WHITE),
    line("M150 136V84M150 136H222M156 128q20-4 28-24t32-12M240 132l18-40 20 40Z", 2.5, WHITE),
    placeFigure(
      {
        head: face({ skin: SKIN.fair, mask: beard(WHITE), over: pointedHat(PURPLE, YELLOW) }),
        build: "weedy",
        suit: PURPLE,
        trim: SKIN.fair,
        outfit: skirt(PURPLE, 18),
      },
      96,
      134,
      1.25,
      -6,
      {
        arms: ["scratch", "hold"],
        mood: "huh",
        right: tube("M0 6V-16Q4-38 24-16", 3, COAL) + star(26, -6, 9),
      },
    ),
    drops([142, 88, 0.8, 30]),
    emoji("abacus", 258, 198, 64, 8),
  ],
  "futility-belt": [
    rays(HUE.steel),
    placeFigure(
      {
        ...captain,
        build: "hulk",
        suit: GREY,
        trim: GREEN,
        trunks: NAVY,
        cape: NAVY,
        belt: "none",
        head: champ.head,
      },
      160,
      100,
      1.15,
      0,
      { arms: ["shrug", "shrug"], mood: "glum" },
    ),
    shape("M62 150Q160 178 258 150V178Q160 206 62 178Z", YELLOW),
    scatter(
      shape("M-14-14-10-30H10L14-14Z", GOLD) + box(-15, -14, 30, 36, GOLD, 5) + oval(0, -12, 13, 5, INK),
      [74, 174, 1.1, 10],
      [114, 182, 1.1, 5],
      [206, 182, 1.1, -5],
      [246, 174, 1.1, -10],
    ),
    box(142, 164, 36, 34, SILVER, 6),
    star(160, 181, 11, RED),
    emoji("butterfly", 256, 60, 44, 20),
    line("M246 140q24-16 4-30t2-26", 2, WHITE),
    emoji("spider-web", 36, 36, 84),
  ],
};
