// Limbs are described for the right of the picture and mirrored for the left.
import { at, enlarged, flat, line, type Point, points, shade, shape, shared, solid, times } from "./svg.ts";

const FIST = "M-2-6 3-9 13-10Q18-9 17-5Q20-2 18 0Q20 3 17 5Q18 9 13 10L3 9-2 6Z";

/** Hands point along x from the wrist. */
const HANDS = {
  fist: (fill: string) => solid(FIST, fill) + line("M17-5H11M18 0H10M17 5H10M2-3Q5 1 8-1T9-9", 1.3),
  open: (fill: string) =>
    solid(
      "M-2-6 3-8 7-16Q12-17 11-12L10-7 22-9Q26-6 22-4L15-2 25-1Q27 3 23 3H15L22 7Q22 11 18 10L8 8-2 6Z",
      fill,
    ),
  point: (fill: string) =>
    solid(`${FIST}M10-9 28-9Q31-6 28-4H10Z`, fill) + line("M11 0h6M11 4.5h5M10-4h7", 1.3),
  none: () => "",
};

/** The middle joint and the end of a limb, measured from the shoulder or hip. */
type Joints = readonly [x: number, y: number, endX: number, endY: number];
export type Arm = readonly [...Joints, hand: keyof typeof HANDS, handScale?: number];
/** `toe` is -1 for a foot that points back towards the body. */
export type Leg = readonly [...Joints, toe?: number];

export const ARMS = {
  hip: [25, 22, 6, 38, "fist"],
  down: [11, 30, 12, 56, "fist"],
  flex: [33, 6, 33, -23, "fist", 1.15],
  up: [18, -26, 26, -54, "fist", 1.15],
  cheer: [22, -22, 38, -46, "open"],
  out: [31, 2, 59, -4, "fist"],
  reach: [30, 6, 56, -4, "open", 1.1],
  point: [29, 4, 55, -5, "point", 1.1],
  hold: [15, 27, 37, 12, "fist"],
  lift: [26, 16, 38, -10, "fist"],
  shrug: [13, 27, 38, 17, "open"],
  wave: [26, 14, 37, -12, "open", 1.1],
  idea: [24, 20, 31, -8, "point"],
  fold: [7, 31, -26, 27, "fist"],
  guard: [14, 30, 0, 10, "fist", 1.2],
  punch: [24, 4, 44, -2, "fist", 2.1],
  elbow: [38, -6, 14, 10, "fist"],
  scratch: [28, -14, 10, -34, "open"],
  swing: [28, 8, 32, 36, "fist"],
} as const satisfies Record<string, Arm>;

export const LEGS = {
  stand: [
    [7, 34, 11, 66],
    [7, 34, 11, 66],
  ],
  wide: [
    [19, 30, 29, 62],
    [19, 30, 29, 62],
  ],
  run: [
    [12, 31, 44, 36, -1],
    [31, 14, 26, 47],
  ],
  stride: [
    [13, 32, 36, 58, -1],
    [19, 30, 36, 60],
  ],
  kick: [
    [4, 34, 14, 64],
    [35, 2, 68, -8],
  ],
  fly: [
    [3, 35, 8, 68, -1],
    [17, 24, -2, 46],
  ],
  leap: [
    [30, 14, 20, 46],
    [30, 14, 20, 46],
  ],
  sit: [
    [36, 8, 2, 22],
    [36, 8, 2, 22],
  ],
} as const satisfies Record<string, readonly [Leg, Leg]>;

/** Finds points by how far `along` a bone they are (0 to 1) and how far `across` it. */
function bone([x, y]: Point, [endX, endY]: Point) {
  const [dx, dy] = [endX - x, endY - y];
  const length = Math.hypot(dx, dy);
  const spot = (along: number, across: number): string =>
    points([[x + dx * along + (dy / length) * across, y + dy * along - (dx / length) * across]]);
  return { spot, length, heading: (Math.atan2(dy, dx) * 180) / Math.PI };
}
type Bone = ReturnType<typeof bone>;

function muscle({ spot, length }: Bone, top: number, belly: number, end: number): string {
  const [before, after] = [(-top * 1.3) / length, 1 + (end * 1.3) / length];
  const down = `Q${spot(0.45, belly)} ${spot(1, end)}C${spot(after, end)} ${spot(after, -end)} ${spot(1, -end)}`;
  const up = `Q${spot(0.45, -belly)} ${spot(0, -top)}C${spot(before, -top)} ${spot(before, top)} ${spot(0, top)}`;
  return `M${spot(0, top)}${down}${up}Z`;
}

const underside = ({ spot }: Bone, top: number, belly: number, end: number): string =>
  `M${spot(0, -top)}Q${spot(0.45, -belly)} ${spot(1, -end)}Q${spot(0.5, 0)} ${spot(0, -top)}Z`;

const bands = ({ spot }: Bone, width: number): string =>
  times(
    3,
    (i) =>
      `M${spot(i * 0.33, width)} ${spot(i * 0.33 + 0.18, width)} ${spot(i * 0.33 + 0.12, -width * 0.8)}Z`,
  );

export interface Cloth {
  fill: string;
  /** The colour of the glove or boot. */
  trim: string;
  girth: number;
  stripes?: string | undefined;
}

function limb([x, y, endX, endY]: readonly [...Joints, ...unknown[]], { fill, trim, girth, stripes }: Cloth) {
  const upper = bone([0, 0], [x, y]);
  const lower = bone([x, y], [endX, endY]);
  const thick = [10 * girth, 14 * girth, 6.5 * girth] as const;
  const thin = [6.5 * girth, 11 * girth, 5 * girth] as const;
  const { spot } = lower;
  const [flare, wrist] = [10.5 * girth, 5.5 * girth + 1];
  const cuff = `M${spot(0.3, flare)} ${spot(1.05, wrist)} ${spot(1.05, -wrist)} ${spot(0.3, -flare)} ${spot(0.44, 0)}Z`;
  const drawing = [
    solid(muscle(upper, ...thick) + muscle(lower, ...thin), fill),
    stripes ? flat(bands(upper, 10 * girth), stripes) : "",
    trim === fill ? "" : shape(cuff, trim),
    shade(underside(upper, ...thick) + underside(lower, ...thin)),
  ];
  return { drawing: drawing.join(""), heading: lower.heading };
}

/** `held` is drawn upright under the fingers. `claw` takes the place of the hand. */
export function arm(pose: Arm, cloth: Cloth, held = "", claw?: string): string {
  const [, , x, y, hand, handScale = 1] = pose;
  const { drawing, heading } = limb(pose, cloth);
  const size = handScale * (0.45 + cloth.girth * 0.6);
  const angle = (heading * Math.PI) / 180;
  const grip = held && at(x + Math.cos(angle) * 9 * size, y + Math.sin(angle) * 9 * size, 1, 0, held);
  return shared(drawing) + grip + enlarged(x, y, size, heading, shared(claw ?? HANDS[hand](cloth.trim)));
}

export function leg(pose: Leg, cloth: Cloth): string {
  const [, , x, y, toe = 1] = pose;
  const { drawing, heading } = limb(pose, cloth);
  const foot = shared(solid("M-6-3H6Q9 3 18 5Q23 11 17 12H-7Z", cloth.trim));
  return shared(at(x, y, toe * (0.4 + cloth.girth * 0.55), (heading - 90) * 0.8, foot), drawing);
}
