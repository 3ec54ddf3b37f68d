// Reading the log: which lines matter, and what the last action was.
import type { Event } from "../../api/schema.ts";

export function logImportance({ kind }: Event): "heading" | "minor" | "normal" {
  if (["turn", "extra-turn", "teams-shown"].includes(kind)) return "heading";
  return ["drew", "ready", "reshuffled", "went-home", "wore-off", "switched-off", "switched-on"].includes(
    kind,
  )
    ? "minor"
    : "normal";
}

/** The events of the latest action that has any, without its heading. */
export function lastAction(log: Event[]): Event[] {
  const end = log.findLastIndex((event) => logImportance(event) === "normal") + 1;
  const start = log.slice(0, end).findLastIndex((event) => logImportance(event) === "heading");
  const events = log.slice(Math.max(start, 0), end);
  if (events[0]?.kind === "teams-shown")
    return events.filter(({ kind }) => kind !== "joined" && kind !== "drew");
  return events.filter((event) => logImportance(event) === "normal");
}
