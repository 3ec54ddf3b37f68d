import { useEffect } from "preact/hooks";
import { useSeated } from "../../components/context.ts";
import { Prompt } from "../../components/Prompt.tsx";
import type { BoardProps } from "../index.ts";
import { useAnimation } from "./animation.ts";
import { Condition } from "./Condition.tsx";
import { InBrief } from "./Detail.tsx";
import { useView } from "./data.tsx";
import { Hand } from "./Hand.tsx";
import { Seat } from "./Seat.tsx";
import { Stage } from "./Stage.tsx";

/** The classes that choose a layout. On a phone, `paired` rivals sit two to a row, and a `crowd` shrinks. */
function layoutFor(players: number): string {
  if (players === 2) return "duel";
  return [players < 5 ? "few" : "many", players > 3 && "paired", players > 5 && "crowd"]
    .filter(Boolean)
    .join(" ");
}

export function Board({ result, waysOn }: BoardProps) {
  const { table, coach } = useSeated();
  const { seat } = table;
  const view = useView();
  useAnimation();
  // The coach's strip takes its room from the rivals and the stage, which may then have to scroll.
  useEffect(() => {
    document.querySelector(":is(.rivals, .stage) .hinted")?.scrollIntoView({ block: "nearest" });
  }, [coach?.picks.join()]);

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
  const me = view.players[seat ?? -1];
  const liningUp = view.prompt === "team" && me?.choosing;

  return (
    <div class={`smash-board ${layoutFor(count)} ${liningUp ? "lining-up" : ""}`}>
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
        <Prompt
          about={(card) => (
            <>
              <InBrief card={card} />
              <Condition card={card} />
            </>
          )}
        />
        <Seat seat={bottom} near />
        {me && !me.out && <Hand />}
        {me?.out && !result && waysOn && (
          <div class="knocked-out panel">
            <p role="status">
              <b>You are out.</b> Stay and see who wins, if you like.
            </p>
            {waysOn}
          </div>
        )}
      </div>
    </div>
  );
}
