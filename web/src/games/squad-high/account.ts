// A short account of many moves, for a player who did not watch them.
import type { Event, Phrase } from "../../api/schema.ts";

/** What changes the game for the whole squad: the most important first. */
const SQUAD_NEWS = [
  ["unmasked", "city-saved", "portal", "closed", "clue"],
  ["got-away", "knocked-out", "token-lost", "location-damaged", "classmate-damaged", "scheme-damaged"],
  ["crime", "crime-stopped", "besties", "sweethearts"],
];

/** The squad's news, then the rest. Each group keeps its order. */
export function account(events: Event[]): Phrase[][] {
  const rank = ({ kind }: Event) => {
    const group = SQUAD_NEWS.findIndex((kinds) => kinds.includes(kind));
    return group < 0 ? SQUAD_NEWS.length : group;
  };
  return events
    .filter(({ kind }) => kind !== "said")
    .sort((a, b) => rank(a) - rank(b))
    .map(({ phrases }) => phrases);
}
