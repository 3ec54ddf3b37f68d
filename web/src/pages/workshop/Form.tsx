// A form for any table of a pack, made from its shape.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  Control,
  FaultMessages,
  type FieldProps,
  RemoveButton,
  Select,
  SmallButton,
} from "../../features/editor/controls.tsx";
import {
  cardPaths,
  nameOf,
  newEntry,
  normalizeName,
  renamed,
  useEditor,
  withEntry,
} from "../../features/editor/editor.ts";
import { labelOf, singularOf, valueLabel } from "../../features/editor/wording.ts";
import {
  asData,
  asList,
  asText,
  emptyValue,
  type ListShape,
  type MapShape,
  type Path,
  type TableShape,
  valueAt,
} from "../../features/packs/shape.ts";
import { Button } from "../../ui/Button.tsx";
import { PictureField } from "./PictureField.tsx";

// The editor maintains these keys itself.
const HIDDEN = ["source", "id"];
const LAST = ["picture", "flavour"];

export function Form({ shape, path }: { shape: TableShape; path: Path }) {
  const { draft, workshop, wording } = useEditor();
  const effects = workshop.effects && shape.fields[workshop.effects.marker] && workshop.effects;
  const unused = wording.formerKeys?.filter((key) => valueAt(draft, [...path, key]) === undefined) ?? [];
  const hidden = [...HIDDEN, ...(wording.hiddenKeys ?? []), ...unused];
  const last = [...LAST, ...(wording.lastKeys ?? [])];
  const effect = effects?.keys.filter((key) => shape.fields[key]) ?? [];
  const keys = Object.keys(shape.fields).filter((key) => ![...hidden, ...effect].includes(key));
  const unknownKeys = Object.keys(asData(valueAt(draft, path))).filter(
    (key) => !Object.hasOwn(shape.fields, key),
  );
  const field = (key: string) => (
    <Field
      key={key}
      shape={shape.fields[key] ?? shape}
      path={[...path, key]}
      optional={!shape.required.includes(key)}
    />
  );

  return (
    <div class="form stack">
      {keys.includes("name") && field("name")}
      {keys.filter((key) => key !== "name" && !last.includes(key)).map(field)}
      {effects && <effects.Editor shape={shape} path={path} />}
      <FaultMessages path={path} except={[...keys, ...effect, ...unknownKeys]} />
      {last.filter((key) => keys.includes(key)).map(field)}
      {unknownKeys.map((key) => (
        <div key={key} class="row">
          <b>{key}</b>
          <RemoveButton what={key} path={[...path, key]} />
          <FaultMessages path={[...path, key]} />
        </div>
      ))}
    </div>
  );
}

export function Field({ shape, path, optional }: FieldProps & { optional?: boolean }): ComponentChildren {
  const editor = useEditor();
  const label = labelOf(editor.wording, path);
  const key = path.at(-1);
  if (shape.kind === "list" && shape.item.kind === "table")
    return <TableList shape={shape} item={shape.item} path={path} />;
  // A number with its source.
  const number = shape.kind === "table" ? shape.fields.value : undefined;
  if (shape.kind === "table" && !number && optional && editor.wording.collapsed?.includes(String(path[0]))) {
    return (
      <details>
        <summary>{label}</summary>
        <Form shape={shape} path={path} />
      </details>
    );
  }
  if (shape.kind === "table" && !number) {
    return (
      <fieldset class="group outlined stack">
        <legend>{label}</legend>
        {optional && shape.defaultValue === undefined && valueAt(editor.draft, path) !== undefined && (
          <RemoveButton what={label} path={path} />
        )}
        <Form shape={shape} path={path} />
      </fieldset>
    );
  }
  const isCardName =
    key === "name" &&
    (path.length === 3 ||
      cardPaths(editor.draft, editor.shape)
        .map(String)
        .includes(String(path.slice(0, -1))));
  let control = (
    <Control
      shape={number ?? shape}
      path={number ? [...path, "value"] : path}
      label={label}
      optional={optional}
    />
  );
  if (key === "picture") control = <PictureField path={path} />;
  else if (isCardName) control = <CardName path={path} label={label} />;
  else if (shape.kind === "map") control = <NumberMap shape={shape} path={path} />;
  // A short description only says the label again.
  const hint =
    (number ?? shape).kind !== "text" && (shape.description?.length ?? 0) > 30 && shape.description;
  const Wrapper = key === "picture" || shape.kind === "list" || shape.kind === "map" ? "div" : "label";
  return (
    <div class={`entry-field stack is-${(number ?? shape).kind} key-${key}`}>
      <Wrapper class="row">
        <b>{label}</b>
        {control}
      </Wrapper>
      {hint && <p class="hint">{hint}</p>}
      <FaultMessages path={path} />
    </div>
  );
}

/** A card's name field. References are updated as the user types, so a name is applied only while it is unique. */
function CardName({ path, label }: { path: Path; label: string }) {
  const editor = useEditor();
  const { draft, shape, replace } = editor;
  const [typed, setTyped] = useState<string>();
  const entryPath = path.slice(0, -1);
  const siblings = asList(valueAt(draft, entryPath.slice(0, -1))).map((_, index) =>
    entryPath.with(-1, index),
  );
  const faces = cardPaths(draft, shape).map(String).includes(String(entryPath))
    ? cardPaths(draft, shape)
    : siblings;
  const others = faces
    .filter((each) => String(each) !== String(entryPath))
    .map((each) => normalizeName(nameOf(valueAt(draft, each))));
  const nameProblem = (name: string) =>
    normalizeName(name)
      ? others.includes(normalizeName(name)) && "Another card has that name."
      : "A name needs a letter or a digit.";
  const name = asText(valueAt(draft, path));
  return (
    <>
      <input
        aria-label={label}
        maxLength={80}
        value={typed ?? name}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (!nameProblem(value))
            replace(withEntry(editor, entryPath, renamed(draft, entryPath, value.trim())));
        }}
        onBlur={() => setTyped(undefined)}
      />
      {typed !== undefined && nameProblem(typed) && (
        <span class="caution" role="status">
          {nameProblem(typed)} For now it is “{name}”.
        </span>
      )}
    </>
  );
}

function TableList({ shape, item, path }: { shape: ListShape; item: TableShape; path: Path }) {
  const editor = useEditor();
  const { draft, wording, set } = editor;
  const items = asList(valueAt(draft, path));
  const what = singularOf(wording, path);
  const fixed = wording.fixedLists.includes(String(path.at(-1)));
  return (
    <div class={`tables stack key-${path.at(-1)}`}>
      {items.map((_, index) => (
        <fieldset key={index} class="group outlined stack">
          <legend>
            {what} {index + 1}
          </legend>
          {!fixed && items.length > shape.min && (
            <RemoveButton what={`${what} ${index + 1}`} path={[...path, index]} />
          )}
          <Form shape={item} path={[...path, index]} />
        </fieldset>
      ))}
      <FaultMessages path={path} except={[...items.keys()]} />
      {!fixed && items.length < shape.max && (
        <Button
          onClick={() => set(path, [...items, items.length ? newEntry(editor, path) : emptyValue(item)])}
        >
          Add a {what}
        </Button>
      )}
    </div>
  );
}

/** A list of values, each with a number, such as abilities and their costs. */
function NumberMap({ shape, path }: { shape: MapShape; path: Path }) {
  const { draft, wording, set } = useEditor();
  const entries = Object.entries(asData(valueAt(draft, path)));
  const unused = shape.keys.filter((word) => !entries.some(([used]) => used === word));
  const labelFor = (word: string) => valueLabel(wording, path, word);
  const what = singularOf(wording, path);
  return (
    <span class="value-list row lines">
      {entries.map(([word, cost], index) => (
        <span key={index} class="control-group">
          <Select
            label={`${what} ${index + 1}`}
            value={word}
            options={[word, ...unused].map((each) => [each, labelFor(each)])}
            onChange={(other) => set(path, Object.fromEntries(entries.with(index, [String(other), cost])))}
          />
          <Control shape={shape.value} path={[...path, word]} label={`Cost: ${labelFor(word)}`} />
          <RemoveButton what={labelFor(word)} path={[...path, word]} />
        </span>
      ))}
      {entries.length < shape.max && (
        <SmallButton label={`Add: ${what}`} onClick={() => set([...path, unused[0] ?? ""], 1)}>
          +
        </SmallButton>
      )}
    </span>
  );
}
