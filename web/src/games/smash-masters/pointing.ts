// Names what can be pointed at. Cards in a hand, a line-up or an offer are private, so they have no names.
import type { SmashCatalogue } from "../../api/schema.ts";
import { realName } from "../../features/room/liveTable.ts";
import type { PointerTarget } from "../types.ts";
import { seatAt, viewOf } from "./data.tsx";

const SEAT_PART_NAMES = new Map([
  ["player", "team"],
  ["stack-of", "Reserves"],
  ["defeated-of", "defeated Characters"],
  ["hand-of", "hand"],
  ["deck-of", "Deck"],
  ["discards-of", "Discards"],
]);

export function nameTarget({ table, catalogue, at }: PointerTarget): string | undefined {
  const [, kind = "", digits] = at.match(/^([a-z-]+):(\d+)$/) ?? [];
  const number = Number(digits);
  const { players } = viewOf(table);
  const withOwner = (seat: number, what?: string) =>
    what && players[seat] ? `${realName(table, seat)}’s ${what}` : undefined;
  if (kind !== "spot" && kind !== "fighter") return withOwner(number, SEAT_PART_NAMES.get(kind));
  const spot = players.flatMap(({ team }) => team).find((each) => each.spot === number);
  return (
    spot &&
    withOwner(seatAt(number), (catalogue as SmashCatalogue).cards[spot.card ?? ""]?.name ?? "empty spot")
  );
}
