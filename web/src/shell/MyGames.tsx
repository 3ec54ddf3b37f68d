import { useEffect, useState } from "preact/hooks";
import { type ApiError, request } from "../api/client.ts";
import { hiddenTables, hideTable, mySeats } from "../api/memory.ts";
import type { GameInfo, Summary } from "../api/schema.ts";

type Row = { id: string; table?: Summary; problem?: string };

async function unfinished(): Promise<Row[]> {
  const hidden = hiddenTables();
  const rows = await Promise.all(
    Object.entries(mySeats())
      .filter(([id]) => !hidden.includes(id))
      .map(([id, token]) =>
        request<Summary>(`/page/tables/${id}/summary`, token).then(
          (table): Row[] => {
            if (table.outcome) hideTable(id);
            return table.outcome ? [] : [{ id, table }];
          },
          // A table that is unknown may be in another database, so it is passed over and not forgotten.
          (error: ApiError): Row[] => (error.status === 503 ? [{ id, problem: error.message }] : []),
        ),
      ),
  );
  return rows.flat().sort((a, b) => (b.table?.updated ?? 0) - (a.table?.updated ?? 0));
}

const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function MyGames({ games }: { games: GameInfo[] }) {
  const [rows, setRows] = useState<Row[]>([]);
  useEffect(() => {
    unfinished().then(setRows);
  }, []);
  if (!rows.length) return null;

  const hide = (id: string) => {
    if (!confirm("Take this game off the list?")) return;
    hideTable(id);
    setRows(rows.filter((row) => row.id !== id));
  };
  return (
    <section class="my-games panel">
      <h2>Your unfinished games</h2>
      <ul>
        {rows.map(({ id, table, problem }) => (
          <li key={id}>
            {table ? <About table={table} games={games} /> : <p>{problem}</p>}
            {table && (
              <a class="button" href={`/t/${id}`}>
                Continue
              </a>
            )}
            <button type="button" class="button plain" onClick={() => hide(id)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function About({ table, games }: { table: Summary; games: GameInfo[] }) {
  const others = table.players
    .filter((_, seat) => seat !== table.seat)
    .map(({ name }) => name ?? "an empty seat");
  return (
    <p>
      <b>{games.find(({ name }) => name === table.game)?.title}</b>
      {table.waiting.includes(table.seat ?? -1) && <span class="tag">Your move</span>}
      <br />
      {others.length ? `With ${others.join(", ")}` : "Solo"} · {when(table.updated)}
    </p>
  );
}
