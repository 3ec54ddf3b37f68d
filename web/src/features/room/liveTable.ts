import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Method } from "../../api/client.ts";
import { serverTime } from "../../api/clock.ts";
import type { GameInfo, Hint, Table } from "../../api/schema.ts";
import type { RoomState } from "../../api/useRoom.ts";
import type { SeatView } from "../../api/useTable.ts";
import type { GameModule } from "../../games/types.ts";

/** What a table needs of its game, loaded once. */
export interface GameAssets {
  game: GameModule;
  catalogue: unknown;
  info: GameInfo;
}

/** The state of a live table, and what this device may do there. A replay has none. */
export interface LiveTableState extends GameAssets {
  online: boolean;
  /** The view of the seat that is shown, and the views of all this device's seats. */
  seatView: SeatView;
  seatViews: SeatView[];
  roomState?: RoomState;
  /** A token with the host's powers, if this device has one. */
  hostToken?: string;
  /** Calls one of the table's page routes, by default as the seat that is shown. */
  call: <T = void>(method: Method, path: string, body?: unknown, token?: string) => Promise<T>;
  /** Takes a seat out of the profile. It stays in the game. */
  removeFromDevice: (seatView: SeatView) => Promise<void>;
  hint: (version: number) => Promise<Hint>;
}

export const LiveTableContext = createContext<LiveTableState | undefined>(undefined);
export const useOptionalLiveTable = () => useContext(LiveTableContext);
export const useLiveTable = () => useContext(LiveTableContext) as LiveTableState;

export const isOnThisDevice = ({ seatViews }: LiveTableState, seat: number) =>
  seatViews.some(({ table }) => table.seat === seat);
export const humanCount = ({ players }: Table) => players.filter(({ kind }) => kind === "human").length;

/** Whether anyone is, or may be, at another screen. */
export function hasRemoteViewers(liveTable: LiveTableState): boolean {
  const { players } = liveTable.seatView.table;
  const watched = Boolean(
    liveTable.roomState?.spectators || liveTable.roomState?.messages.some(({ kind }) => kind === "chat"),
  );
  return watched || players.some(({ kind }, seat) => kind === "human" && !isOnThisDevice(liveTable, seat));
}

/** Why the reader may not chat, or say anything with a move. */
export function whySilent({ chat, seat, players }: Table): string | undefined {
  if (!chat) return "The host has switched the chat off.";
  if (seat === null) return "Only players can write here.";
  return players[seat]?.muted ? "The host has muted you." : undefined;
}

/** A seat's name as every player sees it, never "You". */
export const realName = ({ players }: Table, seat: number | null) =>
  seat === null ? "A spectator" : (players[seat]?.name ?? "Someone");

/** Whether several people play at this screen, so that "You" would be nobody in particular. */
export const useIsSharedDevice = () => (useOptionalLiveTable()?.seatViews.length ?? 0) > 1;

/** The server's clock, in seconds, read again each second. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return serverTime();
}
