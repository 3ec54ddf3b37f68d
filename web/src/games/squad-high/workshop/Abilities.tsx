// The editor for a card's abilities. It shows the keys that are in use, and offers the others in a menu.
import {
  Control,
  FaultMessages,
  type FieldProps,
  RemoveButton,
  Select,
} from "../../../features/editor/controls.tsx";
import { useEditor } from "../../../features/editor/editor.ts";
import { labelOf, singularOf, valueLabel } from "../../../features/editor/wording.ts";
import {
  asData,
  asList,
  type Data,
  type EnumValue,
  emptyValue,
  enumValuesOf,
  type ListShape,
  type Path,
  type Shape,
  type TableShape,
  tablesOf,
  valueAt,
} from "../../../features/packs/shape.ts";
import { Button } from "../../../ui/Button.tsx";

// The keys that are shown even while they have their default, and the order in which keys are shown.
const ALWAYS_SHOWN = ["ability.when", "steps.who", "steps.count", "pay.count"];
const FIRST = ["do", "name", "of", "what", "icon", "who", "count"];
const LASTING = ["convert", "raise", "lower", "ban", "reach", "cover", "foresee"];
const LIKE = { do: "gain", icon: "like" };

/** A first ability for each kind of card, which is valid as it stands. */
function newAbility([list]: Path, others: Data[]): Data {
  const name = ["New ability", ...others.map((_, index) => `New ability ${index + 2}`)].find((each) =>
    others.every((other) => other.name !== each),
  );
  if (list === "power") return { name, cost: 1, steps: [{ do: "stop" }] };
  if (list === "student") return { name, cost: 2, steps: [{ ...LIKE, who: "hero" }] };
  const when = {
    costume: "play",
    classmate: "help",
    class: "visit",
    study_hall: "visit",
    neighborhood: "visit",
  };
  return { when: when[list as keyof typeof when] ?? "task-done", steps: [LIKE] };
}

export function Abilities({ shape, path }: { shape: TableShape; path: Path }) {
  return <Tables shape={shape.fields.ability as ListShape} path={[...path, "ability"]} />;
}

/** A list of abilities, of steps or of payments. */
function Tables({ shape, path }: { shape: ListShape; path: Path }) {
  const { draft, wording, set } = useEditor();
  const items = asList(valueAt(draft, path)).map(asData);
  const what = singularOf(wording, path);
  const key = path.at(-1);
  const fresh = () =>
    key === "ability" ? newAbility(path, items) : key === "steps" ? LIKE : emptyValue(shape.item);
  return (
    <div class="sq-editor-list stack">
      {items.map((_, index) => (
        <fieldset key={index} class="group outlined stack">
          <legend>
            {what} {index + 1}
          </legend>
          {items.length > shape.min && (
            <RemoveButton what={`${what} ${index + 1}`} path={items.length > 1 ? [...path, index] : path} />
          )}
          <Keys shape={shape.item} path={[...path, index]} />
        </fieldset>
      ))}
      <FaultMessages path={path} except={[...items.keys()]} />
      {items.length < shape.max && (
        <Button onClick={() => set(path, [...items, fresh()])}>Add: {what}</Button>
      )}
    </div>
  );
}

/** The value that a key starts with when it is added. A key at its default would change nothing. */
function startingValue(shape: Shape): unknown {
  if (shape.kind === "list") return [emptyValue(shape.item)];
  if (shape.kind === "number") return Math.max(Number(shape.defaultValue ?? 0) + 1, shape.min ?? 1);
  return enumValuesOf(shape).find((word) => word !== shape.defaultValue) ?? emptyValue(shape);
}

function Keys({ shape: forms, path }: FieldProps) {
  const { draft, wording, set } = useEditor();
  const value = asData(valueAt(draft, path));
  const formOf = (verb: unknown) =>
    tablesOf(forms).find(({ fields }) => enumValuesOf(fields.do).includes(verb as EnumValue));
  const shape = formOf(value.do) ?? (tablesOf(forms)[0] as TableShape);
  const list = path.findLast((key) => typeof key === "string");
  const isFixed = (key: string) => shape.required.includes(key) || ALWAYS_SHOWN.includes(`${list}.${key}`);
  const rank = (key: string) => (key === "steps" ? 99 : [...FIRST, key].indexOf(key));
  const keys = [...new Set([...Object.keys(shape.fields), ...Object.keys(value)])].sort(
    (a, b) => rank(a) - rank(b),
  );
  const shown = keys.filter((key) => isFixed(key) || key in value);
  const unused = keys.filter((key) => !shown.includes(key));

  // Another verb keeps the keys that it has too, if their values fit it.
  const changeVerb = (verb: EnumValue) => {
    const other = formOf(verb) as TableShape;
    const kept = Object.entries(value).filter(([key, each]) => {
      const field = other.fields[key];
      const words = enumValuesOf(field?.kind === "list" ? field.item : field);
      return field && (!words.length || asList(each).every((word) => words.includes(word as EnumValue)));
    });
    const { until, ...step } = {
      ...asData(emptyValue(other)),
      ...Object.fromEntries(kept),
      do: verb,
    } as Data;
    const always = valueAt(draft, [...path.slice(0, -2), "when"]) === "always";
    const lasts = LASTING.includes(String(verb)) && !always ? (until ?? "day") : step.when && until;
    set(path, lasts ? { ...step, until: lasts } : step);
  };

  const field = (key: string) => {
    const [inner, at] = [shape.fields[key], [...path, key]];
    const label = labelOf(wording, at);
    const remove = !isFixed(key) && <RemoveButton what={label} path={at} />;
    if (inner?.kind === "list" && tablesOf(inner.item).length)
      return <Tables key={key} shape={inner} path={at} />;
    if (inner?.kind === "table")
      return (
        <fieldset key={key} class="group outlined stack">
          <legend>{label}</legend>
          {remove}
          <Keys shape={inner} path={at} />
        </fieldset>
      );
    const verbs = tablesOf(forms).flatMap(({ fields }) => enumValuesOf(fields.do));
    return (
      <div key={key} class="sq-editor-key">
        <b>{label}</b>
        {key === "do" ? (
          <Select
            label={label}
            value={value.do}
            options={verbs.map((verb) => [verb, valueLabel(wording, at, verb)])}
            onChange={changeVerb}
          />
        ) : (
          inner &&
          inner.kind !== "switch" && <Control shape={inner} path={at} optional={inner.kind === "list"} />
        )}
        {remove}
        <FaultMessages path={at} />
      </div>
    );
  };

  return (
    <div class="sq-editor-keys wrap">
      {shown.filter((key) => key !== "steps").map(field)}
      {unused.length > 0 && (
        <Select
          label={`Add to this ${singularOf(wording, path)}`}
          value=""
          options={[
            ["", "More…"],
            ...unused.map((key): [string, string] => [key, labelOf(wording, [...path, key])]),
          ]}
          onChange={(key) => key && set([...path, key], startingValue(shape.fields[key] as Shape))}
        />
      )}
      {shown.includes("steps") && field("steps")}
      <FaultMessages path={path} except={shown} />
    </div>
  );
}
