// Decides which keys and words the effect builder offers. The server still validates the result.
import { asData, asList, type Data, type EnumValue, isData } from "../../../features/packs/shape.ts";

/** Whether to offer a key or, if `word` is given, that value for the key. */
export type OfferFilter = (key: string, word?: EnumValue) => boolean;

const FOE_EVENTS = ["attacks", "attacked", "counters", "wins", "loses"];
const MID_BATTLE = ["attacks", "attacked", "counters", "plays-smash", "plays-team-up"];
const CARD_EVENTS = ["plays-story", "plays-super", "plays-story-or-super"];
const CANCELLABLE = [...MID_BATTLE, ...CARD_EVENTS, "uses-power", "would-be-stunned", "would-be-defeated"];
const PLAYER_EVENTS = /^(turn|plays|draws|discards)/;
const PLAYER_KEYS = ["who", "team", "to", "picked_by"];
const CAN_END = ["grant", "stun", "shield", "depower", "capture"];
const NOT_IN_A_COST = ["if", "and_if", "may", "unless", "when", "up_to"];
/** The words that need an earlier step, with that step's verb. */
const NEEDS_VERB: Record<string, string> = {
  lucky: "gamble",
  heads: "coin",
  tails: "coin",
  named: "name-type",
  first: "decide",
  second: "decide",
  third: "decide",
};

const eventOf = (when: unknown) =>
  String(isData(when) ? when.event : (when ?? "")).replace(/^(teammate|rival)-/, "");

/** Whether a key makes sense beside the other keys of its step. */
export function fitsStep(step: Data, key: string): boolean {
  const onCharacters = "on" in step || step.do === "grant";
  const chooses = onCharacters ? step.pick !== "random" : String(step.how ?? "choice").endsWith("choice");
  switch (key) {
    case "pick":
      return isData(step.on) || step.on === "them";
    case "count":
    case "for_each":
      return onCharacters ? Boolean(step.pick) && fitsStep(step, "pick") : step.how !== "all" && !step.hand;
    case "up_to":
      return chooses && fitsStep(step, "count");
    case "picked_by":
      return step.pick === "one" && fitsStep(step, "pick");
    case "and_if":
      return Boolean(step.if);
    case "until":
      return Boolean(step.when) || CAN_END.includes(String(step.do));
    case "turns":
      return String(step.until).endsWith("next-turn") && fitsStep(step, "until");
    case "amount":
      return asList(step.trait ?? step.always).some((trait) => /^(bigger|smaller)/.test(String(trait)));
    default:
      return true;
  }
}

/** `kind` is the card's list in the pack. `index` counts the cost's steps first, and is -1 outside any step. */
export function offerFilter(effect: Data, kind: string, index = -1): OfferFilter {
  const costs = asList(effect.cost).length;
  const steps = [...asList(effect.cost), ...asList(effect.steps)].map(asData);
  const step = steps[index];
  const earlier = steps.slice(0, Math.max(index, 0));
  const event = eventOf(step?.when ?? effect.when);
  return (key, word) => {
    if (step && index < costs && NOT_IN_A_COST.includes(key)) return false;
    if (key === "cause") return /(stunned|defeated)$/.test(event);
    if (word === undefined) return key === "amount" || step ? fitsStep(step ?? effect, key) : true;
    const verb = NEEDS_VERB[word] ?? (word === "roll" && key !== "do" && "roll");
    if (verb) return earlier.some((each) => each.do === verb);
    switch (word) {
      case "chosen":
        return index >= 0 && (isData(effect.choose) || (Boolean(effect.choose) && PLAYER_KEYS.includes(key)));
      case "foe":
        return FOE_EVENTS.includes(event) || FOE_EVENTS.includes(eventOf(effect.when));
      case "subject":
        return Boolean(event) && (PLAYER_KEYS.includes(key) || !PLAYER_EVENTS.test(event));
      case "retarget":
      case "counter":
        return MID_BATTLE.includes(event);
      case "cancel":
        return CANCELLABLE.includes(event);
      case "played":
        return CARD_EVENTS.includes(event);
      case "keep":
        return kind !== "character" || CARD_EVENTS.includes(event);
      case "self":
      case "teammates":
      case "fallen":
      case "tokens":
      case "self-leaves":
        return kind !== "story";
      case "them":
        return earlier.some((each) => "on" in each);
      case "theirs":
        return step !== undefined && !("on" in step);
      case "done":
      case "affected":
        return earlier.length > 0;
      case "otherwise":
        return key === "if" && Boolean(earlier.at(-1)?.if);
      default:
        return kind !== "story" || !String(word).startsWith("teammate-");
    }
  };
}
