import { useEffect } from "preact/hooks";
import { useBoard } from "../../features/board/context.ts";
import { Prompt } from "../../features/board/Prompt.tsx";
import { useOptionalLiveTable } from "../../features/room/liveTable.ts";
import { classNames } from "../../ui/classNames.ts";
import { useSetting } from "../../ui/settings.tsx";
import type { BoardProps } from "../types.ts";
import { useAnimation } from "./animation.ts";
import { CharacterStates } from "./CharacterStates.tsx";
import { InlineCard } from "./Detail.tsx";
import { useView } from "./data.tsx";
import { Hand } from "./Hand.tsx";
import { InForce } from "./InForce.tsx";
import { PowerSwitch } from "./PowerSwitch.tsx";
import { Seat } from "./Seat.tsx";
import { pilePicks, Stage } from "./Stage.tsx";

export function Board({ result, nextActions }: BoardProps) {
  const { table, choice, coach } = useBoard();
  const { seat } = table;
  const view = useView();
  const hasWarning = useSetting("warnings") === "on" && choice.warnings.length > 0;
  useAnimation();
  // The hint's strip takes space from the rivals and the stage, so the hinted card may need scrolling into view.
  useEffect(() => {
    document.querySelector(":is(.rivals, .stage) .hinted")?.scrollIntoView({ block: "nearest" });
  }, [coach?.picks.join()]);

  // Clockwise from the bottom: up the left side, along the top, down the right.
  const count = view.players.length;
  const bottom = seat ?? 0;
  const rivals = Array.from({ length: count - 1 }, (_, index) => (bottom + 1 + index) % count);
  const seatsPerSide = rivals.length > 5 ? 2 : rivals.length > 3 ? 1 : 0;
  const sides = {
    left: rivals.slice(0, seatsPerSide),
    top: rivals.slice(seatsPerSide, rivals.length - seatsPerSide),
    right: rivals.slice(rivals.length - seatsPerSide),
  };
  const me = view.players[seat ?? -1];
  // A replay needs the room for its buttons and its open cards.
  const live = Boolean(useOptionalLiveTable());
  const offering = pilePicks(table).length > 0;
  // On a narrow screen, rivals sit two to a row from four players up, and everything is compact from six. A phone
  // gives up to four teams a row each instead, for the gists of their Powers, unless the stage needs the room.
  const layout = classNames({
    duel: count === 2,
    "few-players": count > 2 && count < 5,
    many: count > 4,
    "own-strips": live,
    "with-gists": live && count < (offering || result ? 3 : 5),
    "two-per-row": count > 3,
    compact: count > 5,
    "lining-up": view.prompt === "team" && me?.choosing,
    fighting: view.battle,
    offering,
    "all-cards-up": view.players[0]?.open_hand,
    over: result,
  });

  return (
    <div class={`smash-board column ${layout}`}>
      <div class="rivals centred-row">
        {Object.entries(sides).map(([side, seats]) => (
          <div key={side} class={`rivals-${side}`}>
            {seats.map((rival) => (
              <Seat key={rival} seat={rival} />
            ))}
          </div>
        ))}
      </div>
      <div class={`stage centred ${hasWarning ? "under-warning" : ""}`} data-at="stage">
        {result || <Stage />}
      </div>
      <div class="dock stack">
        <InForce />
        <Prompt
          describeCard={(card) => (
            <>
              <InlineCard card={card} />
              <CharacterStates card={card} />
              <PowerSwitch card={card} />
            </>
          )}
        />
        <Seat seat={bottom} near />
        {me && !me.out && <Hand />}
        {me?.out && !result && nextActions && (
          <div class="knocked-out row panel">
            <p role="status">
              <b>You are out.</b> Stay and see who wins, if you like.
            </p>
            {nextActions}
          </div>
        )}
      </div>
    </div>
  );
}
