import type { ComponentChildren } from "preact";
import { useSeated } from "../../components/context.ts";
import { Prompt } from "../../components/Prompt.tsx";
import { useAnimation } from "./animation.ts";
import { InBrief } from "./Detail.tsx";
import { useView } from "./data.tsx";
import { Hand } from "./Hand.tsx";
import { Seat } from "./Seat.tsx";
import { Stage } from "./Stage.tsx";

export function Board({ result }: { result: ComponentChildren }) {
  const { seat } = useSeated().table;
  const view = useView();
  useAnimation();

  // Clockwise from the bottom: up the left side, along the top, down the right.
  const count = view.players.length;
  const bottom = seat ?? 0;
  const rivals = Array.from({ length: count - 1 }, (_, index) => (bottom + 1 + index) % count);
  const flank = rivals.length > 5 ? 2 : rivals.length > 3 ? 1 : 0;
  const sides = {
    left: rivals.slice(0, flank),
    top: rivals.slice(flank, rivals.length - flank),
    right: rivals.slice(rivals.length - flank),
  };
  const liningUp = view.prompt === "team" && view.players[seat ?? -1]?.choosing;

  return (
    <div
      class={`smash-board ${count === 2 ? "duel" : count < 5 ? "few" : "many"} ${liningUp ? "lining-up" : ""}`}
    >
      <div class="rivals">
        {Object.entries(sides).map(([side, seats]) => (
          <div key={side} class={`rivals-${side}`}>
            {seats.map((rival) => (
              <Seat key={rival} seat={rival} />
            ))}
          </div>
        ))}
      </div>
      <div class="stage" data-at="stage">
        {result || <Stage />}
      </div>
      <div class="dock">
        <Prompt about={(card) => <InBrief card={card} />} />
        <Seat seat={bottom} near />
        {seat !== null && <Hand />}
      </div>
    </div>
  );
}
