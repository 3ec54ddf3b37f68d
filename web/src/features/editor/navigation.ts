// Where each part of a pack is edited.

import { at, type Path, type Shape, type TableShape } from "../packs/shape.ts";
import { type Editor, nameOf } from "./editor.ts";
import { labelOf } from "./wording.ts";

const HEADING = ["format", "game", "name", "pictures"];

export function tabsOf({ wording, shape }: Editor): [name: string, keys: string[]][] {
  const listed = [...HEADING, ...Object.values(wording.tabs).flat()];
  const others = Object.keys(shape.fields).filter((key) => !listed.includes(key));
  return Object.entries(wording.tabs).map(([name, keys], index, all) => [
    name,
    index === all.length - 1 ? [...keys, ...others] : keys,
  ]);
}

/** The shape of the cards under one of a pack's keys. There is none if it holds only numbers. */
export function cardShape(field?: Shape): TableShape | undefined {
  const table = field?.kind === "list" ? field.item : field;
  if (table?.kind !== "table") return undefined;
  return ["picture", "face", "title"].some((key) => table.fields[key]) ? table : undefined;
}

export function tabLink(editor: Editor, [key]: Path): string {
  return `#${editor.id}/${tabsOf(editor).find(([, keys]) => keys.includes(String(key)))?.[0] ?? ""}`;
}

/** The card that a place is in, if it is in one. */
export function cardOf({ shape }: Editor, place: Path): Path | undefined {
  const field = shape.fields[place[0] ?? ""];
  const depth = field?.kind === "list" ? 2 : 1;
  return cardShape(field) && place.length >= depth ? place.slice(0, depth) : undefined;
}

export function linkTo(editor: Editor, place: Path): string {
  const card = cardOf(editor, place);
  return card ? `#${editor.id}/${card.join("/")}` : tabLink(editor, place);
}

export function titleOf(editor: Editor, place: Path): string {
  const card = cardOf(editor, place);
  const name = card && nameOf(at(editor.draft, card));
  if (!name) return labelOf(editor.wording, place.slice(0, 1)) || "The pack";
  return place[0] === "deck" ? `Deck ${name}` : name;
}
