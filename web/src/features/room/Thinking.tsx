import type { Table } from "../../api/schema.ts";
import { isGuest } from "../setup/SeatKind.tsx";

/** The seat of the hard or guest bot that is thinking, if one is. Bots that are waited for go in seat order. */
export function thinkingSeat({ waiting, players }: Table): number | undefined {
  const seat = waiting.find((each) => players[each]?.kind !== "human" || players[each].away);
  const kind = players[seat ?? -1]?.kind ?? "human";
  return kind === "hard" || isGuest(kind) ? seat : undefined;
}

export function Thinking({ withLabel }: { withLabel?: boolean }) {
  return (
    <span class="thinking" role="img" aria-label="thinking" title="thinking">
      {withLabel && <span>Thinking</span>}
      <i />
      <i />
      <i />
    </span>
  );
}
