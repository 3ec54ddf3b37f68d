import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import { previewCard } from "./SidePreview.tsx";
import type { Choice } from "./useChoice.ts";

/** What a hint or a lesson adds to the board: highlighted picks, a strip above the prompt, and a prompt button. */
export interface Coach {
  picks: string[];
  /** The `data-at` of the element that a lesson is describing. */
  subject?: string | null;
  strip: ComponentChildren;
  button?: ComponentChildren;
}

/** Skipping the bots' pauses, up to a person's next decision. */
export interface Skip {
  /** Missing while there is nothing to skip. */
  ask?: () => void;
  /** Whether this player has asked. Meanwhile nothing is animated. */
  asked: boolean;
  /** Whether people at other screens must ask too. */
  needsOthers: boolean;
}

export interface BoardState {
  table: Table;
  choice: Choice;
  coach?: Coach;
  skip?: Skip;
}

export const BoardContext = createContext<BoardState | undefined>(undefined);
export const useBoard = () => useContext(BoardContext) as BoardState;

/** `open` shows a card in a sheet, and `rules` opens the reference. */
export interface CardViewer {
  open: (card: string) => void;
  rules: () => void;
}

export const CardViewerContext = createContext<CardViewer | undefined>(undefined);
export const useCardViewer = () => useContext(CardViewerContext) as CardViewer;

/** Props for a button that opens a card's details, and previews the card on hover. */
export function useCardButton(id: string) {
  const { open } = useCardViewer();
  return { onClick: () => open(id), onMouseEnter: () => previewCard(id) };
}

/** The game's cards. Only the game knows the catalogue's type. */
export const CatalogueContext = createContext<unknown>(undefined);

export const nameOf = (table: Pick<Table, "seat" | "players">, seat: number) =>
  seat === table.seat ? "You" : (table.players[seat]?.name ?? "Empty seat");
