// One seat's line to a table: a WebSocket that mends itself, and the requests that answer with the table.
import { ApiError, openSocket, request } from "./client.ts";
import { mayHaveSlept } from "./clock.ts";
import { serverAnswered } from "./outage.ts";
import type { Room, RoomNews, Table } from "./schema.ts";
import { deviceName } from "./storage.ts";

export interface Listener {
  onTable: (table: Table) => void;
  /** `first` news starts the room afresh. A line with no such listener gets none. */
  onRoom?: (room: Room, first: boolean) => void;
  /** The line is down, with the server's reason if it gave one. After a 401 or a 404 it stays down. */
  onDown: (refusal?: ApiError) => void;
  onUp: () => void;
}

export interface Line {
  /** Posts to a route that answers with the table. */
  post: (path: string, body: unknown) => Promise<void>;
  close: () => void;
}

/** A phone that slept this long may hold a socket that is dead and does not know it. */
const NAP = 20_000;
/** A socket may outlive its network in silence. A new one tells at once, and still reaches a server on this machine. */
const NETWORK = ["online", "offline"];
/** After so long a silence the page asks if the line is alive; after as long again, it gives the line up. */
const QUIET = 20_000;

export function openLine(id: string, token: string | undefined, listener: Listener): Line {
  let known: Table | undefined;
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  let pulse: number | undefined;
  let failures = 0;
  let hiddenAt = Date.now();
  let closed = false;

  // Messages carry only the new part of the log.
  const accept = (next: Table) => {
    known = { ...next, log: [...(known?.log.slice(0, next.log_from) ?? []), ...next.log], log_from: 0 };
    if (!closed) listener.onTable(known);
  };

  const hangUp = () => {
    clearTimeout(retry);
    clearTimeout(pulse);
    if (!socket) return;
    const old = socket;
    old.onclose = old.onmessage = null;
    // Closing one that is still opening is reported as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  };

  const awaitPulse = () => {
    clearTimeout(pulse);
    pulse = setTimeout(() => {
      if (socket?.readyState === WebSocket.OPEN) socket.send("null");
      pulse = setTimeout(() => {
        listener.onDown();
        connect();
      }, QUIET);
    }, QUIET);
  };

  const connect = () => {
    hangUp();
    awaitPulse();
    const heard = { table: false, room: false };
    // The whole log, since moves may have been taken back while the line was down.
    const hello = { token, log_from: 0, room: Boolean(listener.onRoom), echo: true, device: deviceName() };
    socket = openSocket(`/tables/${id}/live`);
    socket.onopen = () => socket?.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => {
      const news: Table | RoomNews | null = JSON.parse(data);
      failures = 0;
      awaitPulse();
      if (!news) return;
      if ("room" in news) {
        listener.onRoom?.(news.room, !heard.room);
        heard.room = true;
        return;
      }
      if (!heard.table) {
        serverAnswered();
        listener.onUp();
      }
      // An answer may have overtaken this push.
      if (!heard.table || !known || news.version >= known.version) accept(news);
      heard.table = true;
    };
    socket.onclose = ({ code, reason }) => {
      if (code === 4401 || code === 4404) close();
      else retry = setTimeout(connect, Math.min(250 * 2 ** failures++, code >= 4000 ? 5000 : 2000));
      listener.onDown(code >= 4000 ? new ApiError(code - 4000, reason) : undefined);
    };
  };

  const wake = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > NAP || (listener.onRoom && mayHaveSlept())) connect();
  };
  const close = () => {
    closed = true;
    hangUp();
    document.removeEventListener("visibilitychange", wake);
    for (const type of NETWORK) removeEventListener(type, connect);
  };
  document.addEventListener("visibilitychange", wake);
  for (const type of NETWORK) addEventListener(type, connect);
  connect();

  const post = async (path: string, body: unknown) => {
    const before = known;
    let answer = await request<Table>(`${path}?log_from=${before?.log.length ?? 0}`, token, body);
    const isNews = () => !known || answer.version > known.version;
    // After an undo, the part of the log that was left out is not the part that is held here.
    if (isNews() && answer.undos !== before?.undos) answer = await request<Table>(`/tables/${id}`, token);
    if (isNews()) accept(answer);
  };
  return { post, close };
}
