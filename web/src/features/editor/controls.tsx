// The controls for one value, which forms and effects share.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dropdown } from "../../ui/Dropdown.tsx";
import { ErrorMessage } from "../../ui/ErrorMessage.tsx";
import {
  asList,
  asText,
  type EnumValue,
  emptyValue,
  enumValuesOf,
  type ListShape,
  type Path,
  type Shape,
  startsWith,
  valueAt,
} from "../packs/shape.ts";
import { namesIn, useEditor } from "./editor.ts";
import { labelOf, lookUpByPath, singularOf, valueLabel } from "./wording.ts";

export interface FieldProps {
  shape: Shape;
  path: Path;
}

/** The errors at a path and below it, except under keys that show their own. */
export function FaultMessages({ path, except = [] }: { path: Path; except?: Path }) {
  const { faults } = useEditor();
  const matching = faults.filter(
    ({ place }) => startsWith(place, path) && !except.includes(place[path.length] ?? ""),
  );
  return [...new Set(matching.map(({ message }) => message))].map((words) => (
    <ErrorMessage key={words} text={words} />
  ));
}

interface SelectProps {
  label: string;
  value: unknown;
  options: [value: EnumValue, text: string][];
  onChange: (word: EnumValue) => void;
}

/** A select. A value that is not among the options, as an imported file may have, is still shown. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const text = asText(value);
  const isOffered = options.some(([word]) => String(word) === text);
  const shown = isOffered ? options : [[text, text || "choose…"] as const, ...options];
  return <Dropdown label={label} value={text} options={shown} onChange={onChange} />;
}

export function SmallButton(props: { label: string; onClick: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="small" aria-label={props.label} title={props.label} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

export function RemoveButton({ what, path }: { what: string; path: Path }) {
  const { set } = useEditor();
  return (
    <SmallButton label={`Remove: ${what}`} onClick={() => set(path, undefined)}>
      ×
    </SmallButton>
  );
}

/** Returns a function that lists a field's allowed values: the schema's, or the names of the pack's cards. */
export function useAllowedValues(): (field: FieldProps) => EnumValue[] {
  const { draft, wording } = useEditor();
  return ({ shape, path }) => {
    const list = lookUpByPath(wording.references, path);
    return list ? namesIn(draft, list).sort((a, b) => a.localeCompare(b)) : enumValuesOf(shape);
  };
}

interface ControlProps extends FieldProps {
  label?: string;
  /** Whether it may be left empty. */
  optional?: boolean;
  isOffered?: (word: EnumValue) => boolean;
}

export function Control(props: ControlProps) {
  const { draft, wording, set } = useEditor();
  const { shape, path, optional, isOffered = () => true, label = labelOf(wording, path) } = props;
  const value = valueAt(draft, path) ?? shape.defaultValue;
  const words = useAllowedValues()(props).filter((word) => word === value || isOffered(word));
  if (shape.kind === "list") return <ListControl {...props} shape={shape} />;
  if (shape.kind === "number") return <NumberInput {...props} label={label} />;
  if (shape.kind === "switch") {
    const toggle = () => set(path, !value === Boolean(shape.defaultValue) ? undefined : !value);
    return <input type="checkbox" aria-label={label} checked={Boolean(value)} onChange={toggle} />;
  }
  if (words.length) {
    const isName = lookUpByPath(wording.references, path);
    const options = words.map((word): [EnumValue, string] => [
      word,
      isName ? String(word) : valueLabel(wording, path, word),
    ]);
    const choose = (word: EnumValue) => {
      // A name may appear only once in a list, so choosing it again swaps the two entries.
      const list = typeof path.at(-1) === "number" && isName ? asList(valueAt(draft, path.slice(0, -1))) : [];
      if (!list.includes(word)) return set(path, word === "" ? undefined : word);
      set(
        path.slice(0, -1),
        list.map((each) => (each === word ? value : each === value ? word : each)),
      );
    };
    const none: [EnumValue, string][] = optional && shape.defaultValue === undefined ? [["", "none"]] : [];
    return <Select label={label} value={value} options={[...none, ...options]} onChange={choose} />;
  }
  const maxLength = shape.kind === "text" ? shape.max : undefined;
  const Input = (maxLength ?? 0) > 100 ? "textarea" : "input";
  return (
    <Input
      aria-label={label}
      maxLength={maxLength}
      value={asText(value)}
      onInput={({ currentTarget }: { currentTarget: { value: string } }) =>
        set(path, currentTarget.value.replaceAll("\n", " ") || (optional ? undefined : ""))
      }
    />
  );
}

/** Keeps the typed text separately, because it may not be a number yet, such as a lone minus sign. */
function NumberInput({ shape, path, label, optional }: ControlProps) {
  const { draft, set } = useEditor();
  const [typed, setTyped] = useState<string>();
  const { min, max } = shape.kind === "number" ? shape : {};
  return (
    <input
      type="number"
      aria-label={label}
      min={min}
      max={max}
      value={typed ?? asText(valueAt(draft, path) ?? shape.defaultValue)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        if (value || optional) set(path, value ? Number(value) : undefined);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** A list of words, numbers or lines. */
export function ListControl({
  shape,
  path,
  isOffered,
  optional,
  joiner,
}: ControlProps & { shape: ListShape; joiner?: string }) {
  const { draft, wording, set } = useEditor();
  const items = asList(valueAt(draft, path) ?? shape.defaultValue);
  const words = useAllowedValues()({ shape: shape.item, path }).filter((word) => isOffered?.(word) ?? true);
  const what = singularOf(wording, path);
  const add = () =>
    set(path, [...items, words.find((word) => !items.includes(word)) ?? emptyValue(shape.item)]);
  return (
    <span class={`value-list row ${words.length || shape.item.kind === "number" ? "" : "lines"}`}>
      {items.map((_, index) => (
        <span key={index} class="control-group">
          {index > 0 && joiner}
          <Control
            shape={shape.item}
            path={[...path, index]}
            label={`${what} ${index + 1}`}
            isOffered={isOffered}
          />
          {items.length > shape.min && (
            <RemoveButton
              what={`${what} ${index + 1}`}
              path={optional && items.length === 1 ? path : [...path, index]}
            />
          )}
        </span>
      ))}
      {items.length < shape.max && (
        <SmallButton label={`Add: ${what}`} onClick={add}>
          + {joiner}
        </SmallButton>
      )}
    </span>
  );
}
