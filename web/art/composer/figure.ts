// A posed superhero. The origin is the top of the chest: the head reaches y = -62 and the feet y = 136.
import { WHITE, YELLOW } from "./colours.ts";
import type { Head, Mood } from "./face.ts";
import { ARMS, type Arm, arm, LEGS, leg } from "./limbs.ts";
import { at, box, clipped, flat, line, shade, shared, solid } from "./svg.ts";

const BUILDS = {
  hero: { shoulder: 31, waist: 17, girth: 1 },
  hulk: { shoulder: 39, waist: 21, girth: 1.3 },
  lithe: { shoulder: 24, waist: 13, girth: 0.76 },
  weedy: { shoulder: 23, waist: 17, girth: 0.72 },
  stout: { shoulder: 30, waist: 30, girth: 1 },
};

export interface Hero {
  head: Head;
  build: keyof typeof BUILDS;
  suit: string;
  /** Gloves, and boots unless `boots` says otherwise. */
  trim: string;
  boots?: string;
  sleeves?: string;
  tights?: string;
  trunks?: string;
  belt?: string;
  cape?: string;
  stripes?: string;
  /** Printed on the torso and cut off at its edge. */
  print?: string;
  /** Worn on the chest, centred on the origin. */
  emblem?: string;
  /** Drawn first: wings, a tail, a shell. */
  behind?: string;
  /** Drawn over the torso and legs: a coat, a skirt. */
  outfit?: string;
  /** Takes the place of the legs. */
  lower?: string;
  /** Take the place of the left and right hands. */
  claws?: readonly [string | undefined, string | undefined];
}

type ArmPose = keyof typeof ARMS | Arm;

/** Left and right are the picture's. */
export interface Pose {
  arms: readonly [ArmPose, ArmPose];
  mood?: Mood;
  legs?: keyof typeof LEGS;
  /** Props, centred on the hand. The left one is mirrored with its arm. */
  left?: string;
  right?: string;
  nod?: number;
  /** Streams the cape out behind. */
  windy?: boolean;
}

const hangingCape = (fill: string) =>
  solid("M-24-9C-56 10-70 56-92 98Q-66 90-54 114Q-28 98-2 118Q26 98 62 110C58 60 50 14 24-9Z", fill) +
  shade("M-24 0Q-50 60-54 114Q-28 98-2 118Q20 102 42 104L24 0Z") +
  line("M-46 30Q-58 62-70 84", 1.5);

const streamingCape = (fill: string) =>
  solid("M20-10C-30-26-70 6-122-2Q-108 18-122 40Q-94 40-94 70Q-66 60-50 88Q-20 60 16 50Z", fill) +
  shade("M-20 0Q-60 40-94 70Q-66 60-50 88Q-20 60 16 50ZM-30-4Q-70 24-116 24Q-70 34-30-4Z");

export function figure(hero: Hero, pose: Pose): string {
  const { shoulder: s, waist: w, girth } = BUILDS[hero.build];
  const { suit, trim, stripes, tights = suit, belt = YELLOW } = hero;
  const sleeve = { fill: hero.sleeves ?? suit, trim, girth, stripes };
  const hose = { fill: tights, trim: hero.boots ?? trim, girth: girth * 0.6 + 0.5, stripes };
  const [leftLeg, rightLeg] = LEGS[pose.legs ?? "wide"];
  const hip = w * 0.55 + 1;
  const legs = at(-hip, 61, -1, 0, leg(leftLeg, hose)) + at(hip, 61, 1, 0, leg(rightLeg, hose));
  const trunks = solid(`M${-w} 48H${w}l4 11Q8 62 4 74H-4Q-8 62 ${-w - 4} 59Z`, hero.trunks ?? tights);

  const ribs = hero.build === "stout" ? w + 9 : w + 1;
  const flank = `M${-s}-3C${-s - 3} 18 ${-ribs} 28 ${-w} 52`;
  const torso = `${flank}H${w}C${ribs} 28 ${s + 3} 18 ${s}-3L9-12V-22H-9V-12Z`;
  const muscles = `M${8 - s} 19Q-10 27 0 20Q10 27 ${s - 8} 19M0 20V44M-8 32H8M-7 39H7`;
  const brawny = hero.build === "hero" || hero.build === "hulk";
  const posed = (side: 0 | 1, held?: string) => {
    const chosen = pose.arms[side];
    const drawn = arm(typeof chosen === "string" ? ARMS[chosen] : chosen, sleeve, held, hero.claws?.[side]);
    return side ? at(s - 1, 5, 1, 0, drawn) : at(1 - s, 5, -1, 0, drawn);
  };
  const body = shared(
    hero.cape ? (pose.windy ? streamingCape : hangingCape)(hero.cape) : "",
    hero.behind ?? "",
    hero.lower ?? legs + trunks,
    solid(torso, suit),
    hero.print ? clipped(torso, hero.print) : "",
    brawny && !hero.print ? line(muscles, 1.4) : "",
    shade(`${flank}h8Q${8 - ribs} 26 ${-s}-3ZM-9-12Q0 2 9-12V-20H-9Z`),
    flat(`M12-7 ${s - 6}-1l-1 5Z`, WHITE, 0.5),
    belt === "none" ? "" : box(-w - 2, 46, w * 2 + 4, 8, belt) + box(-6, 44, 12, 12, belt, 3),
    hero.outfit ?? "",
    hero.emblem ? at(0, 16, 1, 0, hero.emblem) : "",
  );
  const head = at(1, -34, 1.08, pose.nod ?? 0, shared(hero.head(pose.mood ?? "grin")));
  return body + head + posed(0, pose.left) + posed(1, pose.right);
}

/** Places a figure as `at` places a drawing. */
export const placeFigure = (
  hero: Hero,
  x: number,
  y: number,
  scale: number,
  turn: number,
  pose: Pose,
): string => at(x, y, scale, turn, figure(hero, pose));
