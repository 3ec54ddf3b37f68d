import { useEffect } from "preact/hooks";
import { joinRematch } from "../../api/seats.ts";
import { nameOf, useBoard } from "../../features/board/context.ts";
import { Ending } from "../../features/board/Ending.tsx";
import { recordLink } from "../../features/records/requests.ts";
import {
  humanCount,
  isOnThisDevice,
  realName,
  useIsSharedDevice,
  useLiveTable,
} from "../../features/room/liveTable.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { confetti } from "../../ui/confetti.ts";
import { useAttempt } from "../../ui/useAttempt.tsx";

/** Milliseconds until the panel has landed. */
const PANEL_ANIMATION_MS = 800;
// A board may hide the result and show it again, but confetti should fall only once.
const celebrated = new Set<string>();

export function Result() {
  const { table } = useBoard();
  const liveTable = useLiveTable();
  const { game } = liveTable;
  const winners = table.outcome?.winners ?? [];
  const wonHere = winners.some((seat) => isOnThisDevice(liveTable, seat));
  const watching = table.seat === null;
  const shared = useIsSharedDevice() && !liveTable.info.cooperative;
  const names = winners.length > 1 ? "The team" : (shared ? realName : nameOf)(table, winners[0] ?? 0);
  useEffect(() => {
    if (!wonHere || celebrated.has(table.id)) return;
    celebrated.add(table.id);
    confetti(PANEL_ANIMATION_MS);
  }, []);
  return (
    <Ending
      title={wonHere && !shared ? "You win!" : winners.length ? `${names} wins!` : game.noWinnerTitle}
      explanation={game.describeOutcome(shared ? { ...table, seat: null } : table)}
      reason={table.outcome?.reason}
      won={watching ? winners.length > 0 : wonHere}
      role="alert"
    >
      {!wonHere && !watching && (
        <p class="consolation">Every hero has a bad day. The review shows what went wrong.</p>
      )}
      <NextActions />
    </Ending>
  );
}

/** Where to go once the game is over, or over for this player. */
export function NextActions() {
  const { table } = useBoard();
  const liveTable = useLiveTable();
  const { attempt, busy, problem } = useAttempt();
  const { id, seat, outcome, rematch } = table;
  const tokens = liveTable.seatViews.flatMap(({ token }) => token ?? []);

  return (
    <div class="next-actions centred-row">
      {seat !== null && (outcome || humanCount(table) === 1) && (
        <Button primary disabled={busy} onClick={() => attempt(joinRematch(id, tokens))}>
          {rematch ? "Join the rematch" : "Rematch"}
        </Button>
      )}
      {(seat === null || problem) && rematch && (
        <ButtonLink primary href={`/t/${rematch}`}>
          {seat === null ? "Watch the rematch" : "See the rematch"}
        </ButtonLink>
      )}
      <div class="centred-row">
        {!outcome && liveTable.hostToken && table.pace !== "instant" && !table.skipping && (
          <Button
            title="The bots stop pausing"
            onClick={() =>
              attempt(liveTable.call("PATCH", "/settings", { skipping: true }, liveTable.hostToken))
            }
          >
            Skip to the end
          </Button>
        )}
        {outcome && (
          <>
            <ButtonLink href={`/t/${id}/replay#seat=${seat ?? 0}&review=${seat ?? 0}`}>Review</ButtonLink>
            <ButtonLink href={`/t/${id}/replay`}>Replay</ButtonLink>
            <ButtonLink {...recordLink(table)}>Save record</ButtonLink>
          </>
        )}
        <ButtonLink href="/">Home</ButtonLink>
      </div>
      {problem}
    </div>
  );
}
