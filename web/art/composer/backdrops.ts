// Backdrops fill 320 by 240. Scenery goes on top of one.
import { type Hue, WHITE, YELLOW } from "./colours.ts";
import { jagged } from "./effects.ts";
import { at, disc, flat, jitter, line, points, polar, round, scatter, shape, times, unlined } from "./svg.ts";

export const solidBackdrop = (fill: string): string => flat("M0 0H640V480H0Z", fill);

/** A halftone screen to use as a colour. All sizes share one grid, so that they stack into a fade. */
export function dots(colour: string, r: number): string {
  const tile = 'width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"';
  return `url(#<def:pattern ${tile}><circle cx="3.5" cy="3.5" r="${r}" fill="${colour}"/></def>)`;
}

const ring = (x: number, y: number, r: number, width: number, paint: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r + width / 2}" stroke="${paint}" stroke-width="${width}"/>`;

export const vignette = (colour: string, x = 160, y = 115, r = 128): string =>
  ring(x, y, r, 30, dots(colour, 1)) +
  ring(x, y, r + 24, 30, dots(colour, 1.7)) +
  ring(x, y, r + 48, 150, dots(colour, 2.4));

export const glow = (colour: string, x: number, y: number, r: number): string =>
  unlined(
    disc(x, y, r + 26, dots(colour, 1.4)),
    disc(x, y, r + 13, dots(colour, 2.5)),
    disc(x, y, r, colour),
  );

export function beams(colour: string, x: number, y: number, count = 14): string {
  const edge = (step: number) => polar(x, y, 520, (step * 360) / count + 5);
  return flat(
    times(count, (i) => `M${x} ${y} ${points([edge(i), edge(i + 0.5)])}Z`),
    colour,
  );
}

export const rays = ([dark, mid, light, bright]: Hue, x = 160, y = 110): string =>
  solidBackdrop(mid) + beams(light, x, y) + glow(bright, x, y, 62) + vignette(dark);

export const blast = ([dark, mid, light, bright]: Hue, x = 160, y = 115): string =>
  solidBackdrop(mid) +
  vignette(dark, 160, 115, 110) +
  shape(jagged(x, y, 200, 15), light) +
  flat(jagged(x, y, 170, 15), dots(bright, 1.7)) +
  flat(jagged(x, y, 135, 15), bright);

export function zoom([dark, mid, light, bright]: Hue, x = 160, y = 115): string {
  const needles = (seed: number, inner: number, width: number) =>
    times(24, (i) => {
      const angle = i * 15 + jitter(i + seed) * 11;
      const tip = polar(x, y, inner + jitter(i * 3 + seed) * 40, angle);
      return `M${points([tip, polar(x, y, 290, angle - width), polar(x, y, 290, angle + width)])}Z`;
    });
  return (
    solidBackdrop(light) +
    glow(bright, x, y, 74) +
    flat(needles(1, 70, 4), mid) +
    flat(needles(7, 105, 1.6), dark)
  );
}

export function speed([dark, mid, light, bright]: Hue, turn = -12): string {
  const streaks = (seed: number, width: number) =>
    times(9, (i) => {
      const start = points([[-260 + jitter(i + seed) * 230, i * 38 - 170 + jitter(i * 2 + seed) * 26]]);
      return `M${start}l120 ${-width} 190 ${width}-190 ${width}Z`;
    });
  const trails = at(
    160,
    120,
    1,
    turn,
    flat(streaks(2, 9), mid),
    flat(streaks(5, 2), bright),
    flat(streaks(9, 1), dark),
  );
  return solidBackdrop(light) + glow(bright, 160, 110, 60) + trails + vignette(mid);
}

export const rings = ([dark, mid, light, bright]: Hue, x = 160, y = 110): string =>
  solidBackdrop(mid) +
  times(5, (i) => ring(x, y, 70 + i * 42, 22, light)) +
  glow(bright, x, y, 66) +
  vignette(dark);

export function swirl([dark, mid, light, bright]: Hue, x = 160, y = 110): string {
  const arm = flat("M0 0C60-70 190-40 250 110L270 10C190-90 60-84 0 0Z", light);
  const arms = times(9, (i) => scatter(arm, [x, y, 1, i * 40]));
  return solidBackdrop(mid) + arms + glow(bright, x, y, 52) + vignette(dark);
}

/** A sky that pales towards the horizon, with a sun or moon at (x, y). */
export function sky([dark, mid, light, bright]: Hue, x = 160, y = 100, r = 76): string {
  const band = (top: number, height: number, fill: string) => flat(`M0 ${top}h320v${height}H0Z`, fill);
  const top = band(0, 52, dots(dark, 1.2)) + band(0, 26, dots(dark, 2.2));
  const bottom = band(84, 24, dots(light, 1.4)) + band(104, 24, dots(light, 2.5)) + band(126, 114, light);
  return solidBackdrop(mid) + top + bottom + (r ? glow(bright, x, y, r) : "");
}

export function city(fill: string, y = 170, width = 320): string {
  const count = Math.ceil(width / 32);
  // Taller towards the edges, which frames the subject.
  const roof = (i: number) => round(y - jitter(i + 3) * 34 - Math.abs((i + 0.5) / count - 0.5) * 90, 0);
  const blocks = times(count, (i) => `V${roof(i)}h${i % 3 ? 32 : "10v-9h12v9h10"}`);
  const lit = times(count, (i) => `M${i * 32 + 9} ${roof(i) + 9}v${24 + (i % 3) * 12}m13 0V${roof(i) + 18}`);
  const windows = `<path d="${lit}" stroke="${YELLOW}" stroke-width="5" stroke-dasharray="6 7" stroke-linecap="butt"/>`;
  return shape(`M-2 480${blocks}h9V480Z`, fill) + windows;
}

const textured = (d: string, fill: string): string => shape(d, fill) + flat(d, dots("#17122b33", 1.3));

export const ground = (fill: string, y = 195): string => textured(`M-5 ${y}H325V245H-5Z`, fill);

export const hills = (fill: string, y = 185): string => textured(`M-5 ${y}q70-34 150-2t180-12V245H-5Z`, fill);

export function sea(fill: string, y = 195, shift = 0): string {
  const crests = times(10, () => "q22 18 40 0");
  return (
    textured(`M${-45 + shift} ${y}${crests}V245H-45Z`, fill) +
    line(`M${-45 + shift} ${y + 5}${crests}`, 3, WHITE)
  );
}

export const pines = (fill: string, y = 200): string =>
  scatter(
    shape("M0-110 18-74H9L28-40H15L36 0H-36L-15-40H-28L-9-74H-18Z", fill),
    [52, y, 0.9],
    [12, y, 1.35],
    [268, y],
    [310, y, 1.45],
  );

export const spotlight = ([dark, mid, light, bright]: Hue): string =>
  solidBackdrop(mid) +
  vignette(dark, 160, 130, 100) +
  flat("M116 0h88l106 240H10Z", dots(light, 2.4)) +
  flat("M128 0h64l88 240H40Z", light) +
  flat("M140 0h40l66 240H74Z", bright);

export const curtains = (fill: string): string =>
  scatter(
    shape("M-5-5H66Q60 100 22 150Q40 190 38 245H-5Z", fill) +
      line("M44 0Q42 90 14 146M20 0Q22 80 6 140M14 160q8 40 4 80") +
      shape("M-5 144H25v11H-5Z", YELLOW),
    [0, 0],
    [320, 0, -1],
  );

export const rain = (colour: string): string =>
  line(
    times(34, (i) => `M${points([[jitter(i) * 340, i * 7 - 8]])}l-9 24`),
    1.6,
    colour,
  );

export const starfield = (): string =>
  line(
    times(30, (i) => `M${points([[jitter(i + 40) * 320, i * 6 + 4]])}h0`),
    3,
    WHITE,
  );
