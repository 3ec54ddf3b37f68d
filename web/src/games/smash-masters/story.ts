// Reading the log: which lines matter, and what the last action was.
import type { Event } from "../../api/schema.ts";

export function weight({ kind }: Event): "heading" | "minor" | "normal" {
  if (["turn", "extra-turn", "teams-shown"].includes(kind)) return "heading";
  return ["drew", "ready", "reshuffled"].includes(kind) ? "minor" : "normal";
}

/** The events of the latest action that has any, without its heading. */
export function lastAction(log: Event[]): Event[] {
  const end = log.findLastIndex((event) => weight(event) === "normal") + 1;
  const start = log.slice(0, end).findLastIndex((event) => weight(event) === "heading");
  const events = log.slice(Math.max(start, 0), end);
  if (events[0]?.kind === "teams-shown")
    return events.filter(({ kind }) => kind !== "joined" && kind !== "drew");
  return events.filter((event) => weight(event) === "normal");
}

/** What a short account can do without, since the table or the next sentence shows it. */
const ASIDES = ["countered", "chose", "won-battle", "joined", "revealed", "drew-extra"];
const TALLIED = {
  defeated: "Defeated",
  stunned: "Stunned",
  recalled: "Benched",
  revived: "Revived",
  shielded: "Shielded",
  saved: "Saved",
};

interface Digest {
  told: Event[];
  /** A list of Characters for each fate that several shared. */
  tallies: [fate: string, cards: string[]][];
  /** How many other players discarded, where they are too many to tell of. */
  discarders: number;
}

/** An action in brief. */
export function digest(events: Event[], reader: number | null): Digest {
  const skipped = events.length > 3 ? ASIDES : ["countered"];
  // The counter that raises the stakes is why a Smash ends in a defeat.
  const raise = events[0]?.kind === "smashed" && events.find(({ about }) => about.answer === "team-up");
  let told = events.filter((event) => event === raise || !skipped.includes(event.kind));
  const tallies: [string, string[]][] = [];
  for (const [fate, heading] of Object.entries(TALLIED)) {
    const sharing = told.filter(({ kind }) => kind === fate);
    if (sharing.length < 2) continue;
    tallies.push([heading, sharing.map(({ about }) => about.card as string)]);
    told = told.filter(({ kind }) => kind !== fate);
  }
  const discards = told.filter(({ kind, about }) => kind === "discarded" && about.seat !== reader);
  const discarders = new Set(discards.map(({ about }) => about.seat)).size;
  if (discarders < 3) return { told, tallies, discarders: 0 };
  return { told: told.filter((event) => !discards.includes(event)), tallies, discarders };
}
