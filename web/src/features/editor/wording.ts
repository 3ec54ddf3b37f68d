// The card editor's wording for a game. A key that is not listed is shown under its name in the schema.

import { capital } from "../../ui/text.ts";
import type { Data, EnumValue, Path } from "../packs/shape.ts";

/** Each key in these tables is a pack's key, such as `name`, or a key with its parent, such as `power.name`. */
export interface Wording {
  /** Each tab, with the pack's keys that it shows. The last takes any others too. */
  tabs: Record<string, string[]>;
  labels: Record<string, string>;
  /** What a single entry of each list is called. */
  singular: Record<string, string>;
  /** The label of each value that a key may have. Labels under "" apply to every key. */
  valueLabels: Record<string, Record<string, string>>;
  /** A line to go under a list's heading. */
  notes: Record<string, string>;
  /** The keys that name another card, with the list that it is in. */
  references: Record<string, string>;
  /** What a new card starts with. Any other starts as a copy of the first in its list. */
  starters: Record<string, Data>;
  /** Lists whose length cannot change. */
  fixedLists: string[];
  /** Keys whose text is replaced by a placeholder when a new card is copied from another. */
  resetKeys: string[];
  /** Keys that get no field in a form. */
  hiddenKeys?: string[];
  /** Keys of an older pack format, which are shown only where a pack has them. */
  formerKeys?: string[];
  /** Keys whose fields go at the very end of a form. */
  lastKeys?: string[];
  /** Lists in which an entry's optional tables start collapsed. */
  collapsed?: string[];
  /** Replacement messages, keyed by text in the server's message, which uses the file format's terms. */
  faultMessages: Record<string, string>;
}

export function lookUpByPath<T>(table: Record<string, T>, path: Path): T | undefined {
  const keys = path.filter((key) => typeof key === "string");
  const found = [keys.slice(-2).join("."), keys.at(-1) ?? ""].find((key) => Object.hasOwn(table, key));
  return found === undefined ? undefined : table[found];
}

const withSpaces = (word: EnumValue) => String(word).replace(/[-_]/g, " ");

export const labelOf = ({ labels }: Wording, path: Path) =>
  lookUpByPath(labels, path) ?? capital(withSpaces(path.findLast((key) => typeof key === "string") ?? ""));

export const singularOf = (wording: Wording, path: Path) =>
  lookUpByPath(wording.singular, path) ?? labelOf(wording, path);

export const faultMessage = ({ faultMessages }: Wording, message: string) =>
  Object.entries(faultMessages).find(([words]) => message.includes(words))?.[1] ??
  message.replace(/`([^`]*)`/g, "“$1”");

export const valueLabel = ({ valueLabels }: Wording, path: Path, word: EnumValue) =>
  [lookUpByPath(valueLabels, path), valueLabels[""]].find((words) => words && Object.hasOwn(words, word))?.[
    word
  ] ?? withSpaces(word);
