import { useState } from "preact/hooks";
import { useBoard } from "../../features/board/context.ts";
import { Touchable } from "../../features/board/Touchable.tsx";
import { classes } from "../../ui/classNames.ts";
import { Card, smallPrint } from "./Card.tsx";
import { useCards, useView } from "./data.tsx";

/** In a hand of more than this, copies lie on one another. */
const ROOMY = 6;

export function Hand() {
  const { table, choice } = useBoard();
  const held = useView().hand;
  const hand = held.length > ROOMY ? [...new Set(held)] : held;
  const cards = useCards();
  // Copies of a card are one pick, but only the one that was touched should rise.
  const [touched, setTouched] = useState(0);
  const choosing = hand.some((card) => choice.state(`hand:${card}`) === "lit");

  return (
    <section
      class={`hand ${classes({ choosing, large: hand.length > 7 })}`}
      data-at={`hand-of:${table.seat}`}
      aria-label="Your hand"
      style={{ "--count": hand.length }}
    >
      {hand.map((card, index) => {
        const pick = `hand:${card}`;
        const raised = hand[touched] === card ? touched : hand.indexOf(card);
        const twin = choice.state(pick) === "picked" && index !== raised;
        const copies = hand === held ? 1 : held.filter((each) => each === card).length;
        return (
          <Touchable
            key={`${card} ${index - hand.indexOf(card)}`}
            pick={pick}
            card={card}
            about={smallPrint(cards(card), cards)}
            state={twin ? "idle" : undefined}
            spare={index !== raised}
            onTap={() => {
              setTouched(index);
              if (!twin) choice.tap(pick, card);
            }}
          >
            <Card id={card} />
            {copies > 1 && <span class="tag">× {copies}</span>}
          </Touchable>
        );
      })}
    </section>
  );
}
