// Moves a whole pack from one edition of the standard pack to another.
import { asData, asList, type Data, isData } from "../packs/shape.ts";
import { canonical, stableId, standardEntry } from "./editor.ts";

const isSame = (one: unknown, other: unknown) => canonical(one) === canonical(other);

/** The draft's own additions, changes and removals, with everything else taken from `latest`. */
export function inEdition(draft: Data, standard: Data, latest: Data): Data {
  const moved = mapKeys([draft, latest], (key) => {
    const [own, before, after] = [draft[key], standard[key], latest[key]];
    if (Array.isArray(own) && Array.isArray(after)) return movedList(draft, standard, key, after);
    if (isData(own) && isData(before) && isData(after))
      return mapKeys([own, after], (inner) => (isSame(own[inner], before[inner]) ? after : own)[inner]);
    return isSame(own, before) ? after : own;
  });
  return { ...moved, name: draft.name };
}

/** A table with each key that any of `tables` has, unless its value is undefined. */
function mapKeys(tables: Data[], valueFor: (key: string) => unknown): Data {
  const entries = tables.flatMap(Object.keys).map((key) => [key, valueFor(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function movedList(draft: Data, standard: Data, key: string, latest: unknown[]): unknown[] {
  const own = asList(draft[key]);
  const originals = own.map((_, index) => standardEntry({ draft, standard }, [key, index]));
  const changed = own.filter((entry, index) => !isSame(entry, originals[index]));
  const moved = latest.flatMap((entry, index) => {
    // Entries without names are matched by position.
    const matching = (list: unknown[]) =>
      asData(entry).name ? list.find((each) => stableId(each) === stableId(entry)) : list[index];
    const original = matching(asList(standard[key]));
    if (!original) return [matching(own) ?? entry];
    const kept = own[originals.indexOf(original as Data)];
    if (!kept) return [];
    return [changed.includes(kept) ? kept : entry];
  });
  return [...moved, ...changed.filter((entry) => !moved.includes(entry))];
}
