// A portrait of each Magic Character, by picture name.
import {
  city,
  ground,
  rain,
  rays,
  rings,
  sea,
  sky,
  spotlight,
  starfield,
  swirl,
  zoom,
} from "../../composer/backdrops.ts";
import {
  BLUE,
  COAL,
  GOLD,
  GREY,
  HUE,
  ICE,
  INK,
  LIME,
  NAVY,
  SILVER,
  WHITE,
  YELLOW,
} from "../../composer/colours.ts";
import { balloon, bolt, cloud, sparkles } from "../../composer/effects.ts";
import { placeFigure } from "../../composer/figure.ts";
import { emoji, glyph } from "../../composer/icons.ts";
import { soundWord } from "../../composer/lettering.ts";
import { at, clipped, flat, group, oval, scatter, tinted } from "../../composer/svg.ts";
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
import { COIN, KNIFE, NOTES } from "../kit.ts";

export const magicCharacters: Record<string, string[]> = {
  "doctor-wizard": [
    rings(HUE.violet),
    placeFigure(doctorWizard, 160, 128, 1.3, 0, {
      arms: ["shrug", "lift"],
      mood: "smug",
      right: emoji("syringe", 6, -18, 54, -20),
      left: emoji("open-book", 4, -24, 46, 8),
    }),
    sparkles([276, 44, 1.2], [286, 110, 0.8], [62, 76]),
    emoji("pill", 270, 184, 34),
  ],
  "ghost-pirate": [
    sky(HUE.dusk),
    emoji("pirate-flag", 50, 60, 62, -10),
    sea(NAVY, 205),
    placeFigure(ghostPirate, 164, 116, 1.3, 5, {
      arms: ["lift", "hold"],
      right: emoji("money-bag", 4, 22, 58),
    }),
    scatter(COIN, [268, 84], [286, 124, 0.8], [244, 52, 0.8]),
  ],
  "help-centaur": [
    rays(HUE.orchid, 180),
    ground(HUE.violet[0], 208),
    placeFigure(helpCentaur, 184, 92, 1.05, 0, { arms: ["hip", "hold"], right: emoji("laptop", 6, -16, 50) }),
    balloon(82, 66, 36, 27, [140, 72]),
    emoji("telephone-receiver", 70, 66, 32),
    at(98, 66, 0.8, 0, tinted(BLUE, NOTES)),
  ],
  "ninja-noir": [
    sky(HUE.dusk),
    city(INK, 205),
    rain(HUE.dusk[3]),
    placeFigure(ninjaNoir, 152, 122, 1.4, 0, { arms: ["guard", "hold"], mood: "grit", right: KNIFE }),
    bolt(56, 62, 1, 10),
    sparkles([252, 58]),
  ],
  "mister-mcmimmic": [
    spotlight(HUE.orchid),
    oval(232, 126, 62, 104, GOLD),
    oval(232, 126, 53, 95, ICE),
    clipped(
      "M179 126a53 95 0 1 0 106 0a53 95 0 1 0-106 0",
      placeFigure(misterMcMimmic, 240, 126, -1.15, 0, { arms: ["hip", "wave"], mood: "shock" }),
      flat("M170 110 290 30v22L170 132Z", WHITE, 0.4),
    ),
    placeFigure(misterMcMimmic, 104, 122, 1.35, 0, { arms: ["hip", "wave"], mood: "smug" }),
  ],
  "eugene-djinni": [
    swirl(HUE.violet),
    starfield(),
    emoji("couch-and-lamp", 262, 186, 76),
    placeFigure(eugeneDjinni, 166, 98, 1.15, 0, {
      arms: ["shrug", "shrug"],
      mood: "smile",
      left: emoji("ringed-planet", 4, -30, 50),
      right: emoji("key", 4, -24, 34),
    }),
    glyph("magic-lamp", YELLOW, 66, 204, 84),
    sparkles([262, 52]),
  ],
  "witch-whatnow": [
    swirl(HUE.orchid),
    placeFigure(witchWhatnow, 150, 126, 1.35, -4, {
      arms: ["scratch", "hold"],
      mood: "huh",
      right: emoji("frog", 4, -16, 38, 10),
    }),
    glyph("cauldron", COAL, 74, 210, 88),
    cloud(74, 176, 0.8, LIME),
    soundWord("?", 244, 62, 48, 14),
    soundWord("?", 52, 96, 32, -16, WHITE),
  ],
  "imaginary-friend": [
    rings(HUE.violet),
    emoji("rainbow", 62, 72, 96),
    group(
      'stroke-dasharray="5 8"',
      placeFigure(imaginaryFriend, 168, 118, 1.35, 4, { arms: ["down", "wave"], mood: "smile" }),
    ),
    emoji("teddy-bear", 76, 192, 66, -10),
    sparkles([272, 170], [278, 44, 0.8]),
  ],
  "stormy-heather": [
    zoom(HUE.dusk),
    rain(HUE.dusk[3]),
    bolt(62, 84, 1.4, -14),
    bolt(258, 84, -1.4, 14),
    cloud(50, 26, 1.3, GREY),
    cloud(272, 26, -1.3, GREY),
    placeFigure(stormyHeather, 160, 122, 1.4, 0, { arms: ["wave", "wave"], mood: "grit" }),
    cloud(100, 232, 1.4, SILVER),
    cloud(220, 234, -1.4, SILVER),
  ],
};
