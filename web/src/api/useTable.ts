import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, request } from "./client.ts";
import { keepToken } from "./memory.ts";
import type { Table } from "./schema.ts";

export interface Connection {
  table?: Table;
  online: boolean;
  /** Why this table cannot be opened at all. */
  refusal?: ApiError;
  /** Rejects with the reason if the move was not made. */
  act: (action: number, say?: string) => Promise<void>;
}

/** A table, kept up to date over a WebSocket that mends itself. */
export function useTable(id: string, token: string | undefined): Connection {
  const [table, setTable] = useState<Table>();
  const [online, setOnline] = useState(true);
  const [refusal, setRefusal] = useState<ApiError>();
  const latest = useRef<Table | undefined>(undefined);

  // Messages carry only the new part of the log, and an answer may overtake a push.
  const accept = (next: Table) => {
    const known = latest.current;
    if (known && next.version < known.version) return;
    latest.current = {
      ...next,
      log: [...(known?.log.slice(0, next.log_from) ?? []), ...next.log],
      log_from: 0,
    };
    setTable(latest.current);
  };

  useEffect(() => {
    let socket: WebSocket;
    let retry: number | undefined;
    let failures = 0;
    latest.current = undefined;
    setRefusal(undefined);

    const connect = () => {
      socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
      socket.onopen = () => socket.send(JSON.stringify({ token, log_from: latest.current?.log.length ?? 0 }));
      socket.onmessage = (message) => {
        const next: Table = JSON.parse(message.data);
        if (token && next.seat !== null && !latest.current) keepToken(id, token);
        failures = 0;
        setOnline(true);
        setRefusal(undefined);
        accept(next);
      };
      socket.onclose = ({ code, reason }) => {
        if (code >= 4000) setRefusal(new ApiError(code - 4000, reason));
        else setOnline(false);
        if (code !== 4401 && code !== 4404)
          retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 2000));
      };
    };
    connect();
    return () => {
      clearTimeout(retry);
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
  }, [id, token]);

  const act = async (action: number, say?: string) => {
    // The version is the one on screen: that is the position which the player answered.
    const body = { version: table?.version, action, say };
    accept(await request<Table>(`/tables/${id}/actions?log_from=${table?.log.length}`, token, body));
  };
  return { table, online, refusal, act };
}
