import { useContext } from "preact/hooks";
import type { SmashCard, SmashCatalogue, SmashTable, Table } from "../../api/schema.ts";
import { CatalogueContext, useBoard } from "../../features/board/context.ts";

export const useCatalogue = () => useContext(CatalogueContext) as SmashCatalogue;

export function useCards(): (id: string) => SmashCard {
  const { cards } = useCatalogue();
  return (id) => cards[id] as SmashCard;
}

export const viewOf = (table: Table) => table.view as SmashTable;
export const useView = () => viewOf(useBoard().table);

/** The URL of a picture. A pack's own picture is already a URL. */
export const artUrl = (picture: string) =>
  picture.includes("/") ? picture : `/art/smash-masters/${picture || "character-back"}.svg`;

/** Each seat has six spots, numbered on from the seat before. */
export const seatAt = (spot: number) => Math.floor(spot / 6);
