// The effect builder. Each step is a sentence of choices, and offers only what fits the rest of the card.
import { useId } from "preact/hooks";
import { FaultMessages, RemoveButton, Select, SmallButton } from "../../../features/editor/controls.tsx";
import { EditorContext, useEditor, withChange } from "../../../features/editor/editor.ts";
import { valueLabel } from "../../../features/editor/wording.ts";
import {
  asData,
  asList,
  type Data,
  type EnumValue,
  emptyValue,
  enumValuesOf,
  isData,
  type ListShape,
  type Path,
  type Shape,
  type TableShape,
  tablesOf,
  valueAt,
  withValueAt,
} from "../../../features/packs/shape.ts";
import { Button } from "../../../ui/Button.tsx";
import { fitsStep, type OfferFilter, offerFilter } from "./offers.ts";
import { Part, Parts } from "./Parts.tsx";
import { useDiscardedValues } from "./useDiscardedValues.ts";

const STEP_KEYS = ["choose", "cost", "steps"];
const TRAIT_KEYS = ["always", "on", "who", "if", "against", "amount"];
// The keys that one menu adds to an effect's first line.
const OPTION_KEYS = ["may", "free", "once", "while_stunned"];
export const EFFECT_KEYS = ["when", ...STEP_KEYS, ...TRAIT_KEYS, ...OPTION_KEYS];

const TURN_KEYS = [...STEP_KEYS, "free", "once", "while_stunned"];
const EVENT_KEYS = ["when", ...STEP_KEYS, "may", "once", "while_stunned"];
/** Each form that a Power can have, with its keys. */
const POWER_KINDS = {
  "Takes a turn": TURN_KEYS,
  "Goes off when…": EVENT_KEYS,
  "Always holds": [...TRAIT_KEYS, "while_stunned"],
  "Holds, and has steps": EFFECT_KEYS,
};

const FIRST_STEP = { do: "draw" };
const FIRST_COST = { do: "discard" };

/** A step without the keys that its latest change has made pointless. */
function withoutUnusedKeys(step: unknown): Data {
  const kept = Object.fromEntries(
    Object.entries(asData(step)).filter(([key]) => fitsStep(asData(step), key)),
  );
  return kept.do === "mimic" && isData(kept.on) ? { ...kept, pick: "one" } : kept;
}

export function Effect({ shape, path }: { shape: TableShape; path: Path }) {
  const editor = useEditor();
  const set = (entryPath: Path, value: unknown) => {
    let next = withChange(editor.draft, entryPath, value);
    for (const list of [
      [...path, "cost"],
      [...path, "steps"],
    ]) {
      const steps = asList(valueAt(next, list));
      next = withValueAt(next, list, steps.length ? steps.map(withoutUnusedKeys) : undefined);
    }
    editor.replace(next);
  };
  return (
    <EditorContext.Provider value={{ ...editor, set }}>
      <Sentences shape={shape} path={path} />
    </EditorContext.Provider>
  );
}

function Sentences({ shape, path }: { shape: TableShape; path: Path }) {
  const { draft, set } = useEditor();
  const effect = asData(valueAt(draft, path));
  const isPower = Boolean(shape.fields.always);
  const isOffered = (index?: number) => offerFilter(effect, String(path[0]), index);
  const part = (key: string) => ({
    shape: shape.fields[key] as Shape,
    path: [...path, key],
    isOffered: isOffered(),
  });
  const parts = (menu: string, keys: string[]) => (
    <Parts
      menu={menu}
      shape={shape}
      path={path}
      keys={keys.filter((key) => shape.fields[key])}
      isOffered={isOffered()}
    />
  );
  const stepList = (key: string, before: number) => {
    const steps = asList(effect[key]);
    const { item } = shape.fields[key] as ListShape;
    return (
      <>
        <ol class="stack">
          {steps.map((_, index) => (
            <Step
              key={index}
              shape={item}
              path={[...path, key, index]}
              isOffered={isOffered(before + index)}
            />
          ))}
        </ol>
        <FaultMessages path={[...path, key]} except={[...steps.keys()]} />
      </>
    );
  };
  const addButton = (key: string, label: string, step: Data) =>
    asList(effect[key]).length < (shape.fields[key] as ListShape).max && (
      <Button onClick={() => set([...path, key], [...asList(effect[key]), step])}>{label}</Button>
    );
  // The kind of Power decides about its `when`, unless it has traits too.
  const mayLackEvent = !isPower || Boolean(effect.always);
  return (
    <div class="effect stack">
      {isPower ? <PowerKinds shape={shape} path={path} /> : <h3>Effect</h3>}
      {Boolean(effect.always) && (
        <div class="sentence row">
          {(!effect.who || isData(effect.on)) && <Part {...part("on")} />}
          <Part {...part("always")} shape={{ ...(shape.fields.always as ListShape), min: 1 }} />
          {parts("Add to the trait", [
            "who",
            "if",
            "against",
            "amount",
            ...(effect.steps ? [] : ["while_stunned"]),
          ])}
        </div>
      )}
      {Boolean(effect.steps || !effect.always) && (
        <>
          {(mayLackEvent || Boolean(effect.when)) && (
            <div class="sentence row">
              <b>When</b>
              <Part {...part("when")} optional={mayLackEvent} />
            </div>
          )}
          <div class="sentence row">
            <b>First choose</b>
            <Part {...part("choose")} optional />
            {parts(
              "Add to the effect",
              OPTION_KEYS.filter((key) => key in effect || key !== (effect.when ? "free" : "may")),
            )}
          </div>
          {Boolean(effect.cost) && <b>As a cost</b>}
          {Boolean(effect.cost) && stepList("cost", 0)}
          {Boolean(effect.cost) && <b>Then</b>}
          {stepList("steps", asList(effect.cost).length)}
          <div class="row">
            {addButton("steps", "Add a step", FIRST_STEP)}
            {addButton("cost", "Add a cost", FIRST_COST)}
          </div>
        </>
      )}
      {EFFECT_KEYS.filter((key) => key !== "steps" && key !== "cost" && shape.fields[key]).map((key) => (
        <FaultMessages key={key} path={[...path, key]} />
      ))}
    </div>
  );
}

function PowerKinds({ shape, path }: { shape: TableShape; path: Path }) {
  const { draft, set } = useEditor();
  const group = useId();
  const power = asData(valueAt(draft, path));
  const discarded = useDiscardedValues(path);
  const rest = Object.fromEntries(Object.entries(power).filter(([key]) => !EFFECT_KEYS.includes(key)));
  const current = power.always ? (power.steps ? 3 : 2) : power.when ? 1 : 0;
  const pickKeys = (data: Data, keys: string[] = []) =>
    Object.fromEntries(keys.map((key) => [key, data[key]]));
  const change = (keys: string[]) => {
    const written = {
      ...asData(discarded.get("kind")),
      ...pickKeys(power, Object.values(POWER_KINDS)[current]),
    };
    discarded.put("kind", written);
    const defaults = {
      steps: [FIRST_STEP],
      when: keys.includes("always") ? undefined : enumValuesOf(shape.fields.when)[0],
      always: "story-proof",
    };
    const kept = Object.entries({ ...defaults, ...written }).filter(([key]) => keys.includes(key));
    set(path, { ...rest, ...Object.fromEntries(kept.filter(([, value]) => value !== undefined)) });
  };
  return (
    <div class="kinds" role="radiogroup" aria-label="Kind of Power">
      {Object.entries(POWER_KINDS).map(([name, keys], index) => (
        <label key={name} class="option">
          <input type="radio" name={group} checked={index === current} onChange={() => change(keys)} />
          {name}
        </label>
      ))}
    </div>
  );
}

function Step({ shape, path, isOffered }: { shape: Shape; path: Path; isOffered: OfferFilter }) {
  const { draft, wording, set } = useEditor();
  const step = asData(valueAt(draft, path));
  const index = Number(path.at(-1));
  const steps = asList(valueAt(draft, path.slice(0, -1)));
  const shapeOfVerb = (verb: unknown) =>
    tablesOf(shape).find(({ fields }) => enumValuesOf(fields.do).includes(verb as EnumValue));
  const verbShape = shapeOfVerb(step.do);
  const verbs = tablesOf(shape).flatMap(({ fields }) => enumValuesOf(fields.do));

  const discarded = useDiscardedValues(path);
  // Keep the values that the new verb accepts, and restore those that it had when it was last chosen.
  const changeVerb = (verb: EnumValue) => {
    const next = shapeOfVerb(verb) as TableShape;
    const isCompatible = ([key, value]: [string, unknown]) => {
      const field = next.fields[key];
      const words = enumValuesOf(field?.kind === "list" ? field.item : field);
      return (
        field &&
        (isData(value) || !words.length || asList(value).every((word) => words.includes(word as EnumValue)))
      );
    };
    const isChosen = (key: string) => isOffered(key, "chosen");
    // These verbs mean nothing without another player, and "you" is the default.
    const needsRival = ["steal", "swap-hands", "look", "look-at-stack"].includes(String(verb));
    const defaultTarget = {
      ...(next.fields.on && { on: isChosen("on") ? "chosen" : { team: "rival" } }),
      ...(needsRival && { who: isChosen("who") ? "chosen" : "left" }),
      ...(verb === "give" && { to: isChosen("to") ? "chosen" : "left" }),
    };
    // If the current verb allows a key and lacks it, the user removed it, so do not restore it.
    const earlier = Object.entries(asData(discarded.get(verb))).filter(
      ([key]) => key in step || !verbShape?.fields[key],
    );
    discarded.put(step.do, step);
    set(path, {
      ...asData(emptyValue(next)),
      ...defaultTarget,
      ...Object.fromEntries(earlier),
      ...Object.fromEntries(Object.entries(step).filter(isCompatible)),
      do: verb,
    });
  };
  const who = verbShape?.fields.on ? undefined : verbShape?.fields.who;
  const name = `${path.at(-2) === "cost" ? "Cost" : "Step"} ${index + 1}`;
  return (
    <li class="step outlined">
      <fieldset class="sentence row" aria-label={name}>
        {who && <Part shape={who} path={[...path, "who"]} isOffered={isOffered} />}
        <Select
          key="do"
          label="What it does"
          value={step.do}
          options={verbs
            .filter((verb) => verb === step.do || isOffered("do", verb))
            .map((verb) => [verb, valueLabel(wording, [...path, "do"], verb)])}
          onChange={changeVerb}
        />
        {verbShape && (
          <Parts shape={verbShape} path={path} except={who ? ["do", "who"] : ["do"]} isOffered={isOffered} />
        )}
      </fieldset>
      <div class="step-tools">
        {index > 0 && (
          <SmallButton
            label={`Move ${name.toLowerCase()} up`}
            onClick={() => set(path.slice(0, -1), steps.toSpliced(index - 1, 2, step, steps[index - 1]))}
          >
            ↑
          </SmallButton>
        )}
        {(steps.length > 1 || path.at(-2) === "cost") && <RemoveButton what={name} path={path} />}
      </div>
      <FaultMessages path={path} />
    </li>
  );
}
