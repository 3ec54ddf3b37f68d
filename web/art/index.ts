/** Each folder here that has an `index.ts` draws a game's pictures, and is named after that game. */
const GAMES = import.meta.glob<() => [name: string, svg: string][]>("./*/index.ts", {
  eager: true,
  import: "pictures",
});

/** Every picture of every game, as a path such as `smash-masters/cat-lady.svg` and its SVG text. */
export const allPictures = () =>
  Object.entries(GAMES).flatMap(([file, pictures]) =>
    pictures().map(([name, svg]) => [`${file.split("/")[1]}/${name}.svg`, svg] as const),
  );
