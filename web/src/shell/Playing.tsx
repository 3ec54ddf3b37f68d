import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../api/memory.ts";
import type { Table } from "../api/schema.ts";
import type { Place } from "../api/useTable.ts";
import { useHint } from "../coach/useHint.tsx";
import { SeatedContext, useLooking } from "../components/context.ts";
import { Log } from "../components/Log.tsx";
import { plainText } from "../components/Sentence.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { Tool } from "../components/Tool.tsx";
import { useChoice } from "../components/useChoice.ts";
import type { GameModule } from "../games/index.ts";
import { useLesson } from "../lesson/useLesson.tsx";
import { Looker } from "./Looker.tsx";
import { Result, WaysOn } from "./Result.tsx";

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
  const [glanced, setGlanced] = useState<string>();
  const [reading, setReading] = useState(false);
  const missedFrom = useMissed(table);
  useKeptFocus();
  // Any word of a server that does not answer is stale by then.
  useEffect(() => {
    if (online && choice.note) choice.dismiss();
  }, [online]);
  const [caughtUp, setCaughtUp] = useState<number>();
  const inGlance = glanced ?? lastCardNamed(table);
  const log = <Log missedFrom={missedFrom} weight={game.weight} />;

  return (
    <SeatedContext.Provider value={{ table, choice, coach }}>
      <Looker game={game} catalogue={catalogue} onGlance={setGlanced}>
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
          <main onClickCapture={dropSecondClick}>
            <game.Board result={table.outcome && <Result game={game} />} waysOn={<WaysOn />} />
          </main>
          <aside class="side">
            <div class="glance">
              {!glanced && <p class="tip">Hover over any card to read it here.</p>}
              {inGlance && <game.Glance card={inGlance} />}
            </div>
            {log}
            {frame.side}
          </aside>
          <Announcer key={`${table.seat} ${table.undos}`} table={table} game={game} />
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
function useMissed({ id, seat, log, undos }: Table): number | undefined {
  const [missedFrom, setMissedFrom] = useState<number>();
  const length = useRef(log.length);
  length.current = log.length;
  // Each seat has a log of its own length.
  const key = seat ? `seen.${id}.${seat}` : `seen.${id}`;
  useEffect(() => {
    const comeBack = () => {
      if (document.hidden) return;
      const seen = recall<number>(key);
      if (seen !== undefined && seen < length.current) setMissedFrom(seen);
      remember(key, length.current);
    };
    setMissedFrom(undefined);
    comeBack();
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, [key]);
  useEffect(() => {
    if (!document.hidden) remember(key, log.length);
  }, [key, log.length]);
  useEffect(
    () => setMissedFrom((from) => (from !== undefined && from < log.length ? from : undefined)),
    [undos],
  );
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
