// The packages' own entry points are typed, which spares tsc 15 MB of JSON.
import { icons as fluent } from "@iconify-json/fluent-emoji-flat";
import { icons as gameIcons } from "@iconify-json/game-icons";
import { at, group, round, shared } from "./svg.ts";

function body(set: typeof fluent, name: string): string {
  const icon = Object.hasOwn(set.icons, name) ? set.icons[name] : undefined;
  if (!icon) throw new Error(`There is no icon "${name}" in ${set.prefix}`);
  return icon.body;
}

/** A Fluent emoji, inked to match the figures and centred on (x, y). A negative size mirrors it. */
export function emoji(name: string, x: number, y: number, size: number, turn = 0): string {
  const art = shared(body(fluent, name));
  const scale = Math.abs(size) / 32;
  const pass = (width: number) => group(`stroke-width="${round(width / scale, 2)}"`, art);
  const outline = Math.min(6, 2.4 + scale);
  return at(x, y, size / 32, turn, at(-16, -16, 1, 0, pass(outline), pass(outline / 6)));
}

/** A game-icons silhouette, filled and inked, centred on (x, y). A negative size mirrors it. */
export function glyph(name: string, fill: string, x: number, y: number, size: number, turn = 0): string {
  const art = shared(body(gameIcons, name).replaceAll(' fill="currentColor"', ""));
  const pen = `fill="${fill}" stroke-width="${round(2300 / Math.abs(size), 0)}" paint-order="stroke"`;
  return at(x, y, size / 512, turn, group(`transform="translate(-256 -256)" ${pen}`, art));
}
