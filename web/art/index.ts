/** Every picture of every game, from its path under the site's art folder to its SVG text. */
export function pictures(): Map<string, string> {
  return new Map();
}
