import { useState } from "preact/hooks";
import { useBoard } from "../../features/board/context.ts";
import type { GameModule } from "../../games/types.ts";

interface Props {
  game: GameModule;
  /** Receives the function that shows a card. The state is kept here, so that a hover does not redraw the board. */
  show: { current?: (card: string) => void };
}

/** Shows the card under the mouse or, before any hover, the last card that the log named. */
export function CardPreview({ game, show }: Props) {
  const { log } = useBoard().table;
  const [previewed, setPreviewed] = useState<string>();
  show.current = setPreviewed;
  const named = log.findLast(({ phrases }) => phrases.some(({ card }) => card));
  const card = previewed ?? named?.phrases.find(({ card }) => card)?.card;
  return (
    <div class="side-preview">
      {!previewed && <p class="tip">Hover over any card to read it here.</p>}
      {card && <game.CardSummary card={card} />}
    </div>
  );
}
