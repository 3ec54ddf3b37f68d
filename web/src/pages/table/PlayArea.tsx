import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { SeatView } from "../../api/useTable.ts";
import { BoardContext, useCardViewer } from "../../features/board/context.ts";
import { Log } from "../../features/board/Log.tsx";
import { useChoice } from "../../features/board/useChoice.ts";
import { useHint } from "../../features/coach/useHint.tsx";
import { useLesson } from "../../features/lesson/useLesson.tsx";
import { CardProvider } from "../../features/reference/CardProvider.tsx";
import type { GameModule } from "../../games/types.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { ToolButton } from "../../ui/ToolButton.tsx";
import { useWide } from "../../ui/useWide.ts";
import { Announcer } from "./Announcer.tsx";
import { CardPreview } from "./CardPreview.tsx";
import { NextActions, Result } from "./Result.tsx";
import { useKeyboard } from "./useKeyboard.ts";
import { useMissed } from "./useMissed.ts";

/** What a live table adds to the play area. */
export interface PlayAreaSlots {
  class?: string;
  /** Takes the logo's place. */
  corner?: ComponentChildren;
  tools?: ComponentChildren;
  banners?: ComponentChildren;
  side?: ComponentChildren;
  overlay?: ComponentChildren;
}

interface Props extends Pick<SeatView, "table" | "act"> {
  online: boolean;
  slots?: PlayAreaSlots;
  game: GameModule;
  catalogue: unknown;
}

/** The layout round a game's board: the top bar, the card preview and the log. */
export function PlayArea({ table, game, catalogue, online, act, slots = {} }: Props) {
  const lesson = useLesson(table);
  const choice = useChoice(table, act, lesson?.requiredPicks);
  const hint = useHint(table, choice);
  const coach = lesson?.coach(choice.path.length) ?? hint;
  const showPreview = useRef<(card: string) => void>(undefined);
  const onPreview = useCallback((card: string) => showPreview.current?.(card), []);
  const wide = useWide();
  const [logOpen, setLogOpen] = useState(false);
  const missedFrom = useMissed(table);
  useKeyboard(choice.path);
  // Once the socket is back, a "server is not answering" note is out of date.
  useEffect(() => {
    if (online && choice.note) choice.dismiss();
  }, [online]);
  const [caughtUp, setCaughtUp] = useState<number>();
  const log = <Log missedFrom={missedFrom} importance={game.logImportance} />;

  return (
    <BoardContext.Provider value={{ table, choice, coach }}>
      <CardProvider game={game} catalogue={catalogue} table={table} onPreview={onPreview}>
        <div class={`playing ${slots.class ?? ""}`} data-game={table.game} data-version={table.version}>
          <header class="top-bar">
            {slots.corner || (
              <a class="logo" href="/">
                Capetable
                {table.seat === null && <span class="tag">Watching</span>}
              </a>
            )}
            {!table.pack.standard && (
              <span class="tag muted pack-tag" title={`Pack: ${table.pack.name}`}>
                <span class="visually-hidden">Pack: </span>
                {table.pack.name}
              </span>
            )}
            <RulesTool />
            <ToolButton
              name="Log"
              class="log-button"
              badge={missedFrom !== undefined && missedFrom !== caughtUp && "new"}
              onClick={() => {
                setLogOpen(true);
                setCaughtUp(missedFrom);
              }}
            />
            {slots.tools}
          </header>
          <div class="strips">{slots.banners}</div>
          {!online && (
            <p class="banner offline" role="alert">
              The connection is lost. Your game is safe; trying again…
            </p>
          )}
          <main>
            <game.Board result={table.outcome && <Result game={game} />} nextActions={<NextActions />} />
          </main>
          {wide && (
            <aside class="side">
              <CardPreview game={game} show={showPreview} />
              {log}
              {slots.side}
            </aside>
          )}
          <Announcer key={`${table.seat} ${table.undos}`} table={table} />
          {slots.overlay}
        </div>
        {logOpen && (
          <Sheet title="The story so far" onClose={() => setLogOpen(false)}>
            {log}
          </Sheet>
        )}
      </CardProvider>
    </BoardContext.Provider>
  );
}

function RulesTool() {
  return <ToolButton name="Rules" class="rules-button" onClick={useCardViewer().rules} />;
}
