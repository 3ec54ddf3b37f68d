import { useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { Table } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { plainText } from "../../features/board/Sentence.tsx";
import { realName, useLiveTable } from "../../features/room/liveTable.ts";
import { Countdown } from "../../features/room/Timer.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { clearMotion } from "../../ui/motion.ts";
import type { HotSeat } from "./useHotSeat.ts";

/** The pass-the-device screen. It replaces the board, and shows only what a spectator may know. */
export function PassDevice({ hotSeat }: { hotSeat: HotSeat }) {
  const { game, seatView, seatViews } = useLiveTable();
  const { table } = seatView;
  const name = realName(table, table.seat);
  const [publicTable] = useLoaded(`${table.version}`, () =>
    request<Table>(`/tables/${table.id}?spectator=true`, seatView.token),
  );
  const recentEvents =
    publicTable?.log.filter((event) => game.logImportance(event) === "normal").slice(-3) ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    clearMotion();
    heading.current?.focus();
  }, [table.seat]);

  return (
    <main class="pass-device stack" data-game={table.game}>
      <section class="panel stack">
        <img src={`/art/${table.game}/cover.svg`} alt="" />
        <p>Pass the device to</p>
        <h1 ref={heading} tabIndex={-1} aria-label={`Pass the device to ${name}`}>
          {name}
        </h1>
        <Countdown table={table} />
        <Button primary class="long-text" data-move="uncover" onClick={hotSeat.uncover}>
          I am {name}: show me
        </Button>
        <p>Everyone else, no peeking!</p>
      </section>
      <ol class="recent-events" aria-label="What just happened">
        {publicTable &&
          recentEvents.map((event, index) => <li key={index}>{plainText(publicTable, event.phrases)}</li>)}
      </ol>
      <div class="row">
        {seatViews.map(
          (other) =>
            other !== seatView && (
              <Button key={other.token} class="long-text" onClick={() => hotSeat.switchTo(other)}>
                {other === hotSeat.previous ? "Back to" : "Pass to"} {realName(table, other.table.seat)}
              </Button>
            ),
        )}
        <ButtonLink href="/">Home</ButtonLink>
      </div>
    </main>
  );
}
