import { hasOthers, type LiveTableState, useOptionalLiveTable } from "./liveTable.ts";
import { Thinking, thinkingSeat } from "./Thinking.tsx";

const WORDS = { online: "online", offline: "offline", away: "away: a bot is playing" };

/** Nothing for a bot or an empty seat. */
export function presenceOf(
  { seatView, roomState }: LiveTableState,
  seat: number,
): keyof typeof WORDS | undefined {
  const player = seatView.table.players[seat];
  if (player?.kind !== "human" || player.name === null || !roomState) return undefined;
  if (player.away) return "away";
  return roomState.online.includes(seat) ? "online" : "offline";
}

/** The light on a name plate: full when online, an empty ring when offline, and a word while a bot plays. */
export function Presence({ seat, spelt }: { seat: number; spelt?: boolean }) {
  const liveTable = useOptionalLiveTable();
  if (liveTable && !spelt && thinkingSeat(liveTable.seatView.table) === seat) return <Thinking />;
  const state = liveTable && presenceOf(liveTable, seat);
  if (!liveTable || !state || !(spelt || state === "away" || hasOthers(liveTable))) return null;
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
    <small class="presence-label">
      {state !== "away" && light} {WORDS[state]}
    </small>
  ) : (
    light
  );
}

/** For a label that stands in for what is inside it. */
export function usePresenceWords(): (seat: number) => string {
  const liveTable = useOptionalLiveTable();
  return (seat) => {
    const state = liveTable && presenceOf(liveTable, seat);
    return state && state !== "online" ? `, ${WORDS[state]}` : "";
  };
}
