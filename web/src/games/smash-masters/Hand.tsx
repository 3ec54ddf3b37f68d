import { useState } from "preact/hooks";
import { useSeated } from "../../components/context.ts";
import { Touchable } from "../../components/Touchable.tsx";
import { Card, spoken } from "./Card.tsx";
import { useCards, useView } from "./data.tsx";

export function Hand() {
  const { table, choice } = useSeated();
  const { hand } = useView();
  const cards = useCards();
  // Copies of a card are one pick, but only the one that was touched should rise.
  const [touched, setTouched] = useState(0);

  return (
    <section
      class="hand"
      data-at={`hand-of:${table.seat}`}
      aria-label="Your hand"
      style={{ "--count": hand.length }}
    >
      {hand.map((card, index) => {
        const pick = `hand:${card}`;
        const raised = hand[touched] === card ? touched : hand.indexOf(card);
        const twin = choice.state(pick) === "picked" && index !== raised;
        return (
          <Touchable
            key={`${card} ${index - hand.indexOf(card)}`}
            pick={pick}
            card={card}
            label={spoken(cards(card), cards)}
            state={twin ? "idle" : undefined}
            onTap={() => {
              setTouched(index);
              if (!twin) choice.tap(pick, card);
            }}
          >
            <Card id={card} />
          </Touchable>
        );
      })}
    </section>
  );
}
