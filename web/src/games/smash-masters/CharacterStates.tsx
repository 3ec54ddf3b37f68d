import { useContext } from "preact/hooks";
import type { SmashSpot } from "../../api/schema.ts";
import { BoardContext, nameOf } from "../../features/board/context.ts";
import { useGlossary } from "../../features/reference/glossary.ts";
import { seatAt, viewOf } from "./data.tsx";

/** The glossary's keys for the state that a Character is in. */
export function statesOf({ stunned, shielded, power, tokens, owner }: SmashSpot): string[] {
  const states = [
    stunned && "stunned",
    power === "waking" && !stunned && "waking",
    power === "off" && "no-power",
    power === "declined" && "declined",
    power === "spent" && "spent",
    shielded && "shield",
    owner !== null && "captured",
    tokens > 0 && "token",
  ];
  return states.filter((state) => state !== false);
}

/** Explains a Character's badges. They are inside its button, so they cannot be tapped for a tooltip. */
export function CharacterStates({ card, at }: { card: string; at?: string }) {
  const table = useContext(BoardContext)?.table;
  const { terms } = useGlossary();
  if (!table?.view) return null;
  // Two teams may field the same Character.
  const spots = viewOf(table)
    .players.flatMap(({ team }) => team)
    .filter((spot) => spot.card === card && (!at || at === `spot:${spot.spot}`));
  const ownerLabel = (seat: number) => (seat === table.seat ? "Yours" : `${nameOf(table, seat)}’s`);
  return terms.map(({ key, name, meaning, icon }) => {
    const owners = spots
      .filter((spot) => statesOf(spot).includes(key))
      .map(({ spot }) => ownerLabel(seatAt(spot)));
    return (
      owners.length > 0 && (
        <span key={key} class="condition">
          {icon} <span class="tag">{name}</span> {spots.length > 1 && `(${owners.join(", ")}) `}
          {meaning}
        </span>
      )
    );
  });
}
