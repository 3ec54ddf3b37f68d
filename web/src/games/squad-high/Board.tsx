import { useEffect, useState } from "preact/hooks";
import type { SquadCity } from "../../api/schema.ts";
import { useBoard } from "../../features/board/context.ts";
import { Prompt } from "../../features/board/Prompt.tsx";
import { Button } from "../../ui/Button.tsx";
import type { BoardProps } from "../types.ts";
import { useAnimation } from "./animation.ts";
import { City } from "./City.tsx";
import { ClueNotice } from "./ClueNotice.tsx";
import { InBrief } from "./Detail.tsx";
import { useView } from "./data.tsx";
import { Ending } from "./Ending.tsx";
import { MyBoard } from "./HeroBoard.tsx";
import { Hud } from "./Hud.tsx";
import { InfoStrip } from "./InfoStrip.tsx";
import { sceneOf } from "./Scenes.tsx";
import { ScrollFrame } from "./ScrollFrame.tsx";
import { Squad } from "./Squad.tsx";

const ON_THE_BOARD = ["space:", "mate:", "task:", "portal:", "clues"];

export function Board({ result }: BoardProps) {
  const { table, choice, coach } = useBoard();
  const view = useView();
  const me = view.heroes[view.hero ?? -1];
  useAnimation();

  // The city on show follows the play, unless the player has turned to the other one.
  // A replay offers nothing, so there the coach's first pick counts.
  const next = table.actions.length ? choice.offered("") : (coach?.picks.slice(0, 1) ?? []);
  const needsBoard = [...next, coach?.about].some((at) => ON_THE_BOARD.some((kind) => at?.startsWith(kind)));
  const busy = view.showdown?.city ?? view.heroes[view.turn ?? -1]?.city;
  const followed = (needsBoard ? me?.city : busy) ?? me?.city ?? 0;
  const [turnedTo, turnTo] = useState<number>();
  const [peeking, peek] = useState(false);
  useEffect(() => turnTo(undefined), [needsBoard, me?.city]);
  useEffect(() => peek(false), [view.prompt, view.actor]);
  const shown = turnedTo ?? followed;

  // A scene stands aside whenever the next choice is on the board.
  const scene = result ? <Ending>{result}</Ending> : sceneOf(view, table);
  const covered = scene && !peeking && !needsBoard;

  return (
    <div class={`sq-table sq-at-${view.time} ${result && covered ? "over" : ""}`}>
      <Hud
        shown={shown}
        turnTo={(city) => {
          turnTo(city);
          peek(true);
        }}
      />
      <Squad />
      <div class="sq-middle" data-at="stage">
        <ScrollFrame class="sq-view" inert={Boolean(covered)}>
          <City city={view.cities[shown] as SquadCity} number={shown} />
        </ScrollFrame>
        {covered && <ScrollFrame class="sq-scene">{scene}</ScrollFrame>}
        {scene && !needsBoard && (
          <Button class="sq-peek" onClick={() => peek(!peeking)}>
            {peeking ? "Back" : "City"}
          </Button>
        )}
      </div>
      <div class="sq-dock">
        <div class="sq-talk">
          {" "}
          <ClueNotice />
          <InfoStrip />
          <Prompt about={(card) => <InBrief card={card} />} />
        </div>
        {view.hero !== null && me?.student && me.power && <MyBoard number={view.hero} />}
      </div>
    </div>
  );
}
