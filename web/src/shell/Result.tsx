import { useEffect } from "preact/hooks";
import { joinRematch } from "../api/client.ts";
import { recall, remember } from "../api/memory.ts";
import { nameOf, useSeated } from "../components/context.ts";
import { people, realName, usePartyIfAny, useShared } from "../components/party.ts";
import { useAttempt } from "../components/useAttempt.tsx";
import type { GameModule } from "../games/index.ts";

export function Result({ game }: { game: GameModule }) {
  const { table } = useSeated();
  const party = usePartyIfAny();
  const winners = table.outcome?.winners ?? [];
  const won = winners.includes(table.seat ?? -1);
  const shared = useShared() && !party?.info.cooperative;
  const names = winners.length > 1 ? "The team" : (shared ? realName : nameOf)(table, winners[0] ?? 0);
  return (
    <section class={`result panel ${won ? "won" : ""}`} data-outcome={table.outcome?.reason} role="alert">
      <h2>{won && !shared ? "You win!" : winners.length ? `${names} wins!` : game.noWinner}</h2>
      <p>{game.why(shared ? { ...table, seat: null } : table)}</p>
      <WaysOn />
    </section>
  );
}

/** Where to go once the game is over, or over for this player. */
export function WaysOn() {
  const { table } = useSeated();
  const party = usePartyIfAny();
  const { attempt, busy, problem } = useAttempt();
  const { id, seat, outcome, rematch } = table;
  const skip = async (on: boolean) => {
    remember(`skipped.${id}`, on || undefined);
    await party?.call("PATCH", "/settings", { pace: on ? "instant" : "normal" }, party.host);
  };
  // A rematch keeps the table's pace, which was meant for this ending alone.
  useEffect(() => {
    if (outcome && recall(`skipped.${id}`)) attempt(skip(false));
  }, [Boolean(outcome)]);
  if (!party) return null;

  const tokens = party.places.flatMap(({ token }) => token ?? []);
  return (
    <div class="ways-on">
      {seat !== null && (outcome || people(table) === 1) && (
        <button type="button" class="button" disabled={busy} onClick={() => attempt(joinRematch(id, tokens))}>
          {rematch ? "Join the rematch" : "Rematch"}
        </button>
      )}
      {seat === null && rematch && (
        <a class="button" href={`/t/${rematch}`}>
          Watch the rematch
        </a>
      )}
      {!outcome && party.host && table.pace !== "instant" && (
        <button
          type="button"
          class="button plain"
          title="The bots stop pausing"
          onClick={() => attempt(skip(true))}
        >
          Skip to the end
        </button>
      )}
      {outcome && (
        <>
          <a class="button plain" href={`/t/${id}/replay#seat=${seat ?? 0}&review=${seat ?? 0}`}>
            Review
          </a>
          <a class="button plain" href={`/t/${id}/replay`}>
            Replay
          </a>
          <a
            class="button plain"
            href={`/api/page/tables/${id}/record`}
            download={`${table.game}-${id}.json`}
          >
            Save record
          </a>
        </>
      )}
      <a class="button plain" href="/">
        Home
      </a>
      {problem}
    </div>
  );
}
