import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../../api/useTable.ts";
import { SeatedContext, useLooking } from "../../features/board/context.ts";
import { Log } from "../../features/board/Log.tsx";
import { useChoice } from "../../features/board/useChoice.ts";
import { useHint } from "../../features/coach/useHint.tsx";
import { useLesson } from "../../features/lesson/useLesson.tsx";
import { Looker } from "../../features/reference/CardProvider.tsx";
import type { GameModule } from "../../games/types.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { Tool } from "../../ui/ToolButton.tsx";
import { useWide } from "../../ui/useWide.ts";
import { Announcer } from "./Announcer.tsx";
import { AtAGlance } from "./CardPreview.tsx";
import { Result, WaysOn } from "./Result.tsx";
import { useKeyboard } from "./useKeyboard.ts";
import { useMissed } from "./useMissed.ts";

/** What a live table adds to the frame. */
export interface Frame {
  class?: string;
  /** Takes the logo's place. */
  corner?: ComponentChildren;
  tools?: ComponentChildren;
  banners?: ComponentChildren;
  side?: ComponentChildren;
  overlay?: ComponentChildren;
}

interface Props extends Pick<Place, "table" | "act"> {
  online: boolean;
  frame?: Frame;
  game: GameModule;
  catalogue: unknown;
}

/** The frame round a game's board: the top bar, the card at a glance, and the log. */
export function Playing({ table, game, catalogue, online, act, frame = {} }: Props) {
  const lesson = useLesson(table);
  const choice = useChoice(table, act, lesson?.only);
  const hint = useHint(table, choice);
  const coach = lesson?.coach(choice.path.length) ?? hint;
  const glance = useRef<(card: string) => void>(undefined);
  const onGlance = useCallback((card: string) => glance.current?.(card), []);
  const wide = useWide();
  const [reading, setReading] = useState(false);
  const missedFrom = useMissed(table);
  useKeyboard(choice.path);
  // Any word of a server that does not answer is stale by then.
  useEffect(() => {
    if (online && choice.note) choice.dismiss();
  }, [online]);
  const [caughtUp, setCaughtUp] = useState<number>();
  const log = <Log missedFrom={missedFrom} weight={game.weight} />;

  return (
    <SeatedContext.Provider value={{ table, choice, coach }}>
      <Looker game={game} catalogue={catalogue} table={table} onGlance={onGlance}>
        <div class={`playing ${frame.class ?? ""}`} data-game={table.game} data-version={table.version}>
          <header class="top-bar">
            {frame.corner || (
              <a class="logo" href="/">
                Capetable
                {table.seat === null && <span class="tag">Watching</span>}
              </a>
            )}
            {!table.pack.standard && (
              <span class="tag dull pack-tag" title={`Pack: ${table.pack.name}`}>
                <span class="unseen">Pack: </span>
                {table.pack.name}
              </span>
            )}
            <RulesTool />
            <Tool
              name="Log"
              class="log-button"
              badge={missedFrom !== undefined && missedFrom !== caughtUp && "new"}
              onClick={() => {
                setReading(true);
                setCaughtUp(missedFrom);
              }}
            />
            {frame.tools}
          </header>
          <div class="strips">{frame.banners}</div>
          {!online && (
            <p class="banner offline" role="alert">
              The connection is lost. Your game is safe; trying again…
            </p>
          )}
          <main>
            <game.Board result={table.outcome && <Result game={game} />} waysOn={<WaysOn />} />
          </main>
          {wide && (
            <aside class="side">
              <AtAGlance game={game} show={glance} />
              {log}
              {frame.side}
            </aside>
          )}
          <Announcer key={`${table.seat} ${table.undos}`} table={table} />
          {frame.overlay}
        </div>
        {reading && (
          <Sheet title="The story so far" onClose={() => setReading(false)}>
            {log}
          </Sheet>
        )}
      </Looker>
    </SeatedContext.Provider>
  );
}

function RulesTool() {
  return <Tool name="Rules" class="rules-button" onClick={useLooking().rules} />;
}
