// Teenagers' heads. They have the size and origin of the composer's, so its hats and figures fit them.
import { BROWN, INK, PINK, WHITE, WINE } from "../../composer/colours.ts";
import { eyes, type Head, type Mood, mouth } from "../../composer/face.ts";
import {
  at,
  box,
  disc,
  flat,
  group,
  line,
  mirrored,
  oval,
  shade,
  shape,
  solid,
  times,
  tube,
  unlined,
} from "../../composer/svg.ts";
import { circle, dot, puff, shine } from "./marks.ts";

const JAWS = {
  round: "M-21-6C-23-32 23-32 22-6C25 16 14 26 1 26S-23 16-21-6Z",
  slim: "M-20-6C-22-32 22-32 21-6Q23 19 2 27Q-21 20-20-6Z",
  square: "M-20-6C-22-32 22-32 21-6V10Q20 22 9 27H-5Q-19 22-20 10Z",
};

export interface Look {
  skin: string;
  jaw?: keyof typeof JAWS;
  lashes?: boolean;
  behind?: string;
  /** Under the eyes and mouth: a mask, freckles or paint. */
  mask?: string;
  over?: string;
}

const iris = (x: number, y: number): string => dot(x, y, 3.5, INK) + dot(x + 1.2, y - 1.4, 1.2, WHITE);
const BRIGHT =
  mirrored(unlined(oval(9, 0, 5.2, 5.6, WHITE)), line("M3.6 0C4-7.5 14-7.5 14.4 0", 1.9)) +
  iris(-8.4, 0.2) +
  iris(8.6, 0.2);
const COOL =
  mirrored(flat("M3.5-2H15Q15 5 9 5T3.5-2Z", WHITE)) +
  dot(-8, 0.6, 3, INK) +
  dot(10, 0.6, 3, INK) +
  mirrored(line("M3.5-2H15.5", 2.4));
const BROWS = mirrored(line("M5-10Q10-13 15-9.5", 2));

const FRIENDLY: Partial<Record<Mood, string>> = {
  smile:
    BRIGHT +
    BROWS +
    shape("M-7 13H7Q6 21 0 21T-7 13Z", WINE) +
    flat("M-4 19q4-4 8 0q-4 2-8 0", PINK) +
    flat("M-6 13.7H6v2H-6Z", WHITE),
  grin: BRIGHT + BROWS + shape("M-9 12Q0 15 9 12Q7 20 0 20T-9 12Z", WHITE),
  calm: BRIGHT + BROWS + line("M-7 14Q0 20 7 14", 2),
  smug: COOL + line("M-15-8-5-7M5-9Q10-13 15-9", 2) + line("M-5 16Q3 19 8 13", 2),
};

export const teen =
  ({ skin, jaw = "slim", lashes, behind = "", mask = "", over = "" }: Look): Head =>
  (mood) =>
    [
      behind,
      disc(-21, 4, 4.5, skin) + disc(22, 4, 4.5, skin),
      solid(JAWS[jaw], skin),
      flat("M-20-8Q-22 20-2 26Q-18 14-15-16Z", WINE, 0.14),
      line("M-14 10h3M14 10h3", 5, "#ff4d6d38"),
      mask,
      at(1, 0, 1, 0, group('stroke-width="1.6"', FRIENDLY[mood] ?? eyes(mood) + mouth(mood))),
      lashes ? line("M-13-2l-4-2.5M15-2l4-2.5", 1.8) : "",
      line("M0 8.5q2.5 1.5 4-1", 1.4),
      over,
    ].join("");

/** Hair in front of the face. */
export const CUT = {
  flatTop: (fill: string) => solid("M-21-1-22-20-20-39Q0-43 21-39L23-20 22-2 18-17Q0-20-17-17Z", fill),
  curly: (fill: string) => solid(`M-21 0-24-22H25L22 0 18-18H-17Z${puff(0, -26, 24, 9, 11)}`, fill),
  bangs: (fill: string) =>
    solid("M-23 4C-34-44 34-44 24 4L19-12H6L4-18 2-12H-18Z", fill) + shine("M-14-23q7-6 16-5", 2),
  parted: (fill: string) =>
    solid("M-23 4C-33-43 34-43 24 4Q18-14 1-22Q-17-14-23 4Z", fill) + line("M1-22v-8", 1.4),
  swoop: (fill: string) =>
    solid("M-23 4C-36-44 36-46 24 2Q22-12 13-20Q2-8-17-10Z", fill) + shine("M-15-20q10 0 19-8", 2),
  shaggy: (fill: string) =>
    solid("M-24 10-30 4-26-4C-32-42 32-42 27-4L31 4 24 9 19-13 12-9 9-17 0-10-3-17-13-9-16-14Z", fill),
  mohawk: (fill: string) =>
    shade("M-20-2C-24-34 24-34 21-2Q16-18 0-18T-20-2Z") +
    solid("M-8-17-17-37-8-34-6-47 1-38 9-47 10-34 19-37 9-17 1-13Z", fill),
};

/** Hair behind the face. */
export const LOCKS = {
  afro: (fill: string) => solid(puff(0, -10, 33, 30, 13), fill),
  puffs: (fill: string) => solid(puff(-25, -27, 12, 12, 8) + puff(26, -27, 12, 12, 8), fill),
  bob: (fill: string) => solid("M-26-14Q0-46 27-14Q36 14 27 25L12 26V10H-11V26L-26 25Q-35 14-26-14Z", fill),
  long: (fill: string) =>
    solid("M-25-14Q0-46 26-14Q30 20 37 44Q24 52 14 42L11 10H-10L-13 42Q-24 52-36 44Q-29 20-25-14Z", fill),
  pony: (fill: string) => solid("M6-30C16-52 46-42 40-12Q36 10 46 24Q22 22 25-14Z", fill),
  braids: (fill: string, bead: string) =>
    mirrored(
      times(5, (i) => oval(24 + i, 8 + i * 8, 5.5, 6, fill)),
      disc(29, 48, 3.5, bead),
    ),
  locs: (fill: string) =>
    mirrored(
      ...["M6-29Q36-30 37 16", "M8-26Q31-22 31 25", "M10-22Q26-12 24 30"].map((d) => tube(d, 6, fill)),
    ),
};

export const glasses = (colour: string): string =>
  line(`${circle(-8.5, 0, 8)}${circle(10.5, 0, 8)}M-16.5-1-21-3M18.5-1 22-3`, 2, colour);

export const FRECKLES = line("M-14 8h0M-10 9.5h0M-13 12h0M16 8h0M12 9.5h0M15 12h0", 1.4, BROWN);

export const earrings = (fill: string): string => line(circle(-23, 13, 5) + circle(24, 13, 5), 2.2, fill);

export const beanie = (fill: string): string =>
  solid("M-22-18C-24-48 24-48 23-18Z", fill) +
  solid("M-24-24Q0-30 25-24V-14Q0-20-24-14Z", fill) +
  line("M-15-24v6M-5-25v6M6-25v6M16-24v6", 1.2);

export const headset = (fill: string): string =>
  tube("M-25-4C-30-46 31-46 26-4", 3, fill) + box(-31, -8, 10, 21, fill, 5) + box(22, -8, 10, 21, fill, 5);

export const hijab = (fill: string): string =>
  solid(
    "M0-35C-34-35-32 8-25 24L-30 38Q-4 56 30 36L26 24C34 8 35-35 0-35ZM1-19C26-17 26 22 1 27C-25 22-25-17 1-19Z",
    fill,
  ) + line("M-22 27Q-4 42 22 27M-14 41Q4 45 20 35", 1.3);
