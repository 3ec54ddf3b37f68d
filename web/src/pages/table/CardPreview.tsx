import { useState } from "preact/hooks";
import { useSeated } from "../../features/board/context.ts";
import type { GameModule } from "../../games/types.ts";

interface Props {
  game: GameModule;
  /** Is given the way to show a card. The state is kept here, so that a hover does not redraw the board. */
  show: { current?: (card: string) => void };
}

/** The card under the pointer; until there is one, the last that the log named. */
export function AtAGlance({ game, show }: Props) {
  const { log } = useSeated().table;
  const [glanced, setGlanced] = useState<string>();
  show.current = setGlanced;
  const named = log.findLast(({ phrases }) => phrases.some(({ card }) => card));
  const card = glanced ?? named?.phrases.find(({ card }) => card)?.card;
  return (
    <div class="glance">
      {!glanced && <p class="tip">Hover over any card to read it here.</p>}
      {card && <game.Glance card={card} />}
    </div>
  );
}
