import { hasRemoteViewers, type LiveTableState, useOptionalLiveTable } from "./liveTable.ts";
import { Thinking, thinkingSeat } from "./Thinking.tsx";

const LABELS = { online: "online", offline: "offline", away: "away: a bot is playing" };

/** Whether a seat's player is online, offline or away. It is undefined for a bot or an empty seat. */
export function presenceOf(
  { seatView, roomState }: LiveTableState,
  seat: number,
): keyof typeof LABELS | undefined {
  const player = seatView.table.players[seat];
  if (player?.kind !== "human" || player.name === null || !roomState) return undefined;
  if (player.away) return "away";
  return roomState.online.includes(seat) ? "online" : "offline";
}

/** The status dot beside a name: filled when online, hollow when offline, and "bot" while a bot plays the seat. */
export function Presence({ seat, withLabel }: { seat: number; withLabel?: boolean }) {
  const liveTable = useOptionalLiveTable();
  if (liveTable && !withLabel && thinkingSeat(liveTable.seatView.table) === seat) return <Thinking />;
  const state = liveTable && presenceOf(liveTable, seat);
  if (!liveTable || !state || !(withLabel || state === "away" || hasRemoteViewers(liveTable))) return null;
  const dot = (
    <span
      class={`presence ${state}`}
      role="img"
      aria-label={LABELS[state]}
      title={LABELS[state]}
      aria-hidden={withLabel}
    >
      {state === "away" && "bot"}
    </span>
  );
  return withLabel ? (
    <small class="presence-label">
      {state !== "away" && dot} {LABELS[state]}
    </small>
  ) : (
    dot
  );
}
