// A portrait of each Character, by picture name.
import { BLUE, BROWN, COAL, GOLD, GREEN, GREY, HUE, ICE, INK, LIME, NAVY, ORANGE, RED, SILVER, TAN, TEAL, WHITE, WINE, YELLOW } from "../composer/colours.ts";
import { balloon, bolt, burst, cloud, drops, flames, ripples, sparkles, whoosh } from "../composer/effects.ts";
import { doctorDeciduous, fossilFool, gilaDancer, mothMother, pinkDolphin, rumbleBee, seagal, wilderNess, zebro } from "./cast/beasts.ts";
import { figure, stage } from "../composer/figure.ts";
import { doctorWizard, eugeneDjinni, ghostPirate, helpCentaur, imaginaryFriend, misterMcMimmic, ninjaNoir, stormyHeather, witchWhatnow } from "./cast/mages.ts";
import { darkUnicorn, elBow, gamblinMan, nightPony, powerWalker, queenOfDiamonds, rageRanger, sandsSheriff, thingamaBarb } from "./cast/gadgeteers.ts";
import { at, box, clipped, disc, faded, flat, group, line, mirrored, oval, scatter, shape, tube } from "../composer/svg.ts";
import { blast, city, curtains, ground, hills, pines, rain, rays, rings, sea, sky, speed, spotlight, starfield, swirl, zoom } from "../composer/backdrops.ts";
import { catLady, chillax, coolMan, crimsonCrustacean, implausibleMan, nonProphet, oneManArmy, quitter, stuntDouble } from "./cast/mutants.ts";
import { bubble, card, cardFan, chip, pip } from "../composer/props.ts";
import { emoji, glyph } from "../composer/icons.ts";
import { label, shout } from "../composer/lettering.ts";

const CAT = emoji("cat", 0, 0, 60);
const GEM = emoji("gem-stone", 0, 0, 44);
const COIN = disc(0, 0, 10, YELLOW) + line("M0-4v8", 2.5, ORANGE);
const LEAF = emoji("maple-leaf", 0, 0, 36);
const ACE = card(WHITE, pip(RED));
const ZAPPER = glyph("ray-gun", SILVER, 14, -14, 52);
const BOW = line("M-16-52V52", 1.5, WHITE) + tube("M-16-52Q-14-42-4-32Q10 0-4 32Q-14 42-16 52", 5, GOLD);
const robotArm = (from: string, tool: string) => tube(from, 5, SILVER) + tool;
const soldier = figure(oneManArmy, { arms: ["hip", "scratch"], mood: "grit" });

export const characters: Record<string, string[]> = {
  "cat-lady": [rays(HUE.orange), city(HUE.orange[0], 215), stage(catLady, 160, 118, 1.4, 0, { arms: ["shrug", "shrug"] }), scatter(CAT, [72, 108, -1.1], [226, 206, 1.15]), emoji("black-cat", 250, 106, 68), emoji("cat-face", 92, 204, 58, -12)],
  "implausible-man": [swirl(HUE.amber), stage(implausibleMan, 148, 122, 1.3, -4, { arms: ["hip", "idea"], mood: "smug" }), emoji("elephant", 240, 46, 84, 6), emoji("pig", 66, 66, -56, -14), emoji("wing", 54, 42, -34), sparkles([280, 120], [40, 130, 0.8])],
  chillax: [sky(HUE.orange), emoji("palm-tree", 34, 130, 140), sea(TEAL, 196), stage(chillax, 152, 126, 1.35, -7, { arms: ["hold", "lift"], mood: "calm", left: emoji("tropical-drink", 2, -16, 46) }), emoji("snowflake", 92, 52, 30), sparkles([268, 150])],
  "queen-of-diamonds": [rays(HUE.steel), stage(queenOfDiamonds, 160, 126, 1.35, 0, { arms: ["hip", "lift"], mood: "smug", right: tube("M0 50V-24", 4, YELLOW) + emoji("gem-stone", 0, -34, 46) }), scatter(GEM, [62, 84, 1.2, -18], [50, 170, 0.8, 14], [274, 182, 1, 16]), sparkles([92, 46], [286, 96], [28, 120, 0.7])],
  "el-bow": [blast(HUE.steel), burst(62, 112, 36), stage(elBow, 158, 116, 1.3, 4, { arms: ["elbow", "hold"], mood: "grin", right: BOW }), at(62, 106, 1.3, -80, shape("M-8 2-6-8 0-18 6-8 8 2Q0 8-8 2Z", SILVER)), emoji("bone", 64, 184, 48, 10)],
  "sands-sheriff": [sky(HUE.steel), hills(TAN, 196), emoji("cactus", 46, 168, 88), emoji("cactus", 286, 176, 60), stage(sandsSheriff, 156, 122, 1.3, 0, { arms: ["hip", "lift"], mood: "grit", right: ZAPPER })],
  "fossil-fool": [spotlight(HUE.green), curtains(RED), stage(fossilFool, 150, 124, 1.35, -5, { arms: ["shrug", "lift"], mood: "smile", right: emoji("bone", 2, -12, 46, -24) }), shout("HA", 72, 76, 26, -14)],
  "cool-man": [zoom(HUE.ember), burst(160, 120, 150, ORANGE, YELLOW), flames([50, 244, 1.8], [272, 244, -1.9]), emoji("automobile", 258, 62, 62, 140), cloud(54, 52, 0.8, COAL), stage(coolMan, 160, 120, 1.5, 0, { arms: ["fold", [7, 33, -24, 35, "fist"]], mood: "smug" }), sparkles([194, 58, 0.9])],
  "doctor-wizard": [rings(HUE.violet), stage(doctorWizard, 160, 128, 1.3, 0, { arms: ["shrug", "lift"], mood: "smug", right: emoji("syringe", 6, -18, 54, -20), left: emoji("open-book", 4, -24, 46, 8) }), sparkles([276, 44, 1.2], [286, 110, 0.8], [62, 76]), emoji("pill", 270, 184, 34)],
  "the-quitter": [sky(HUE.amber, 150), box(232, 64, 76, 180, COAL), shape("M232 64 212 50V250H232Z", BROWN), box(238, 34, 62, 24, GREEN), label("EXIT", 269, 46, 15, WHITE), stage(quitter, 144, 120, 1.35, 5, { arms: ["lift", "hold"], legs: "stride", mood: "glum", left: tube("M0 16 4-58", 3, BROWN) + shape("M4-58q16-8 38 4l-3 30q-20-10-37-4Z", WHITE), right: emoji("potted-plant", 0, -26, 40) + box(-24, -14, 50, 32, TAN) })],
  seagal: [sky(HUE.jade), sea(BLUE, 200), stage(seagal, 148, 108, 1.3, -10, { arms: ["guard", "lift"], legs: "kick", mood: "grit", right: emoji("french-fries", 4, -18, 48, 16) }), scatter(box(-3, -12, 6, 24, YELLOW), [274, 56, 1, 40], [284, 104, 1, 100], [206, 30, 1, -30])],
  "crimson-crustacean": [rays(HUE.amber), sea(TEAL, 205), stage(crimsonCrustacean, 160, 132, 1.25, 0, { arms: ["flex", "flex"] }), scatter(bubble(9), [30, 170], [292, 160, 1.3], [276, 186, 0.7])],
  "ghost-pirate": [sky(HUE.dusk), emoji("pirate-flag", 50, 60, 62, -10), sea(NAVY, 205), stage(ghostPirate, 164, 116, 1.3, 5, { arms: ["lift", "hold"], right: emoji("money-bag", 4, 22, 58) }), scatter(COIN, [268, 84], [286, 124, 0.8], [244, 52, 0.8])],
  "help-centaur": [rays(HUE.orchid, 180), ground(HUE.violet[0], 208), stage(helpCentaur, 184, 92, 1.05, 0, { arms: ["hip", "hold"], right: emoji("laptop", 6, -16, 50) }), balloon(82, 66, 36, 27, [140, 72]), emoji("telephone-receiver", 70, 66, 32), emoji("musical-notes", 98, 64, 24)],
  "wilder-ness": [sky(HUE.jade), pines(HUE.jade[0]), faded(0.35, scatter(figure(wilderNess, { arms: ["hip", "wave"], mood: "smile" }), [140, 134, 1.3], [172, 134, 1.3])), stage(wilderNess, 156, 134, 1.3, 0, { arms: ["hip", "wave"], mood: "smile" }), sea(BLUE, 204), line("M52 66V40H80M268 66V40H240M52 174v26H80M268 174v26H240", 5, WHITE)],
  zebro: [blast(HUE.lime), stage(zebro, 158, 122, 1.3, 0, { arms: ["flex", "flex"], right: tube("M-22 0H22", 4, SILVER) + mirrored(box(14, -17, 12, 34, COAL, 4)) }), sparkles([40, 120], [56, 50, 0.8])],
  "power-walker": [speed(HUE.steel, 0), ground(GREY, 212), cloud(62, 206, 0.7), stage(powerWalker, 168, 98, 1.15, 8, { arms: ["swing", "lift"], legs: "stride", mood: "grit", windy: true, left: at(0, 0, 0.6, 0, tube("M-20 0H20", 5, SILVER), mirrored(disc(22, 0, 11, LIME))), right: at(0, 0, 0.6, 0, tube("M-20 0H20", 5, SILVER), mirrored(disc(22, 0, 11, LIME))) }), emoji("snail", 268, 192, -48)],
  "ninja-noir": [sky(HUE.dusk), city(INK, 205), rain(HUE.dusk[3]), stage(ninjaNoir, 152, 122, 1.4, 0, { arms: ["guard", "hold"], mood: "grit", right: shape("M-4-12V-74Q16-56 12-12Z", WHITE) + tube("M0-10V14", 6, BROWN) }), bolt(56, 62, 1, 10), sparkles([252, 58])],
  "dark-unicorn": [sky(HUE.night), city(INK, 215), emoji("rainbow", 46, 64, 64), stage(darkUnicorn, 158, 130, 1.3, 0, { arms: ["hip", "hip"], mood: "grit", windy: true }), scatter(emoji("blossom", 0, 0, 36), [52, 206], [84, 226, 0.8], [262, 208, 1.1])],
  "night-pony": [rays(HUE.night), starfield(), city(INK, 225), stage(nightPony, 150, 118, 1.35, 6, { arms: ["hip", "lift"], legs: "run", mood: "smile", windy: true, right: glyph("horseshoe", SILVER, 8, -22, 46, 190) }), sparkles([282, 56], [66, 56, 0.8])],
  "rage-ranger": [zoom(HUE.steel), pines(HUE.green[0], 225), flames([92, 244, 1.9, -10], [232, 244, -1.9, 10]), stage(rageRanger, 160, 124, 1.4, 0, { arms: ["flex", "lift"], mood: "yell", right: tube("M0 50V-34", 4, BROWN) + shape("M-13-30V-50Q0-70 13-50V-30Z", SILVER) }), cloud(100, 52, 0.4), emoji("anger-symbol", 210, 40, 28)],
  "mister-mcmimmic": [spotlight(HUE.orchid), oval(232, 126, 62, 104, GOLD), oval(232, 126, 53, 95, ICE), clipped("M179 126a53 95 0 1 0 106 0a53 95 0 1 0-106 0", stage(misterMcMimmic, 240, 126, -1.15, 0, { arms: ["hip", "wave"], mood: "shock" }), flat("M170 110 290 30v22L170 132Z", WHITE, 0.4)), stage(misterMcMimmic, 104, 122, 1.35, 0, { arms: ["hip", "wave"], mood: "smug" })],
  "doctor-deciduous": [swirl(HUE.green), hills(HUE.green[0], 215), stage(doctorDeciduous, 160, 134, 1.3, 0, { arms: ["hold", "wave"], mood: "smile", left: emoji("briefcase", 0, 18, 46) }), scatter(LEAF, [64, 68, 1.2, -30], [256, 52, 1, 30], [270, 178, 1.1, 70], [36, 130, 0.8, 10])],
  "eugene-djinni": [swirl(HUE.violet), starfield(), emoji("couch-and-lamp", 262, 186, 76), stage(eugeneDjinni, 166, 98, 1.15, 0, { arms: ["shrug", "shrug"], mood: "smile", left: emoji("ringed-planet", 4, -30, 50), right: emoji("hot-beverage", 4, -20, 34) }), glyph("magic-lamp", YELLOW, 66, 204, 84), sparkles([262, 52])],
  "one-man-army": [rays(HUE.ember), scatter(soldier, [58, 138, 0.8], [262, 138, -0.8], [160, 122, 1.35])],
  "gila-dancer": [spotlight(HUE.jade), ground(BROWN, 212), emoji("cactus", 40, 180, 76), stage(gilaDancer, 158, 106, 1.25, -8, { arms: ["up", "hip"], legs: "stride", mood: "smug", left: emoji("folding-hand-fan", 10, -2, 46, 40) }), emoji("musical-notes", 258, 76, 44, 10), emoji("rose", 274, 196, 44, 50)],
  "non-prophet": [rays(HUE.amber), whoosh(240, 46, 0.7, 110), at(226, 62, 1, 22, shape("M-34-16H30V-4Q14-2 12 10L22 22H-18L-8 10Q-10 0-22-2Q-34-6-44-16Z", COAL)), stage(nonProphet, 148, 122, 1.4, 0, { arms: ["shrug", "shrug"], mood: "smile", left: emoji("crystal-ball", 2, -26, 50) + at(2, -30, -1, 0, label("?", 0, 0, 18, WHITE)), right: box(-11, -30, 24, 26, SILVER) + oval(1, -30, 12, 4, INK) })],
  "stunt-double": [speed(HUE.orange, 70), shape("M-5-5H50L34 245H-5Z", WINE), line("M16 10V240", 12, GOLD), flames([112, 170, 1.4, -40]), stage(stuntDouble, 172, 112, 1.25, 24, { arms: ["cheer", "idea"], legs: "leap" }), emoji("movie-camera", 272, 200, -66, 16)],
  "rumble-bee": [rays(HUE.green), tube("M-5 160H325M-5 216H325", 5, RED), tube("M-5 188H325", 5, WHITE), stage(rumbleBee, 144, 120, 1.35, 4, { arms: ["guard", [24, 4, 42, 2, "fist", 1.7]], mood: "grit" })],
  "pink-dolphin": [rings(HUE.jade), sea(BLUE, 204), stage(pinkDolphin, 152, 102, 1.3, 12, { arms: ["cheer", "hip"] }), ripples(218, 80, 3, 0), drops([62, 160, 1, -40], [44, 130, 0.8, -30], [236, 190, 1, 40])],
  "moth-mother": [sky(HUE.jade), stage(mothMother, 160, 124, 1.3, 0, { arms: ["hip", "hold"], mood: "smile", right: shape("M-10-2-30 6-26 22-18 18V44H6a7 7 0 0 1 8-10a7 7 0 0 1 6-12l8 0 4-16L12-2Z", RED) + line("M-16 18l7-5 7 5 7-5 7 5", 2.5, WHITE) + disc(-7, 32, 4, INK) }), line("M258 0V22"), emoji("light-bulb", 258, 40, 44, 180)],
  "witch-whatnow": [swirl(HUE.orchid), stage(witchWhatnow, 150, 126, 1.35, -4, { arms: ["scratch", "hold"], mood: "huh", right: emoji("frog", 4, -16, 38, 10) }), glyph("cauldron", COAL, 74, 210, 88), cloud(74, 176, 0.8, LIME), shout("?", 244, 62, 48, 14), shout("?", 52, 96, 32, -16, WHITE)],
  "imaginary-friend": [rings(HUE.violet), emoji("rainbow", 62, 72, 96), group('stroke-dasharray="5 8"', stage(imaginaryFriend, 168, 118, 1.35, 4, { arms: ["down", "wave"], mood: "smile" })), emoji("teddy-bear", 76, 192, 66, -10), sparkles([272, 170], [278, 44, 0.8])],
  "gamblin-man": [rays(HUE.steel), stage(gamblinMan, 160, 124, 1.3, 0, { arms: ["lift", "shrug"], left: cardFan(ACE) }), emoji("game-die", 252, 104, 46, 20), emoji("game-die", 268, 56, 34, -20), oval(160, 246, 190, 42, GREEN), scatter(chip(RED), [70, 216], [70, 207], [70, 198], [250, 214]), scatter(chip(BLUE), [104, 220], [250, 205], [220, 222])],
  thingamabarb: [blast(HUE.steel), robotArm("M150 150 66 170 50 130", emoji("plunger", 52, 112, 50, 130)), robotArm("M150 130 100 100 84 66", emoji("magnet", 80, 52, 44, 180)), robotArm("M170 150 254 190 272 164", emoji("gear", 274, 152, 46)), stage(thingamaBarb, 160, 124, 1.4, 0, { arms: ["hip", "lift"], right: emoji("wrench", 0, -16, 58, 50) })],
  "stormy-heather": [zoom(HUE.dusk), rain(HUE.dusk[3]), bolt(62, 84, 1.4, -14), bolt(258, 84, -1.4, 14), cloud(50, 26, 1.3, GREY), cloud(272, 26, -1.3, GREY), stage(stormyHeather, 160, 122, 1.4, 0, { arms: ["wave", "wave"], mood: "grit" }), cloud(100, 232, 1.4, SILVER), cloud(220, 234, -1.4, SILVER)],
};
