import { picture } from "../composer/svg.ts";
import { characters } from "./characters.ts";

export function smashMasters(): [name: string, svg: string][] {
  return Object.entries({ ...characters }).map(([name, parts]) => [name, picture(parts)]);
}
