// The parts of an effect's sentence. Only those in use show, and one menu adds the others.
import type { ComponentChildren } from "preact";
import {
  Control,
  type FieldProps,
  ListControl,
  RemoveButton,
  Select,
  useAllowedValues,
} from "../../../features/editor/controls.tsx";
import { useEditor } from "../../../features/editor/editor.ts";
import { labelOf, lookUpByPath, valueLabel } from "../../../features/editor/wording.ts";
import {
  asData,
  type EnumValue,
  emptyValue,
  isData,
  type Path,
  type Shape,
  type TableShape,
  tablesOf,
  valueAt,
} from "../../../features/packs/shape.ts";
import type { OfferFilter } from "./offers.ts";
import { useDiscardedValues } from "./useDiscardedValues.ts";

const FILTER_TAG = "…";

/** A table's option in a menu. The first table is the Character filter, and the others use their first required key. */
const tagOf = (tables: TableShape[], table: TableShape) =>
  table === tables[0] ? FILTER_TAG : (table.required[0] ?? table.name);

/** The choices for a part that is a word or a table: each with its tag, and what choosing it writes. */
function useChoices(): (part: FieldProps, isOffered: OfferFilter) => Map<EnumValue, unknown> {
  const words = useAllowedValues();
  return ({ shape, path }, isOffered) => {
    const key = String(path.at(-1));
    const tables = tablesOf(shape);
    const isList = shape.kind === "list";
    const offered = words({ shape: isList ? shape.item : shape, path }).filter((word) =>
      isOffered(key, word),
    );
    return new Map([
      ...offered.map((word): [EnumValue, unknown] => [word, isList ? [word] : word]),
      ...tables.map((table): [EnumValue, unknown] => [tagOf(tables, table), emptyValue(table)]),
    ]);
  };
}

export function Part({
  shape,
  path,
  isOffered,
  optional,
  after,
}: FieldProps & { isOffered: OfferFilter; optional?: boolean; after?: ComponentChildren }) {
  const { draft, wording, set } = useEditor();
  const choices = useChoices()({ shape, path }, isOffered);
  const discarded = useDiscardedValues(path);
  const key = String(path.at(-1));
  const value = valueAt(draft, path) ?? shape.defaultValue;
  const words = lookUpByPath(wording.valueLabels, path);
  const offered = (word: EnumValue) => isOffered(key, word);
  const tables = tablesOf(shape);
  const table =
    isData(value) &&
    (tables.find(({ required }) => required.length && required.every((each) => each in value)) ?? tables[0]);

  let control: ComponentChildren = <Control shape={shape} path={path} isOffered={offered} />;
  if (shape.kind === "list")
    control = (
      <ListControl
        shape={shape}
        path={path}
        isOffered={offered}
        optional
        joiner={["always", "trait"].includes(key) ? "and" : "or"}
      />
    );
  else if (shape.kind === "table") control = null;
  else if (shape.kind === "switch")
    control = words?.[String(value)] ?? (
      <>
        {control} {labelOf(wording, path)}
      </>
    );
  else if (shape.kind === "either") {
    const tag = table ? tagOf(tables, table) : value;
    const tags = [...new Set([...(optional ? [""] : []), ...choices.keys(), (tag ?? "") as EnumValue])];
    control = (
      <Select
        label={labelOf(wording, path)}
        value={tag}
        options={tags.map((each) => [each, valueLabel(wording, path, each)])}
        onChange={(chosen) => {
          if (table) discarded.put(tag, value);
          set(path, discarded.get(chosen) ?? choices.get(chosen));
        }}
      />
    );
  }
  const head = (
    <span class="control-group">
      {words?.["<"]}
      {control}
      {key === "count" && valueAt(draft, [...path.slice(0, -1), "pick"]) ? "of them" : words?.[">"]}
      {after}
    </span>
  );
  return (
    <span class={table && key !== "some" ? "clause row" : "inline-part"}>
      {head}
      {table && <Parts shape={table} path={path} isOffered={isOffered} />}
    </span>
  );
}

interface PartsProps {
  shape: TableShape;
  path: Path;
  isOffered: OfferFilter;
  keys?: string[];
  except?: string[];
  /** The name of the menu that adds a part. */
  menu?: string;
}

export function Parts({
  shape,
  path,
  isOffered,
  keys = Object.keys(shape.fields),
  except = [],
  menu,
}: PartsProps) {
  const { draft, wording, set } = useEditor();
  const choicesOf = useChoices();
  const data = asData(valueAt(draft, path));
  const fieldOf = (key: string) => shape.fields[key] as Shape;
  const isSet = (key: string) =>
    ![undefined, false].includes(data[key] as never) && JSON.stringify(data[key]) !== "[]";
  const isAlwaysShown = (key: string) =>
    shape.required.includes(key) || (key === "count" && isOffered(key) && !shape.fields.on);
  const ordered = keys.filter((key) => !except.includes(key)).sort((a, b) => rank(a) - rank(b));
  const shown = ordered.filter((key) => isAlwaysShown(key) || isSet(key));

  const offers = ordered
    .filter((key) => !shown.includes(key) && isOffered(key))
    .map((key) => {
      const [field, inner] = [fieldOf(key), [...path, key]];
      const prefix = lookUpByPath(wording.valueLabels, inner)?.["<"];
      const isName = lookUpByPath(wording.references, inner);
      const choices = [...choicesOf({ shape: field, path: inner }, isOffered)].filter(
        ([word]) => word !== field.defaultValue,
      );
      const textOf = (word: EnumValue) =>
        isName
          ? word
          : [prefix, field.kind !== "table" && valueLabel(wording, inner, word)].filter(Boolean).join(" ");
      const soleLabel =
        lookUpByPath(wording.valueLabels, inner)?.true ?? (prefix ? `${prefix}…` : labelOf(wording, inner));
      const options = ["number", "switch"].includes(field.kind)
        ? [{ text: soleLabel, value: emptyValue(field) }]
        : choices.map(([word, value]) => ({ text: textOf(word) || soleLabel, value }));
      return { key, label: labelOf(wording, inner), options };
    })
    .filter(({ options }) => options.length);
  const isFilter = Boolean(shape.fields.team);
  const unknownKeys =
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
          isOffered={isOffered}
          after={
            !isAlwaysShown(key) &&
            fieldOf(key).kind !== "list" && (
              <RemoveButton what={labelOf(wording, [...path, key])} path={[...path, key]} />
            )
          }
        />
      ))}
      {unknownKeys.map((key) => (
        <span key={key} class="control-group">
          {key} <RemoveButton what={key} path={[...path, key]} />
        </span>
      ))}
      {offers.length > 0 && (
        <select
          key="more"
          class="more"
          aria-label={menu ?? (isFilter ? "Narrow it down" : "Add to the sentence")}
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
              {options.map(({ text }, index) => (
                <option key={index} value={`${key}:${index}`}>
                  {text}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </>
  );
}

// What a step acts on comes first, then the verb's own keys, then its timing and conditions.
const FIRST_KEYS = ["on", "pick", "count"];
const LAST_KEYS = ["up_to", "for_each", "may", "unless", "when", "until", "turns", "if", "and_if"];
const rank = (key: string) =>
  FIRST_KEYS.includes(key) ? FIRST_KEYS.indexOf(key) - 9 : LAST_KEYS.indexOf(key);
