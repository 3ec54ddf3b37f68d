import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SmashCard, SmashCatalogue, SmashTable, Table } from "../../api/schema.ts";
import { useBoard } from "../../features/board/context.ts";

const CatalogueContext = createContext<SmashCatalogue>({ cards: {}, decks: [] });

export function CatalogueProvider({
  catalogue,
  children,
}: {
  catalogue: unknown;
  children: ComponentChildren;
}) {
  return (
    <CatalogueContext.Provider value={catalogue as SmashCatalogue}>{children}</CatalogueContext.Provider>
  );
}

export const useCatalogue = () => useContext(CatalogueContext);

export function useCards(): (id: string) => SmashCard {
  const { cards } = useCatalogue();
  return (id) => cards[id] as SmashCard;
}

export const viewOf = (table: Table) => table.view as SmashTable;
export const useView = () => viewOf(useBoard().table);

/** A pack's own picture comes as an address. */
export const art = (picture: string) =>
  picture.includes("/") ? picture : `/art/smash-masters/${picture || "character-back"}.svg`;

/** Each seat has six spots, numbered on from the seat before. */
export const seatAt = (spot: number) => Math.floor(spot / 6);
