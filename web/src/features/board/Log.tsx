import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Event } from "../../api/schema.ts";
import { useAutoScroll } from "../../ui/useAutoScroll.ts";
import { useBoard } from "./context.ts";
import { renderPhrases } from "./Sentence.tsx";

interface Props {
  /** The first event that the player missed, if any. */
  missedFrom?: number;
  /** The line that marks that event. */
  missedTitle?: string;
  /** Opens at that event, and not at the end. */
  startAtMissed?: boolean;
  importance: (event: Event) => "heading" | "minor" | "normal";
}

/** The game's log. */
export function Log({ missedFrom, missedTitle, startAtMissed, importance }: Props) {
  const { table } = useBoard();
  const { log, seat, players } = table;
  const list = useAutoScroll([log.length, missedFrom], startAtMissed ? ".missed" : undefined);
  // Preact skips a node that it has already rendered, so a tap does not redraw hundreds of lines.
  const renderedLines = useMemo(
    () => new WeakMap<Event, VNode>(),
    [seat, players.map(({ name }) => name).join()],
  );
  const lines = useMemo(
    () =>
      log.flatMap((event, index) => {
        const line = renderedLines.get(event) ?? (
          <li key={index} class={importance(event)}>
            {renderPhrases(table, event.phrases)}
          </li>
        );
        renderedLines.set(event, line);
        return index === missedFrom
          ? [
              <li key="missed" class="missed">
                {missedTitle}
              </li>,
              line,
            ]
          : [line];
      }),
    [log, renderedLines, missedFrom, missedTitle],
  );

  return (
    <ol {...list} class="log" aria-label="The story so far">
      {lines}
    </ol>
  );
}
