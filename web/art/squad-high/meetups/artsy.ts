// The artsy Meetups, in teal.
import { curtains, dots, glow, ground, sky, solidBackdrop } from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  CREAM,
  GOLD,
  INK,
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
import { cloud, flames, sparkles, star } from "../../composer/effects.ts";
import { emoji } from "../../composer/icons.ts";
import { label } from "../../composer/lettering.ts";
import { at, box, disc, flat, line, oval, scatter, shade, shape, times, tube } from "../../composer/svg.ts";
import { books, dashes, dial, dot, note, page, puff } from "../kit/marks.ts";
import { BRICK, BUTTER, COCOA, GRASS, LILAC, SKY, SLATE, TONE } from "../kit/palette.ts";
import { awning, blackboard, daySky, panes, room, tree } from "../kit/scenery.ts";
import { beam, boards, bricks, fairyLights, framed, micStand, mug, stool, velvetRope } from "./props.ts";

const CLAY = "#d9855a";

const vase = (fill: string): string =>
  shape("M-10-40H10Q4-30 14-22Q22-10 9 0H-9Q-22-10-14-22Q-4-30-10-40Z", fill) +
  line("M-13-16l5 4 5-4 5 4 5-4 5 4", 2, WHITE);

const cafeTable = tube("M0 0V40", 5, COAL) + oval(0, 0, 44, 9, CREAM);

export const artsyMeetups = {
  "open-mic": [
    solidBackdrop(TONE.artsy[0]),
    bricks("#086a78"),
    glow(TONE.artsy[3], 160, 112, 60),
    fairyLights("M-4 14Q80 56 160 18Q240 56 324 14"),
    boards(TAN, 188),
    at(140, 204, 1.15, 0, micStand()),
    at(196, 202, 1.1, 0, stool(RED)),
    at(198, 134, 0.8, 12, page()),
    blackboard(14, 78, 68, 72),
    label("OPEN", 48, 102, 14, WHITE),
    label("MIC", 48, 126, 16, YELLOW),
    emoji("guitar", 274, 138, 96, -40),
    scatter(note(YELLOW), [240, 76, 1, 10]),
    scatter(cafeTable, [40, 214], [280, 218]),
    emoji("candle", 40, 194, 38),
    at(280, 218, 1, 0, mug(PINK)),
  ],
  "gallery-opening": [
    room(TONE.artsy[2], CREAM, 188),
    line("M0 14H320", 4),
    scatter(beam(0, 0, 0, 110, 44) + shape("M-5-8H5L10 10H-10Z", COAL), [48, 22], [160, 22], [274, 22]),
    framed(102, 58, 116, 100, WHITE),
    disc(140, 96, 22, RED),
    shape("M150 144 180 76 206 144Z", YELLOW),
    box(116, 122, 42, 20, BLUE, 0),
    line("M116 80q30 60 52 20t38 8", 3.5),
    framed(16, 78, 64, 70, SKY, WHITE),
    shape("M22 142V126q20-20 52 2v14Z", GRASS),
    disc(58, 100, 8, YELLOW),
    box(250, 140, 48, 66, WHITE),
    shade("M286 140h12v66h-12Z"),
    emoji("banana", 274, 114, 56),
    line("M258 156h18M258 162h10", 1.5),
    velvetRope(20, 226, 2, RED),
    sparkles([300, 84, 0.8], [224, 52, 0.8]),
  ],
  "pottery-class": [
    room(TONE.artsy[1], TAN),
    box(-5, 60, 330, 7, BROWN),
    scatter(vase(PINK), [28, 60], [232, 60, 0.8]),
    scatter(vase(BLUE), [104, 60, 0.85], [290, 60], [24, 142]),
    scatter(mug(YELLOW), [64, 60], [190, 60], [62, 142]),
    box(-5, 142, 92, 7, BROWN),
    shape("M242 204V124a36 36 0 0 1 72 0v80Z", BRICK),
    line("M246 108h64M242 180h72M264 180v24M292 180v24M278 88v20", 1.3),
    shape("M256 168V136a22 20 0 0 1 44 0v32Z", INK),
    flames([278, 166, 0.52]),
    shape("M132 184H188L198 226H122Z", SLATE),
    shape("M98 170q2 24 62 24t62-24Z", WHITE),
    oval(160, 170, 62, 13, SILVER),
    shape(
      "M138 168Q112 146 138 126Q156 112 140 88L184 78Q174 104 188 122Q210 148 182 168Q160 175 138 168Z",
      CLAY,
    ),
    at(162, 83, 1, -12, oval(0, 0, 24, 7, COCOA)),
    line("M132 140q30 10 60-4M134 154q28 10 56 0M150 112q14 2 26-4", 1.4),
    line("M112 150q-14-12 2-24M208 150q16-12 0-24", 3, WHITE),
    scatter(shape(puff(0, 0, 8, 6, 5), CLAY), [104, 98, 0.8], [218, 96, 0.7], [74, 216, 1.4], [226, 222]),
  ],
  "school-play": [
    sky(TONE.artsy, 0, 0, 0),
    line("M104 0V66M150 0V84M226 0V58", 1.2),
    star(104, 72, 13),
    shape("M156 74a19 19 0 1 0 12 30a16 16 0 0 1-12-30Z", BUTTER),
    cloud(226, 62, 0.6),
    boards(TAN, 180),
    beam(40, -10, 150, 200, 56),
    shape("M192 186V104h-6V82h12v8h10v-8h12v8h10v-8h12v22h-6v34h34v48Z", LILAC),
    shape("M204 134V118a10 10 0 0 1 20 0v16Z", YELLOW),
    box(194, 132, 40, 12, PURPLE),
    line("M200 160h12m12 10h14m8-18h12", 1.5),
    at(82, 188, 1.4, 0, tree()),
    emoji("crown", 148, 186, 38, -8),
    curtains(RED),
    times(8, (i) => scatter(shape("M0-5H40V16a20 12 0 0 1-40 0Z", WINE), [i * 40, 0])),
    emoji("performing-arts", 160, 28, 50),
    box(-5, 216, 330, 30, TONE.artsy[0]),
    times(6, (i) =>
      scatter(dot(0, -6, 18, dots(YELLOW, 2.2)) + shape("M-11 0a11 11 0 0 1 22 0Z", COAL), [
        i * 50 + 35,
        217,
      ]),
    ),
  ],
  "flea-market": [
    daySky(TONE.artsy),
    ground(GRASS, 172),
    tube("M22 60V200M298 60V200", 4, TAN),
    shape("M34 24H286L314 50H6Z", TONE.artsy[0]),
    awning(6, 50, 14, TONE.artsy[0]),
    box(14, 146, 292, 42, PINK),
    flat("M14 154H306v34H14Z", dots(WHITE, 1.6)),
    box(10, 142, 300, 9, CREAM),
    emoji("radio", 56, 116, 54),
    emoji("teapot", 114, 122, 46),
    tube("M166 140V108", 4, GOLD),
    oval(166, 140, 13, 4, GOLD),
    shape("M154 86H178L188 112H144Z", ORANGE),
    dashes("M145 116H188", 5, YELLOW, "0 6"),
    box(198, 132, 40, 10, BROWN),
    at(218, 114, 1, 0, dial(21, BROWN)),
    emoji("trumpet", 272, 116, 50, -20),
    shape("M70 198H250L272 234H48Z", BUTTER),
    emoji("teddy-bear", 104, 200, 50),
    at(166, 224, 0.9, 0, books(BLUE, RED)),
    at(224, 224, 1, 0, vase(PURPLE)),
    scatter(line("M0-12V0", 1.2) + shape("M0-2 7 5V20H-7V5Z", WHITE), [44, 160, 1, 10], [276, 160, 1, -10]),
  ],
  "student-film": [
    room(TONE.artsy[1], SLATE, 190),
    box(106, 60, 124, 126, TONE.night[1]),
    line("M122 78h0M212 84h0M134 128h0M216 132h0M196 70h0", 3.5, WHITE),
    scatter(
      box(-15, -40, 30, 40, TAN) + panes(-7, -34, 1, 1, YELLOW),
      [130, 192],
      [168, 192, 1.25],
      [206, 192, 0.9],
    ),
    tube("M326 50 168 30", 3, BROWN),
    line("M168 30V92", 1.2, WHITE),
    emoji("flying-saucer", 168, 106, 62, -8),
    tube("M54 142 26 220M54 142l28 78M54 142v82", 4, SILVER),
    emoji("movie-camera", 56, 110, 84),
    tube("M284 110V206m-16 10 16-14 16 14", 3, COAL),
    flat("M268 84 206 84V150L272 114Z", BUTTER, 0.5),
    at(284, 98, 1, -12, shape("M-16-20 18-11V11L-16 20Z", COAL), oval(-16, 0, 7, 20, YELLOW)),
    emoji("clapper-board", 240, 196, 64, 10),
  ],
};
