import { useLayoutEffect, useState } from "preact/hooks";
import { CardPreview } from "../../features/editor/CardPreview.tsx";
import { FaultMessages } from "../../features/editor/controls.tsx";
import {
  cardPaths,
  changeStatus,
  nameOf,
  newEntry,
  normalizeName,
  useEditor,
} from "../../features/editor/editor.ts";
import { cardShape, linkTo, tabsOf } from "../../features/editor/navigation.ts";
import { labelOf, singularOf } from "../../features/editor/wording.ts";
import {
  asList,
  type Path,
  type Shape,
  startsWith,
  type TableShape,
  valueAt,
} from "../../features/packs/shape.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Field } from "./Form.tsx";

// The link of the card that was opened last, so that focus returns to it.
let lastOpenedLink = "";

/** A pack's cards, a tab at a time. */
export function Gallery({ tab }: { tab?: string }) {
  const editor = useEditor();
  const { id, shape } = editor;
  const [search, setSearch] = useState("");
  const tabs = tabsOf(editor);
  const [current, keys = []] = tabs.find(([name]) => name === tab) ?? tabs[0] ?? [];
  useLayoutEffect(() => document.querySelector<HTMLElement>(`.tile[href="${lastOpenedLink}"]`)?.focus(), []);
  return (
    <>
      <div class="row pack-tabs">
        <nav class="row" aria-label="Parts of the pack">
          {tabs.map(([name]) => (
            <ButtonLink
              key={name}
              primary={name === current && !search}
              aria-current={name === current && !search}
              href={`#${id}/${name}`}
              onClick={() => setSearch("")}
            >
              {name}
            </ButtonLink>
          ))}
        </nav>
        <input
          type="search"
          aria-label="Find a card by name"
          placeholder="Find a card"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div class="pack-parts wrap">
        {(search ? Object.keys(shape.fields) : keys).map((key) => {
          const field = shape.fields[key] as Shape;
          const card = cardShape(editor, key);
          if (card)
            return <Cards key={key} list={key} field={field} card={card} search={normalizeName(search)} />;
          return (
            !search && (
              <section key={key} class={`panel part-${key}`}>
                <Field shape={field} path={[key]} />
              </section>
            )
          );
        })}
        {search && <p class="none-found">No card has that in its name.</p>}
      </div>
    </>
  );
}

interface CardsProps {
  list: string;
  field: Shape;
  card: TableShape;
  search: string;
}

function Cards({ list, field, card, search }: CardsProps) {
  const editor = useEditor();
  const { draft, wording, workshop, faults, set } = editor;
  const Preview = workshop.previews?.[list];
  const entries = asList(draft[list]);
  const places = field.kind === "list" ? entries.map((_, index): Path => [list, index]) : [[list]];
  const tiles = places.flatMap((entryPath) => {
    const faces = Preview ? [entryPath] : cardPaths(valueAt(draft, entryPath), card, entryPath);
    const found = faces.filter((face) => normalizeName(nameOf(valueAt(draft, face))).includes(search));
    return found.map((face) => ({ entryPath, face, change: changeStatus(editor, entryPath) }));
  });
  tiles.sort((a, b) => Number(b.change === "New") - Number(a.change === "New"));
  if (search && !tiles.length) return null;

  const add = () => {
    const entry = { ...newEntry(editor, [list]), ...workshop.newValues?.(list, entries.map(nameOf)) };
    set([list], [...entries, entry]);
    location.hash = linkTo(editor, [list, entries.length]);
  };
  const canAdd = field.kind === "list" && entries.length < field.max && !wording.fixedLists.includes(list);
  return (
    <section class={`cards-of stack part-${list}`}>
      <h2>{labelOf(wording, [list])}</h2>
      {!search && wording.notes[list] && <p>{wording.notes[list]}</p>}
      {field.kind === "list" && <FaultMessages path={[list]} except={[...entries.keys()]} />}
      <div class="card-grid">
        {canAdd && !search && (
          <button type="button" class="new-card" onClick={add}>
            <span aria-hidden="true">+</span>
            New {singularOf(wording, [list])}
          </button>
        )}
        {tiles.map(({ entryPath, face, change }) => {
          const faulty = faults.some((fault) => startsWith(fault.place, entryPath));
          const note = faulty ? "Has errors" : change;
          const link = linkTo(editor, entryPath);
          return (
            <a
              key={String(face)}
              class="tile"
              href={link}
              onClick={() => {
                lastOpenedLink = link;
              }}
            >
              {Preview ? <Preview path={entryPath} /> : <CardPreview path={face} />}
              {note && <span class={`tag ${faulty ? "alarm" : ""}`}>{note}</span>}
            </a>
          );
        })}
      </div>
    </section>
  );
}
