// Parts that several of the cast share.

import { INK, PINK } from "../../composer/colours.ts";
import { eyes, type Head, mouth } from "../../composer/face.ts";
import { at, clipped, flat, oval, scatter, shape, solid } from "../../composer/svg.ts";

const SKULL = "M-20 14C-28-14-14-28 4-26C18-25 22-14 38-6C52 2 48 25 30 26Q10 28-4 26Q-16 24-20 14Z";

export const horseHead =
  (hide: string, muzzle: string, mane: string, markings = "", over = ""): Head =>
  (mood) =>
    [
      solid("M8-26-4-42-10-34-24-38-24-27-38-24-31-14-42-4-31 2-38 16-26 16-26 28-10 20Z", mane),
      scatter(
        solid("M-7 4Q-10-12 0-22Q9-10 7 4Z", hide) + flat("M-3 0 0-14 3 0Z", PINK),
        [12, -22, 0.9, 14],
        [-12, -22, 1, -14],
      ),
      solid(SKULL, hide),
      markings && clipped(SKULL, markings),
      shape("M27-11 38-6C52 2 48 25 30 26H12Q8 4 27-11Z", muzzle),
      oval(37, 3, 1.5, 2.5, INK),
      at(1, -7, 0.95, 0, eyes(mood)),
      at(27, 1, 0.95, 0, mouth(mood)),
      over,
    ].join("");

export const horseTail = (fill: string): string =>
  solid("M-10 56C-50 30-70 50-76 84L-64 78-64 98-52 86-44 98Q-44 66-10 66Z", fill);

export const reptileTail = (fill: string): string =>
  solid("M-8 50C-40 76-70 70-78 30C-100 80-50 108 0 72Z", fill);
