import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button.tsx";
import { Words } from "../reference/Words.tsx";
import { realName, useIsSharedDevice, useOptionalLiveTable } from "../room/liveTable.ts";
import { Thinking, thinkingSeat } from "../room/Thinking.tsx";
import { Countdown } from "../room/Timer.tsx";
import { useBoard } from "./context.ts";
import { HintOrder, useHintOrder } from "./HintOrder.tsx";
import { LosingMove } from "./LosingMove.tsx";
import { Sentence, withNames } from "./Sentence.tsx";
import { Warnings } from "./Warnings.tsx";

/** The one line that says who must do what, with the buttons that a move needs. */
export function Prompt({ about }: { about: (card: string) => ComponentChildren }) {
  const { table, choice, coach } = useBoard();
  const { note, path } = choice;
  const shared = useIsSharedDevice();
  const mine = table.waiting.includes(table.seat ?? -1);
  const orderOf = useHintOrder();
  const live = Boolean(useOptionalLiveTable());
  const buttons = table.controls?.buttons ?? {};
  if (choice.losing) {
    return (
      <div class="prompt mine">
        <LosingMove {...choice.losing} />
      </div>
    );
  }
  return (
    <div class={`prompt ${mine ? "mine" : ""}`}>
      <div aria-live="polite">{coach?.strip}</div>
      <div class="warnings" aria-live="polite">
        <Warnings of={choice.warnings} />
      </div>
      <div class="prompt-line">
        <p class={`status ${choice.ask.length > 60 ? "wordy" : ""}`} role="status">
          {shared && mine && <span class="tag">{realName(table, table.seat)}</span>}
          {choice.ask ? (
            <Words text={withNames(table, choice.ask)} />
          ) : (
            <Sentence phrases={table.controls?.status ?? []} />
          )}
        </p>
        {live && !mine && thinkingSeat(table) !== undefined && <Thinking words />}
        <Countdown table={table} />
        <div class="prompt-buttons">
          {choice.suggest && (
            <Button primary data-move="suggest" onClick={choice.suggest}>
              Pick for me
            </Button>
          )}
          {choice.offered("do:").map((pick) => (
            <button
              key={pick}
              type="button"
              class={`button ${choice.state(pick) === "lit" && pick !== "do:decline" ? "" : "plain"} ${orderOf(pick) ? "hinted" : ""}`}
              data-move={choice.state(pick) === "idle" ? undefined : pick}
              onClick={() => choice.tap(pick)}
              onPointerEnter={(event) => event.pointerType === "mouse" && choice.hover(pick)}
              onPointerLeave={() => choice.unhover(pick)}
            >
              {buttons[pick]}
              <HintOrder order={orderOf(pick)} />
            </button>
          ))}
          {path.length > 0 && <Button onClick={choice.cancel}>Cancel</Button>}
          {coach?.button}
        </div>
      </div>
      <div role="alert">
        {note && (
          <div class="note panel">
            <div>
              <b>
                <Words text={withNames(table, note.text)} />
              </b>
              {note.card && <p>{about(note.card)}</p>}
            </div>
            <Button aria-label="Dismiss" onClick={choice.dismiss}>
              OK
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
