import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, request } from "./client.ts";
import type { Table } from "./schema.ts";
import { openTableSocket, type TableSocket } from "./socket.ts";
import { type RoomState, useRoom } from "./useRoom.ts";

/** The table as one of this device's seats sees it, or as a spectator does. */
export interface SeatView {
  token?: string;
  table: Table;
  /** How many times the seat's socket has connected. */
  connections: number;
  /** These reject with the server's reason if it refuses. */
  act: (action: number, say?: string) => Promise<void>;
  undo: () => Promise<void>;
  /** Goes back to before the seat's last decision, or asks the other people first. */
  takeBack: () => Promise<void>;
}

export interface Connection {
  /** In seat order. It is empty until every seat's socket has delivered the table. */
  seatViews: SeatView[];
  roomState?: RoomState;
  online: boolean;
  /** Why the server refused a socket. */
  refusal?: ApiError;
  /** The table allows no spectators, so this is only its lobby, without the chat, and a few seconds late. */
  invited: boolean;
}

const SPECTATOR = "";

/**
 * Keeps a table up to date for each token, once the tokens are known.
 * `onTokenRejected` is called with a token that opens no seat, and the server's reason.
 */
export function useTable(
  id: string,
  tokens: string[] | undefined,
  onTokenRejected: (token: string, reason: string) => void,
): Connection {
  const [tables, setTables] = useState<Record<string, Table>>({});
  const [failures, setFailures] = useState<Record<string, ApiError | "silent" | undefined>>({});
  const [connections, setConnections] = useState<Record<string, number>>({});
  const [invited, setInvited] = useState(false);
  const [roomState, onRoom] = useRoom();
  const sockets = useRef(new Map<string, TableSocket>()).current;
  const lastViews = useRef<SeatView[]>([]);
  const onTokenRejectedRef = useRef(onTokenRejected);
  onTokenRejectedRef.current = onTokenRejected;
  const keys = tokens?.length === 0 ? [SPECTATOR] : (tokens ?? []);

  useEffect(() => {
    for (const [index, key] of keys.entries()) {
      const onTable = (table: Table) => setTables((all) => ({ ...all, [key]: table }));
      const setFailure = (failure?: ApiError | "silent") =>
        setFailures((all) => ({ ...all, [key]: failure }));
      // The socket tries again every few seconds, and each refusal fetches the lobby afresh.
      const openInvitation = async () => {
        onTable(await request<Table>(`/page/tables/${id}/invitation`));
        setInvited(true);
        setFailure();
      };
      const socket = openTableSocket(id, key || undefined, {
        onTable,
        onRoom: index === 0 ? onRoom : undefined,
        onUp() {
          setConnections((all) => ({ ...all, [key]: (all[key] ?? 0) + 1 }));
          setInvited(false);
          setFailure();
        },
        onDown(refusal) {
          if (refusal?.status === 401) onTokenRejectedRef.current(key, refusal.message);
          else if (refusal?.status === 403) openInvitation().catch(setFailure);
          else setFailure(refusal ?? "silent");
        },
      });
      sockets.set(key, socket);
    }
    return () => {
      for (const socket of sockets.values()) socket.close();
      sockets.clear();
    };
  }, [id, JSON.stringify(keys)]);

  const seatViews = keys.flatMap((key): SeatView[] => {
    const table = tables[key];
    if (!table) return [];
    // The version is the one on screen: that is the position which the player answered.
    const post = async (path: string, fields = {}) =>
      sockets.get(key)?.post(path, { version: table.version, ...fields });
    return [
      {
        token: key || undefined,
        table,
        connections: connections[key] ?? 0,
        act: (action, say) => post(`/tables/${id}/actions?version_only=true`, { action, say }),
        undo: () => post(`/page/tables/${id}/undo`),
        takeBack: () => post(`/page/tables/${id}/take-back`, { undos: table.undos }),
      },
    ];
  });
  // While a new seat's socket connects, keep showing a lobby, but never a player's hand.
  if (seatViews.length === keys.length)
    lastViews.current = seatViews.sort((a, b) => (a.table.seat ?? 0) - (b.table.seat ?? 0));
  else if (lastViews.current.some(({ table }) => table.started)) lastViews.current = [];

  const socketFailures = keys.flatMap((key) => failures[key] ?? []);
  const refusal = socketFailures.find((fault) => fault !== "silent");
  return {
    seatViews: lastViews.current,
    roomState,
    online: !socketFailures.length,
    refusal,
    invited: invited && keys[0] === SPECTATOR,
  };
}
