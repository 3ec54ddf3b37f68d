import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "./client.ts";
import type { Table } from "./schema.ts";
import { type Line, openLine } from "./socket.ts";
import { keepToken } from "./storage.ts";
import { type Company, useCompany } from "./useRoom.ts";

/** The table as one of this device's seats sees it, or as a spectator does. */
export interface Place {
  token?: string;
  table: Table;
  /** Each rejects with the reason if nothing was done. */
  act: (action: number, say?: string) => Promise<void>;
  undo: () => Promise<void>;
}

export interface Connection {
  /** In seat order. Empty until every seat has been heard from. */
  places: Place[];
  company?: Company;
  online: boolean;
  /** Why the server turned a line away. */
  refusal?: ApiError;
}

const SPECTATOR = "";

/** A table, kept up to date for each token. `onLost` hears of a token that opens no seat. */
export function useTable(id: string, tokens: string[], onLost: (token: string) => void): Connection {
  const [tables, setTables] = useState<Record<string, Table>>({});
  const [down, setDown] = useState<Record<string, ApiError | "silent" | undefined>>({});
  const [company, onRoom] = useCompany();
  const lines = useRef(new Map<string, Line>()).current;
  const last = useRef<Place[]>([]);
  const lose = useRef(onLost);
  lose.current = onLost;
  const keys = tokens.length ? tokens : [SPECTATOR];

  useEffect(() => {
    for (const [index, key] of keys.entries()) {
      const line = openLine(id, key || undefined, {
        onTable: (table) => setTables((all) => ({ ...all, [key]: table })),
        onRoom: index === 0 ? onRoom : undefined,
        onUp() {
          if (key) keepToken(id, key);
          setDown((all) => ({ ...all, [key]: undefined }));
        },
        onDown(refusal) {
          if (refusal?.status === 401) lose.current(key);
          else setDown((all) => ({ ...all, [key]: refusal ?? "silent" }));
        },
      });
      lines.set(key, line);
    }
    return () => {
      for (const line of lines.values()) line.close();
      lines.clear();
    };
  }, [id, keys.join()]);

  const places = keys.flatMap((key): Place[] => {
    const table = tables[key];
    if (!table) return [];
    // The version is the one on screen: that is the position which the player answered.
    const post = async (path: string, more = {}) =>
      lines.get(key)?.post(path, { version: table.version, ...more });
    return [
      {
        token: key || undefined,
        table,
        act: (action, say) => post(`/tables/${id}/actions`, { action, say }),
        undo: () => post(`/page/tables/${id}/undo`),
      },
    ];
  });
  // While a seat is being added, a lobby stays on show. A hand does not.
  if (places.length === keys.length)
    last.current = places.sort((a, b) => (a.table.seat ?? 0) - (b.table.seat ?? 0));
  else if (last.current.some(({ table }) => table.started)) last.current = [];

  const faults = keys.flatMap((key) => down[key] ?? []);
  const refusal = faults.find((fault) => fault !== "silent");
  return { places: last.current, company, online: !faults.length, refusal };
}
