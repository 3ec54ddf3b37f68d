import type { Table } from "../../api/schema.ts";

/** The seat of the hard bot that is searching, if one is. Bots that are waited for go in seat order. */
export function thinkingSeat({ waiting, players }: Table): number | undefined {
  const seat = waiting.find((each) => players[each]?.kind !== "human" || players[each].away);
  return players[seat ?? -1]?.kind === "hard" ? seat : undefined;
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
