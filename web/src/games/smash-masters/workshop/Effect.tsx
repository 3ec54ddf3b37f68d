// The effect builder. Each step is a sentence of choices, and offers only what fits the rest of the card.
import { useId } from "preact/hooks";
import {
  Control,
  FaultMessages,
  RemoveButton,
  Select,
  SmallButton,
} from "../../../features/editor/controls.tsx";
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
import { type OfferFilter, Part, Parts } from "./Parts.tsx";
import { useDiscardedValues } from "./useDiscardedValues.ts";

export const EFFECT_KEYS = ["choose", "steps", "when", "may", "always", "on", "if"];

const POWER_KINDS = {
  "Takes a turn": ["choose", "steps"],
  "Goes off when…": ["when", "may", "steps"],
  "Always holds": ["always", "on", "if"],
};

const OUTSIDE_BATTLE = [
  "joins",
  "defeated",
  "teammate-defeated",
  "teammate-joins",
  "rival-plays-story",
  "rival-plays-super",
];
const MID_BATTLE = ["attacked", "teammate-attacked", "counters"];
const FIRST_STEP = { do: "draw" };

/** Decides which keys and values to offer in the step at `index`. The server still validates the result. */
function offerFilter(effect: Data, isStory: boolean, index = -1): OfferFilter {
  const steps = asList(effect.steps).map(asData);
  const step = steps[index] ?? {};
  const when = String(effect.when ?? "");
  return (key, word) => {
    if (key === "pick" && !isData(step.on)) return false;
    if ((key === "count" && step.how === "all") || (key === "cards" && step.how === "random")) return false;
    switch (word) {
      case "chosen":
        return (
          index >= 0 && (isData(effect.choose) || (Boolean(effect.choose) && ["who", "team"].includes(key)))
        );
      case "foe":
        return Boolean(when) && !OUTSIDE_BATTLE.includes(when);
      case "retarget":
        return MID_BATTLE.includes(when);
      case "self":
      case "teammates":
      case "fallen":
        return !isStory;
      case "lucky":
        return steps.slice(0, index).some((each) => each.do === "gamble");
      case "otherwise":
        return Boolean(steps[index - 1]?.if);
      default:
        return true;
    }
  };
}

/** A step without the keys that its latest change has made pointless. */
function withoutUnusedKeys(step: unknown): Data {
  const isOffered = offerFilter({ steps: [step] }, false, 0);
  const kept = Object.fromEntries(Object.entries(asData(step)).filter(([key]) => isOffered(key)));
  return kept.do === "mimic" && isData(kept.on) ? { ...kept, pick: "one" } : kept;
}

export function Effect({ shape, path }: { shape: TableShape; path: Path }) {
  const editor = useEditor();
  const set = (entryPath: Path, value: unknown) => {
    const next = withChange(editor.draft, entryPath, value);
    const steps = valueAt(next, [...path, "steps"]);
    editor.replace(
      steps ? withValueAt(next, [...path, "steps"], asList(steps).map(withoutUnusedKeys)) : next,
    );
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
  const steps = asList(effect.steps);
  const list = shape.fields.steps as ListShape;
  const isOffered = (index?: number) => offerFilter(effect, path[0] === "story", index);
  const part = (key: string) => ({
    shape: shape.fields[key] as Shape,
    path: [...path, key],
    isOffered: isOffered(),
  });
  const faults = (...keys: string[]) => keys.map((key) => <FaultMessages key={key} path={[...path, key]} />);
  return (
    <div class="effect stack">
      {shape.fields.when ? <PowerKinds shape={shape} path={path} /> : <h3>Effect</h3>}
      {effect.always ? (
        <div class="sentence row">
          <Part {...part("on")} />
          <Part {...part("always")} />
          <Parts shape={shape} path={path} keys={["if"]} isOffered={isOffered()} />
        </div>
      ) : (
        <>
          <div class="sentence row">
            <b>{effect.when ? "When" : "First choose"}</b>
            {effect.when ? (
              <Control shape={shape.fields.when as Shape} path={[...path, "when"]} />
            ) : (
              <Part {...part("choose")} optional />
            )}
            {Boolean(effect.when) && (
              <Parts shape={shape} path={path} keys={["may"]} isOffered={isOffered()} />
            )}
          </div>
          <ol class="stack">
            {steps.map((_, index) => (
              <Step
                key={index}
                shape={list.item}
                path={[...path, "steps", index]}
                isOffered={isOffered(index)}
              />
            ))}
          </ol>
          <FaultMessages path={[...path, "steps"]} except={[...steps.keys()]} />
          {steps.length < list.max && (
            <Button onClick={() => set([...path, "steps"], [...steps, FIRST_STEP])}>Add a step</Button>
          )}
        </>
      )}
      {faults(...EFFECT_KEYS.filter((key) => key !== "steps" && shape.fields[key]))}
    </div>
  );
}

function PowerKinds({ shape, path }: { shape: TableShape; path: Path }) {
  const { draft, set } = useEditor();
  const group = useId();
  const power = asData(valueAt(draft, path));
  const discarded = useDiscardedValues(path);
  const rest = Object.fromEntries(Object.entries(power).filter(([key]) => !EFFECT_KEYS.includes(key)));
  const current = power.always ? 2 : power.when ? 1 : 0;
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
      when: enumValuesOf(shape.fields.when)[0],
      always: enumValuesOf(shape.fields.always)[0],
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
    const defaultTarget = next.required.includes("on")
      ? { on: isOffered("on", "chosen") ? "chosen" : { team: "rival" } }
      : {};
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
  const who = verbShape?.fields.who;
  return (
    <li class="step outlined">
      <fieldset class="sentence row" aria-label={`Step ${index + 1}`}>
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
        {verbShape && <Parts shape={verbShape} path={path} except={["do", "who"]} isOffered={isOffered} />}
      </fieldset>
      <div class="step-tools">
        {index > 0 && (
          <SmallButton
            label={`Move step ${index + 1} up`}
            onClick={() => set(path.slice(0, -1), steps.toSpliced(index - 1, 2, step, steps[index - 1]))}
          >
            ↑
          </SmallButton>
        )}
        {steps.length > 1 && <RemoveButton what={`Step ${index + 1}`} path={path} />}
      </div>
      <FaultMessages path={path} />
    </li>
  );
}
