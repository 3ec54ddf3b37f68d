// The parts of an effect's sentence. Only those in use show, and one menu adds the others.
import type { ComponentChildren } from "preact";
import {
  Control,
  type FieldProps,
  ListControl,
  RemoveButton,
  Select,
  useWords,
} from "../../../features/editor/controls.tsx";
import { useEditor } from "../../../features/editor/editor.ts";
import { labelOf, lookUp, wordLabel } from "../../../features/editor/wording.ts";
import {
  asData,
  at,
  blank,
  isData,
  type Path,
  type Shape,
  type TableShape,
  tablesOf,
  type Word,
} from "../../../features/packs/shape.ts";
import { useDiscardedValues } from "./useDiscardedValues.ts";

/** Whether a key is worth offering; or, with a word, that word for it. */
export type Fits = (key: string, word?: Word) => boolean;

const TABLE = "…";

/** A filter has no key that it must have, and so is the table to offer as "…". Any other goes by its first key. */
const tagOf = (tables: TableShape[], table: TableShape) =>
  table === tables[0] ? TABLE : (table.required[0] ?? table.name);

/** The choices for a part that is a word or a table: each with its tag, and what choosing it writes. */
function useChoices(): (part: FieldProps, fits: Fits) => Map<Word, unknown> {
  const words = useWords();
  return ({ shape, path }, fits) => {
    const key = String(path.at(-1));
    const tables = tablesOf(shape);
    const several = shape.kind === "list";
    const offered = words({ shape: several ? shape.item : shape, path }).filter((word) => fits(key, word));
    return new Map([
      ...offered.map((word): [Word, unknown] => [word, several ? [word] : word]),
      ...tables.map((table): [Word, unknown] => [tagOf(tables, table), blank(table)]),
    ]);
  };
}

export function Part({
  shape,
  path,
  fits,
  optional,
  after,
}: FieldProps & { fits: Fits; optional?: boolean; after?: ComponentChildren }) {
  const { draft, wording, set } = useEditor();
  const choices = useChoices()({ shape, path }, fits);
  const discarded = useDiscardedValues(path);
  const key = String(path.at(-1));
  const value = at(draft, path) ?? shape.usual;
  const words = lookUp(wording.says, path);
  const offered = (word: Word) => fits(key, word);
  const tables = tablesOf(shape);
  const table =
    isData(value) &&
    (tables.find(({ required }) => required.length && required.every((each) => each in value)) ?? tables[0]);

  let control: ComponentChildren = <Control shape={shape} path={path} offered={offered} />;
  if (shape.kind === "list")
    control = <ListControl shape={shape} path={path} offered={offered} optional joiner="or" />;
  else if (shape.kind === "table") control = null;
  else if (shape.kind === "switch")
    control = words?.[String(value)] ?? (
      <>
        {control} {labelOf(wording, path)}
      </>
    );
  else if (shape.kind === "either") {
    const tag = table ? tagOf(tables, table) : value;
    const tags = [...new Set([...(optional ? [""] : []), ...choices.keys(), (tag ?? "") as Word])];
    control = (
      <Select
        label={labelOf(wording, path)}
        value={tag}
        options={tags.map((each) => [each, wordLabel(wording, path, each)])}
        onChange={(chosen) => {
          if (table) discarded.put(tag, value);
          set(path, discarded.get(chosen) ?? choices.get(chosen));
        }}
      />
    );
  }
  const head = (
    <span class="piece">
      {words?.["<"]}
      {control}
      {words?.[">"]}
      {after}
    </span>
  );
  return (
    <span class={table && key !== "some" ? "clause" : "run"}>
      {head}
      {table && <Parts shape={table} path={path} fits={fits} />}
    </span>
  );
}

interface PartsProps {
  shape: TableShape;
  path: Path;
  fits: Fits;
  keys?: string[];
  butFor?: string[];
}

export function Parts({ shape, path, fits, keys = Object.keys(shape.fields), butFor = [] }: PartsProps) {
  const { draft, wording, set } = useEditor();
  const choicesOf = useChoices();
  const data = asData(at(draft, path));
  const fieldOf = (key: string) => shape.fields[key] as Shape;
  const isSet = (key: string) =>
    ![undefined, false].includes(data[key] as never) && JSON.stringify(data[key]) !== "[]";
  const stays = (key: string) => shape.required.includes(key) || (key === "count" && fits(key));
  // A condition ends its sentence.
  const ordered = keys.filter((key) => !butFor.includes(key)).sort((a, b) => rank(a) - rank(b));
  const shown = ordered.filter((key) => stays(key) || isSet(key));

  const offers = ordered
    .filter((key) => !shown.includes(key) && fits(key))
    .map((key) => {
      const [field, inner] = [fieldOf(key), [...path, key]];
      const lead = lookUp(wording.says, inner)?.["<"];
      const isName = lookUp(wording.references, inner);
      const choices = [...choicesOf({ shape: field, path: inner }, fits)].filter(
        ([word]) => word !== field.usual,
      );
      const said = (word: Word) =>
        isName
          ? word
          : [lead, field.kind !== "table" && wordLabel(wording, inner, word)].filter(Boolean).join(" ");
      const lone = lookUp(wording.says, inner)?.true ?? (lead ? `${lead}…` : labelOf(wording, inner));
      const options = ["number", "switch"].includes(field.kind)
        ? [{ said: lone, value: blank(field) }]
        : choices.map(([word, value]) => ({ said: said(word) || lone, value }));
      return { key, label: labelOf(wording, inner), options };
    })
    .filter(({ options }) => options.length);
  const isFilter = Boolean(shape.fields.team);
  const strays =
    keys.length < Object.keys(shape.fields).length
      ? []
      : Object.keys(data).filter((key) => !keys.includes(key));

  return (
    <>
      {shown.map((key) => (
        <Part
          key={key}
          shape={fieldOf(key)}
          path={[...path, key]}
          fits={fits}
          after={
            !stays(key) &&
            fieldOf(key).kind !== "list" && (
              <RemoveButton what={labelOf(wording, [...path, key])} path={[...path, key]} />
            )
          }
        />
      ))}
      {strays.map((key) => (
        <span key={key} class="piece">
          {key} <RemoveButton what={key} path={[...path, key]} />
        </span>
      ))}
      {offers.length > 0 && (
        <select
          key="more"
          class="more"
          aria-label={isFilter ? "Narrow it down" : "Add to the sentence"}
          value=""
          onChange={({ currentTarget }) => {
            const [key = "", index] = currentTarget.value.split(":");
            currentTarget.value = "";
            set([...path, key], offers.find((offer) => offer.key === key)?.options[Number(index)]?.value);
          }}
        >
          <option value="">{isFilter ? "+ narrow" : "+ more"}</option>
          {offers.map(({ key, label, options }) => (
            <optgroup key={key} label={label}>
              {options.map(({ said }, index) => (
                <option key={index} value={`${key}:${index}`}>
                  {said}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </>
  );
}

const rank = (key: string) => (key === "count" ? -1 : key === "if" ? 1 : 0);
