// What several outings share. A Meetup's scene shows only the band from y 85 to 155, so props gather there.
import { dots, ground } from "../../composer/backdrops.ts";
import { COAL, CREAM, GOLD, INK, PINK, SILVER, WHITE, YELLOW } from "../../composer/colours.ts";
import { box, disc, flat, line, oval, scatter, shape, shared, times, tube } from "../../composer/svg.ts";
import { dashes, dot, shine } from "../kit/marks.ts";
import { SLATE } from "../kit/palette.ts";

export const fairyLights = (d: string): string =>
  line(d, 1.5) + dashes(d, 11, INK, "0 20") + dashes(d, 7.5, YELLOW, "0 20");

export const bricks = (mortar: string): string =>
  times(6, (i) =>
    scatter(line(`M0 0H330M0 18H330${times(9, (j) => `M${j * 40} 0v18m20 0v18`)}`, 1.4, mortar), [
      -4,
      i * 36,
    ]),
  );

export const boards = (fill: string, y: number): string =>
  ground(fill, y) +
  line(
    times(9, (i) => `M${i * 40} ${y}L${i * 56 - 64} 245`),
    1.3,
  );

export const beam = (x: number, y: number, toX: number, toY: number, spread: number): string => {
  const d = `M${x} ${y} ${toX - spread} ${toY}q${spread} 16 ${spread * 2} 0Z`;
  return flat(d, CREAM, 0.45) + flat(d, dots(WHITE, 1));
};

export const partyBalloon = (fill: string): string =>
  line("M0 18q-7 16 0 30t0 30", 1.3) +
  shape("M0 15l4 7h-8Z", fill) +
  oval(0, 0, 14, 17, fill) +
  shine("M-8-4q1-6 6-8", 3);

export const amp = (cone = PINK): string =>
  box(-26, -84, 52, 84, COAL, 4) +
  disc(0, -28, 19, SLATE) +
  disc(0, -28, 7, cone) +
  disc(0, -65, 11, SLATE) +
  dot(0, -65, 4, cone);

export const micStand = (): string =>
  oval(0, 0, 18, 5, COAL) +
  tube("M0-2V-78", 2.5, SILVER) +
  tube("M-9-72 6-88", 6, COAL) +
  disc(10, -92, 9, SILVER) +
  line("M4-97l11 11M9-100l9 9", 1.2);

export const stool = (fill: string): string =>
  tube("M-10-42-17 0M10-42 17 0M-13-16H13", 3, fill) + box(-19, -50, 38, 9, fill, 4);

export const framed = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  rim = GOLD,
): string => box(x, y, width, height, rim) + box(x + 6, y + 6, width - 12, height - 12, fill, 0);

/** Posts 100 apart, from x rightwards, standing on y. */
export const velvetRope = (x: number, y: number, spans: number, fill: string): string =>
  tube(`M${x} ${y - 38}${times(spans, () => "q50 36 100 0")}`, 5, fill) +
  times(spans + 1, (i) =>
    scatter(oval(0, 0, 12, 4, GOLD) + box(-3, -42, 6, 42, GOLD) + disc(0, -45, 6, GOLD), [x + i * 100, y]),
  );

export const seats = (fill: string, y: number, shift = 0): string =>
  times(6, (i) =>
    scatter(shared(box(-27, 0, 54, 70, fill, 14), shine("M-17 14q0-6 8-6H8", 2.5)), [shift + i * 60 + 10, y]),
  );

export const mug = (fill: string): string =>
  tube("M9-17c12-1 12 13 0 12", 2.5, fill) + box(-10, -22, 20, 22, fill, 4);
