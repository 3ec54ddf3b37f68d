// Which presorted decks hold a Smash Masters card. It comes up in play only if one does.

import { changeStatus, type Editor, nameOf, normalizeName } from "../../../features/editor/editor.ts";
import { asData, asList, asText, type Data, type Path, valueAt } from "../../../features/packs/shape.ts";

export const KEYS = { character: "characters", super: "supers", story: "stories" } as const;
export type Kind = keyof typeof KEYS;

export const supersOf = (draft: Data, characters: string[]) =>
  asList(draft.super)
    .map(asData)
    .filter(({ character }) => characters.map(normalizeName).includes(normalizeName(asText(character))))
    .map(nameOf);

/** A deck that lists no Supers has those of its Characters. */
export const heldBy = (draft: Data, deck: Data, kind: Kind): string[] =>
  kind === "super" && !deck.supers
    ? supersOf(draft, heldBy(draft, deck, "character"))
    : asList(deck[KEYS[kind]]).map(asText);

export const holdersOf = (draft: Data, path: Path): Data[] =>
  asList(draft.deck)
    .map(asData)
    .filter((deck) => heldBy(draft, deck, path[0] as Kind).includes(nameOf(valueAt(draft, path))));

/** The paths of the new cards that no deck holds. */
export function unusedCards(editor: Editor): Path[] {
  const { draft } = editor;
  return Object.keys(KEYS)
    .flatMap((kind) => asList(draft[kind]).map((_, index): Path => [kind, index]))
    .filter((path) => !holdersOf(draft, path).length && changeStatus(editor, path) === "New");
}
