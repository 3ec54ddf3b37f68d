import { useState } from "preact/hooks";
import { startTable } from "../api/client.ts";
import { nameOf, useSeated } from "../components/context.ts";
import type { GameModule } from "../games/index.ts";

export function Result({ game }: { game: GameModule }) {
  const { table } = useSeated();
  const [error, setError] = useState("");
  const { seat, players, pace } = table;
  const winners = table.outcome?.winners ?? [];
  const won = winners.includes(seat ?? -1);
  const names = winners.map((winner) => nameOf(table, winner)).join(" and ");

  const rematch = () => {
    const seats = players.map(({ kind }) => kind);
    startTable(
      { game: table.game, seats, pace, options: game.rematchOptions(table) },
      players[seat ?? 0]?.name ?? "",
    ).catch((problem: Error) => setError(problem.message));
  };
  return (
    <section class={`result panel ${won ? "won" : ""}`} data-outcome={table.outcome?.reason} role="alert">
      <h2>{won ? "You win!" : winners.length ? `${names} wins!` : "A draw!"}</h2>
      <p>{error || game.why(table)}</p>
      <div>
        {seat !== null && (
          <button type="button" class="button" onClick={rematch}>
            Rematch
          </button>
        )}
        <a
          class="button plain"
          href={`/api/tables/${table.id}/record`}
          download={`${table.game}-${table.id}.json`}
        >
          Save record
        </a>
        <a class="button plain" href="/">
          Home
        </a>
      </div>
    </section>
  );
}
