import { smashMasters } from "./smash-masters/index.ts";
import { squadHigh } from "./squad-high/index.ts";

/** Every picture of every game, from a path such as `smash-masters/cat-lady.svg` to its SVG text. */
export function pictures(): Map<string, string> {
  return new Map([
    ...smashMasters().map(([name, svg]) => [`smash-masters/${name}.svg`, svg] as const),
    ...squadHigh().map(([name, svg]) => [`squad-high/${name}.svg`, svg] as const),
  ]);
}
