// Drawing primitives. A drawing is a string of SVG, and every shape has a dark outline unless it is `flat`.
import { INK } from "./colours.ts";

export type Point = readonly [x: number, y: number];

export const round = (value: number, places = 1): number => Number(value.toFixed(places));

export const points = (list: readonly Point[]): string =>
  list.map(([x, y]) => `${round(x, 0)} ${round(y, 0)}`).join(" ");

export function polar(x: number, y: number, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** A pseudo-random number in [0, 1) that is the same in every build. */
export const jitter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898 + 1) * 437.585) % 1;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

export const shape = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;

/** Overlapping subpaths that wind the same way get one bold outline between them. */
export const solid = (d: string, fill: string): string =>
  `<path d="${d}" fill="${fill}" stroke-width="5" paint-order="stroke"/>`;

export const flat = (d: string, fill: string, opacity = 1): string =>
  `<path d="${d}" fill="${fill}" stroke="none"${opacity < 1 ? ` fill-opacity="${opacity}"` : ""}/>`;

export const shade = (d: string): string => flat(d, INK, 0.22);

export const line = (d: string, width = 2, colour = INK): string =>
  `<path d="${d}" stroke-width="${width}"${colour === INK ? "" : ` stroke="${colour}"`}/>`;

export const tube = (d: string, width: number, colour: string): string =>
  line(d, width + 4.5) + line(d, width, colour);

export const disc = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${round(x)}" cy="${round(y)}" r="${round(r)}" fill="${fill}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const box = (x: number, y: number, width: number, height: number, fill: string, r = 2): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${r}" fill="${fill}"/>`;

export const group = (attributes: string, ...parts: string[]): string =>
  `<g ${attributes}>${parts.join("")}</g>`;

export const unlined = (...parts: string[]): string => group('stroke="none"', ...parts);

export const faded = (opacity: number, ...parts: string[]): string => group(`opacity="${opacity}"`, ...parts);

/** Puts the origin of `parts` at (x, y). A negative scale mirrors them. */
export function at(x: number, y: number, scale: number, turn: number, ...parts: string[]): string {
  const size = round(scale, 3);
  const steps = [
    x || y ? `translate(${round(x)} ${round(y)})` : "",
    turn ? `rotate(${round(turn, 0)})` : "",
    size === 1 ? "" : `scale(${size < 0 ? `${size} ${-size}` : size})`,
  ].join("");
  return steps ? group(`transform="${steps}"`, ...parts) : parts.join("");
}

/** As `at`, but a drawing that is enlarged keeps its line weight. */
export function enlarged(x: number, y: number, scale: number, turn: number, drawing: string): string {
  const size = Math.abs(scale);
  if (size < 1.3) return at(x, y, scale, turn, drawing);
  const weight = (width: number) => `stroke-width="${round((width * 1.3) / size)}"`;
  const thinned = drawing.replace(/stroke-width="([\d.]+)"/g, (_, width: string) => weight(Number(width)));
  return at(x, y, scale, turn, group(weight(2.2), thinned));
}

/** Marks a drawing that may recur, so that `picture` writes it once. */
export const shared = (...parts: string[]): string => `<shared>${parts.join("")}</shared>`;

export const mirrored = (...parts: string[]): string => shared(...parts) + at(0, 0, -1, 0, shared(...parts));

export type Spot = readonly [x: number, y: number, scale?: number, turn?: number];

export const scatter = (drawing: string, ...spots: Spot[]): string =>
  spots.map(([x, y, scale = 1, turn = 0]) => at(x, y, scale, turn, shared(drawing))).join("");

export const clipped = (d: string, ...parts: string[]): string =>
  group(`clip-path="url(#<def:clipPath><path d="${d}"/></def>)"`, ...parts);

/** Recolours a drawing in one colour, keeping its outlines. */
export const tinted = (colour: string, ...parts: string[]): string =>
  parts.join("").replace(/"#[0-9a-f]{3,6}"/g, (old) => (old === `"${INK}"` ? old : `"${colour}"`));

// Matches only a definition that holds no other, so nested ones are hoisted from the inside out.
const INNERMOST = /<(?:shared|def:(\w+)([^>]*))>((?:(?!<shared>|<def:).)*?)<\/(?:shared|def)>/g;

/** A finished SVG file. `<shared>` becomes a `<use>`, and `<def:tag>` becomes the id of that definition. */
export function picture(parts: readonly string[], width = 320, height = 240): string {
  const ids = new Map<string, string>();
  let defs = "";
  const hoist = (whole: string, tag: string | undefined, attributes: string | undefined, inner: string) => {
    let id = ids.get(whole);
    if (id === undefined) {
      id = `d${ids.size}`;
      ids.set(whole, id);
      defs += `<${tag ?? "g"} id="${id}"${attributes ?? ""}>${inner}</${tag ?? "g"}>`;
    }
    return tag ? id : `<use href="#${id}"/>`;
  };
  let body = parts.join("");
  for (let before = ""; before !== body; ) {
    before = body;
    body = body.replace(INNERMOST, hoist);
  }
  const pen = `fill="none" stroke="${INK}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round"`;
  const frame = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><defs>${defs}</defs>${group(pen, body)}</svg>`;
}
