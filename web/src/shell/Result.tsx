import { useState } from "preact/hooks";
import { startTable } from "../api/client.ts";
import { nameOf, useSeated } from "../components/context.ts";
import type { GameModule } from "../games/index.ts";

export function Result({ game }: { game: GameModule }) {
  const { table } = useSeated();
  const winners = table.outcome?.winners ?? [];
  const won = winners.includes(table.seat ?? -1);
  const names = winners.length > 1 ? "The team" : nameOf(table, winners[0] ?? 0);
  return (
    <section class={`result panel ${won ? "won" : ""}`} data-outcome={table.outcome?.reason} role="alert">
      <h2>{won ? "You win!" : winners.length ? `${names} wins!` : game.noWinner}</h2>
      <p>{game.why(table)}</p>
      <WaysOn game={game} />
    </section>
  );
}

/** Where to go once the game is over, or over for this player. */
export function WaysOn({ game }: { game: GameModule }) {
  const { table } = useSeated();
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const { seat, players, pace } = table;

  const rematch = () => {
    setBusy(true);
    const seats = players.map(({ kind }) => kind);
    startTable(
      { game: table.game, seats, pace, options: game.rematchOptions(table) },
      players[seat ?? 0]?.name ?? "",
    )
      .catch((problem: Error) => setError(problem.message))
      .finally(() => setBusy(false));
  };
  return (
    <div class="ways-on">
      {seat !== null && (
        <button type="button" class="button" disabled={busy} onClick={rematch}>
          Rematch
        </button>
      )}
      {table.outcome && (
        <a
          class="button plain"
          href={`/api/tables/${table.id}/record`}
          download={`${table.game}-${table.id}.json`}
        >
          Save record
        </a>
      )}
      <a class="button plain" href="/">
        Home
      </a>
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
