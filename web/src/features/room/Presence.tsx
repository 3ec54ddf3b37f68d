import { hasOthers, type Party, usePartyIfAny } from "./liveTable.ts";
import { Thinking, thinker } from "./Thinking.tsx";

const WORDS = { online: "online", offline: "offline", away: "away: a bot is playing" };

/** Nothing for a bot or an empty seat. */
export function presenceOf({ place, company }: Party, seat: number): keyof typeof WORDS | undefined {
  const player = place.table.players[seat];
  if (player?.kind !== "human" || player.name === null || !company) return undefined;
  if (player.away) return "away";
  return company.online.includes(seat) ? "online" : "offline";
}

/** The light on a name plate: full when online, an empty ring when offline, and a word while a bot plays. */
export function Presence({ seat, spelt }: { seat: number; spelt?: boolean }) {
  const party = usePartyIfAny();
  if (party && !spelt && thinker(party.place.table) === seat) return <Thinking />;
  const state = party && presenceOf(party, seat);
  if (!party || !state || !(spelt || state === "away" || hasOthers(party))) return null;
  const light = (
    <span
      class={`presence ${state}`}
      role="img"
      aria-label={WORDS[state]}
      title={WORDS[state]}
      aria-hidden={spelt}
    >
      {state === "away" && "bot"}
    </span>
  );
  return spelt ? (
    <small class="whereabouts">
      {state !== "away" && light} {WORDS[state]}
    </small>
  ) : (
    light
  );
}

/** For a label that stands in for what is inside it. */
export function usePresenceWords(): (seat: number) => string {
  const party = usePartyIfAny();
  return (seat) => {
    const state = party && presenceOf(party, seat);
    return state && state !== "online" ? `, ${WORDS[state]}` : "";
  };
}
