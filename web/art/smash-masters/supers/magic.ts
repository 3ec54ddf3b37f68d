// Each Magic Character doing its Super, by picture name.

import {
  blast,
  city,
  glow,
  ground,
  hills,
  rain,
  rays,
  sea,
  sky,
  swirl,
  zoom,
} from "../../composer/backdrops.ts";
import {
  BLUE,
  BROWN,
  COAL,
  GREEN,
  GREY,
  HUE,
  ICE,
  INK,
  LIME,
  PINK,
  RED,
  SILVER,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { balloon, bolt, burst, cloud, sparkles, star } from "../../composer/effects.ts";
import { placeFigure } from "../../composer/figure.ts";
import { emoji, glyph } from "../../composer/icons.ts";
import { label, soundWord } from "../../composer/lettering.ts";
import type { Arm } from "../../composer/limbs.ts";
import { bubble, cardFan } from "../../composer/props.ts";
import { at, box, disc, faded, flat, group, scatter, tube } from "../../composer/svg.ts";
import { champ, comet, crook } from "../cast/extras.ts";
import {
  doctorWizard,
  eugeneDjinni,
  ghostPirate,
  helpCentaur,
  imaginaryFriend,
  misterMcMimmic,
  ninjaNoir,
  stormyHeather,
  witchWhatnow,
} from "../cast/magic.ts";
import { KNIFE, STORY_CARD } from "../kit.ts";

const PRESS: Arm = [16, -36, 13, -72, "fist"];
const SLEEP = soundWord("Z", 0, 0, 22, -10, WHITE);

export const magicSupers: Record<string, string[]> = {
  "second-opinion": [
    swirl(HUE.dusk),
    glow(ICE, 250, 100, 40),
    faded(0.85, placeFigure(doctorWizard, 246, 136, -0.95, 0, { arms: ["hip", "idea"], mood: "huh" })),
    placeFigure(doctorWizard, 96, 128, 1.15, -6, {
      arms: ["hip", "lift"],
      mood: "yell",
      right: cardFan(STORY_CARD),
    }),
    sparkles([176, 34], [296, 60], [176, 180, 0.8]),
  ],
  "dead-men-tell-tales": [
    rays(HUE.dusk, 120),
    hills(COAL, 208),
    emoji("headstone", 40, 196, 64, -8),
    placeFigure(ghostPirate, 112, 122, 1.2, 4, {
      arms: ["up", "shrug"],
      mood: "yell",
      right: emoji("open-book", 8, -14, 52),
    }),
    balloon(246, 62, 52, 36, [166, 92]),
    emoji("skull", 228, 62, 40),
    emoji("anchor", 268, 62, 36),
    emoji("skull", 256, 204, 52, 20),
    scatter(SLEEP, [284, 164], [298, 136, 0.7]),
  ],
  "off-and-on-again": [
    zoom(HUE.violet, 230),
    bolt(276, 46, 0.8, 30),
    bolt(284, 186, 0.8, 140),
    disc(240, 116, 56, SILVER),
    disc(240, 116, 45, GREEN),
    tube("M224 98A25 25 0 1 0 256 98M240 86V114", 7, WHITE),
    placeFigure(helpCentaur, 112, 104, 1.05, -6, { arms: ["up", "point"] }),
  ],
  "the-big-sleep": [
    sky(HUE.dusk, 130),
    city(INK, 215),
    flat("M40 40C190-10 300 60 270 170C270 70 180 14 40 40Z", WHITE),
    placeFigure(ninjaNoir, 112, 108, 1.1, 10, {
      arms: ["lift", "reach"],
      legs: "leap",
      mood: "grit",
      left: KNIFE,
    }),
    box(250, 180, 60, 40, WHITE, 14),
    placeFigure(crook, 236, 198, 0.7, 80, { arms: ["down", "down"], legs: "stand", mood: "calm" }),
    scatter(SLEEP, [262, 156], [240, 124, 1.3], [272, 92, 1.7]),
  ],
  "anything-you-can-do": [
    rays(HUE.violet),
    ground(HUE.violet[0], 214),
    tube("M184 72H298", 5, SILVER),
    scatter(box(-8, -24, 16, 48, RED, 4), [186, 72], [296, 72]),
    placeFigure(champ, 241, 136, -0.82, 0, { arms: [PRESS, PRESS], mood: "shock" }),
    group(
      `stroke="${WHITE}" stroke-width="4" stroke-dasharray="5 7"`,
      box(16, 18, 22, 60, "#fff4", 4),
      box(150, 18, 22, 60, "#fff4", 4),
      '<path d="M38 46H150"/>',
    ),
    placeFigure(misterMcMimmic, 94, 128, 1.08, 0, { arms: [PRESS, PRESS], mood: "smug" }),
  ],
  "three-wishes": [
    blast(HUE.violet),
    placeFigure(eugeneDjinni, 160, 144, 1.15, 0, { arms: ["wave", "wave"] }),
    star(66, 84, 42),
    star(160, 34, 32),
    star(254, 84, 42),
    label("1", 66, 86, 22, INK),
    label("2", 160, 36, 17, INK),
    label("3", 254, 86, 22, INK),
    glyph("magic-lamp", YELLOW, 54, 204, 74),
    sparkles([270, 190]),
  ],
  "wait-what": [
    swirl(HUE.violet, 230, 130),
    placeFigure(crook, 252, 160, -0.8, 10, { arms: ["scratch", "shrug"], mood: "huh" }),
    placeFigure(witchWhatnow, 96, 128, 1.15, -6, {
      arms: ["shrug", "hold"],
      mood: "shock",
      right: tube("M-4 6 22-26", 3, BROWN) + star(24, -30, 12),
    }),
    soundWord("?", 250, 60, 56, 10),
    soundWord("?", 196, 52, 32, -16, PINK),
    soundWord("?", 294, 88, 28, 24, LIME),
  ],
  "i-believe-in-you": [
    blast(HUE.orchid),
    group(
      'stroke-dasharray="5 8"',
      placeFigure(imaginaryFriend, 110, 116, 1.25, 6, {
        arms: ["cheer", [24, 16, 50, 22, "open"]],
        mood: "smile",
      }),
    ),
    at(234, 150, 1, 0, glow(WHITE, 0, 0, 44), bubble(68)),
    placeFigure(comet, 234, 154, -0.8, 0, { arms: ["flex", "flex"] }),
    scatter(emoji("red-heart", 0, 0, 36), [206, 50, 1.2, -10], [256, 46, 0.8, 16]),
  ],
  "perfect-storm": [
    swirl(HUE.dusk),
    rain(HUE.dusk[3]),
    emoji("tornado", 48, 158, 104, -8),
    emoji("umbrella", 272, 170, 66, 40),
    bolt(62, 66, 1, -50),
    bolt(258, 66, -1, 50),
    cloud(24, 24, 1.1, GREY),
    cloud(296, 24, -1.1, GREY),
    burst(102, 58, 28, ICE),
    burst(218, 58, 28, ICE),
    placeFigure(stormyHeather, 160, 124, 1.15, 0, { arms: ["up", "up"], legs: "fly", mood: "yell" }),
    sea(BLUE, 216),
  ],
};
