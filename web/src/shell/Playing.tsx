import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../api/memory.ts";
import type { Table } from "../api/schema.ts";
import type { Connection } from "../api/useTable.ts";
import { SeatedContext } from "../components/context.ts";
import { Log } from "../components/Log.tsx";
import { plainText } from "../components/Sentence.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { useChoice } from "../components/useChoice.ts";
import type { GameModule } from "../games/index.ts";
import { Looker } from "./Looker.tsx";
import { Result, WaysOn } from "./Result.tsx";

interface Props extends Pick<Connection, "online" | "act"> {
  table: Table;
  game: GameModule;
  catalogue: unknown;
}

/** The frame round a game's board: the top bar, the card at a glance, and the log. */
export function Playing({ table, game, catalogue, online, act }: Props) {
  const choice = useChoice(table, act);
  const [glanced, setGlanced] = useState<string>();
  const [sheet, setSheet] = useState<"log" | "rules">();
  const missedFrom = useMissed(table);
  useKeptFocus();
  const [caughtUp, setCaughtUp] = useState<number>();
  const inGlance = glanced ?? lastCardNamed(table);
  const log = <Log missedFrom={missedFrom} weight={game.weight} />;

  return (
    <SeatedContext.Provider value={{ table, choice }}>
      <Looker game={game} catalogue={catalogue} onGlance={setGlanced}>
        <div class="playing" data-game={table.game} data-version={table.version}>
          <header class="top-bar">
            <a class="logo" href="/">
              Capetable
            </a>
            {table.seat === null && <span class="tag">Watching</span>}
            <button type="button" class="button plain" onClick={() => setSheet("rules")}>
              Rules
            </button>
            <button
              type="button"
              class="button plain log-button"
              onClick={() => {
                setSheet("log");
                setCaughtUp(missedFrom);
              }}
            >
              Log{missedFrom !== caughtUp && <span class="tag">new</span>}
            </button>
          </header>
          {!online && (
            <p class="banner offline" role="alert">
              The connection is lost. Your game is safe; trying again…
            </p>
          )}
          <main onClickCapture={dropSecondClick}>
            <game.Board result={table.outcome && <Result game={game} />} waysOn={<WaysOn game={game} />} />
          </main>
          <aside class="side">
            <div class="glance">
              {!glanced && <p class="tip">Point at any card to read it here.</p>}
              {inGlance && <game.Glance card={inGlance} />}
            </div>
            {log}
          </aside>
          <Announcer table={table} game={game} />
        </div>
        {sheet && (
          <Sheet
            title={sheet === "log" ? "The story so far" : "How to play"}
            onClose={() => setSheet(undefined)}
          >
            {sheet === "log" ? log : <game.HowToPlay />}
          </Sheet>
        )}
      </Looker>
    </SeatedContext.Provider>
  );
}

function lastCardNamed({ log }: Table): string | undefined {
  return log.findLast(({ phrases }) => phrases.some(({ card }) => card))?.phrases.find(({ card }) => card)
    ?.card;
}

/** By the second half of a double click the next prompt may be up, with its button in the same place. */
function dropSecondClick(event: MouseEvent): void {
  const repeated = event.detail > 1 && (event as PointerEvent).pointerType !== "touch";
  if (repeated && (event.target as Element).closest("button")) event.stopPropagation();
}

/** A button that was used goes away, which would send a keyboard player back to the top of the page. */
function useKeptFocus(): void {
  const byKeyboard = useRef(false);
  useEffect(() => {
    const note = ({ type }: { type: string }) => {
      byKeyboard.current = type === "keydown";
    };
    const types = ["keydown", "pointerdown"];
    for (const type of types) addEventListener(type, note);
    return () => {
      for (const type of types) removeEventListener(type, note);
    };
  }, []);
  useEffect(() => {
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    const next =
      document.querySelector<HTMLElement>(".lit") ?? document.querySelector<HTMLElement>("[data-move]");
    next?.focus();
  });
}

/** Where the log stood when the player last had this table in sight, if it has moved on since. */
function useMissed({ id, log }: Table): number | undefined {
  const [missedFrom, setMissedFrom] = useState<number>();
  const length = useRef(log.length);
  length.current = log.length;
  useEffect(() => {
    const comeBack = () => {
      if (document.hidden) return;
      const seen = recall<number>(`seen.${id}`);
      if (seen !== undefined && seen < length.current) setMissedFrom(seen);
      remember(`seen.${id}`, length.current);
    };
    comeBack();
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, [id]);
  useEffect(() => {
    if (!document.hidden) remember(`seen.${id}`, log.length);
  }, [id, log.length]);
  return missedFrom;
}

/** Reads new events to a screen reader. */
function Announcer({ table, game }: { table: Table; game: GameModule }) {
  const from = useRef(table.log.length).current;
  return (
    <div class="unseen" role="log">
      {table.log.map(
        (event, index) =>
          index >= Math.max(from, table.log.length - 20) &&
          game.weight(event) !== "heading" && <p key={index}>{plainText(table, event.phrases)}</p>,
      )}
    </div>
  );
}
