import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request, takeSeat } from "../api/client.ts";
import { tokenFor } from "../api/memory.ts";
import type { Table } from "../api/schema.ts";
import { useLoaded } from "../api/useLoaded.ts";
import { useTable } from "../api/useTable.ts";
import { nameOf } from "../components/context.ts";
import { loadGame } from "../games/index.ts";
import { Playing } from "./Playing.tsx";

export function TablePage({ id }: { id: string }) {
  const [token, setToken] = useState(() => tokenFor(id));
  const { table, online, refusal, act } = useTable(id, token);
  const [loaded, loadError] = useLoaded(table?.game, () =>
    Promise.all([loadGame(table?.game ?? ""), request(`/page/tables/${id}/catalogue`)]),
  );

  useEffect(() => {
    const follow = () => setToken(tokenFor(id));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [id]);

  const myMove = table?.waiting.includes(table.seat ?? -1);
  useEffect(() => {
    document.title = myMove ? "● Your move · Capetable" : "Capetable";
  }, [myMove]);

  if (refusal) {
    return (
      <Notice title="This table cannot be opened">
        <p role="alert">{refusal.message}</p>
        {refusal.status === 401 && (
          <button type="button" class="button" onClick={() => setToken(undefined)}>
            Watch instead
          </button>
        )}
      </Notice>
    );
  }
  if (table && !table.view) return <WaitingRoom table={table} onSeated={setToken} />;
  if (!table || !loaded) {
    return (
      <Notice title="Setting the table…">
        <p role="status">{online ? loadError : "The server is not answering. Trying again…"}</p>
      </Notice>
    );
  }
  return <Playing table={table} game={loaded[0]} catalogue={loaded[1]} online={online} act={act} />;
}

function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice panel">
      <h1>{title}</h1>
      {children}
      <a href="/">Back to the home page</a>
    </main>
  );
}

function WaitingRoom({ table, onSeated }: { table: Table; onSeated: (token: string) => void }) {
  const [error, setError] = useState("");
  const sit = (event: SubmitEvent) => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name"));
    takeSeat(table.id, name).then(onSeated, (problem: Error) => setError(problem.message));
  };
  return (
    <Notice title="Waiting for players">
      <ol>
        {table.players.map((_, seat) => (
          <li key={seat}>{nameOf(table, seat)}</li>
        ))}
      </ol>
      {table.seat === null ? (
        <form onSubmit={sit}>
          <label>
            Your name <input name="name" required maxLength={40} />
          </label>
          <button type="submit" class="button" data-move="sit">
            Take a seat
          </button>
        </form>
      ) : (
        <p>Play starts when the last seat is taken. Others can sit down at this page’s address.</p>
      )}
      <p role="alert">{error}</p>
    </Notice>
  );
}
