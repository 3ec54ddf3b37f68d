// This device's seats at one table: taking them, losing them, and moving them to another device.
import { useEffect, useRef, useState } from "preact/hooks";
import { findPendingSeat, request, takeSeat } from "../../api/client.ts";
import type { NewSeat } from "../../api/schema.ts";
import {
  clearPendingToken,
  isSeatMoving,
  linkedTokens,
  pendingToken,
  removeSeat,
  removeTokenFromUrl,
  setSeatMoving,
  tokensFor,
} from "../../api/storage.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { type Connection, type SeatView, useTable } from "../../api/useTable.ts";
import { realName } from "../../features/room/liveTable.ts";
import { useListener } from "../../ui/useListener.ts";

/** Why a seat is no longer on this device. */
type SeatLoss = { reason: "freed" | "wrong link" } | { reason: "moved"; name: string };

export interface OwnSeats {
  connection: Connection;
  /** The tokens that came in the page's address. */
  linkTokens: string[];
  hasSeat: boolean;
  /** This device may have taken a seat whose token it is not using yet. */
  seatPending: boolean;
  /** Whether the form for taking a seat is open. */
  formOpen: boolean;
  setFormOpen: (formOpen: boolean) => void;
  loss?: SeatLoss;
  /** Says that the host freed one of this device's seats, or that the last seat was taken while the form was open. */
  notice?: string;
  dismiss: () => void;
  join: (seat: NewSeat, hostToken?: string) => Promise<void>;
  /** Gives up the seat that a token opens. */
  leaveSeat: (token: string) => Promise<void>;
  /** Takes a seat off this device. It stays in the game. */
  remove: (seatView: SeatView) => void;
}

export function useOwnSeats(id: string): OwnSeats {
  const [tokens, setTokens] = useState(() => tokensFor(id));
  const [linkTokens, setLinkTokens] = useState(() => linkedTokens());
  const [loss, setLoss] = useState<SeatLoss>();
  const [sending, setSending] = useState(false);
  const [wantsSeat, setWantsSeat] = useState<boolean>();
  const leaving = useRef(new Set<string>()).current;

  const add = (added: string[], byLink: boolean) => {
    // The person who opened an earlier link may no longer be holding the device.
    setLinkTokens(byLink ? added : []);
    setTokens((all) => [...new Set([...all, ...added])]);
    setLoss(undefined);
    setWantsSeat(false);
  };
  const drop = (token: string) => {
    removeSeat(id, token);
    removeTokenFromUrl(token);
    setTokens((all) => all.filter((each) => each !== token));
  };
  const remove = ({ token, table }: SeatView) => {
    if (!token || table.seat === null) return;
    setSeatMoving(id, table.seat, false);
    setLoss({ reason: "moved", name: realName(table, table.seat) });
    drop(token);
  };

  const connection: Connection = useTable(id, tokens, (token) => {
    const known = connection.seatViews.some((each) => each.token === token);
    if (!leaving.has(token)) setLoss({ reason: known ? "freed" : "wrong link" });
    drop(token);
  });
  const { seatViews, roomState } = connection;
  const table = seatViews[0]?.table;

  useListener(window, "hashchange", () => linkedTokens().length && add(linkedTokens(), true));

  // The response to "Take a seat" may have been lost, so check again whenever the players change.
  const pending = sending ? undefined : pendingToken(id);
  const lookupKey = pending && table && `${pending} ${table.players.map(({ name }) => name)}`;
  const [found] = useLoaded(lookupKey, () => findPendingSeat(id));
  useEffect(() => {
    if (found && pending) add([pending], false);
    if (found || (found === false && table?.started)) clearPendingToken(id);
  }, [found, lookupKey]);
  const seatPending = sending || Boolean(pending && found !== false);

  // A shared device lets a seat go once its link has been opened on another.
  useEffect(() => {
    const arrived = (seat: number) => roomState?.elsewhere.includes(seat) && isSeatMoving(id, seat);
    const moved = seatViews.length > 1 && seatViews.find(({ table }) => arrived(table.seat ?? -1));
    if (moved) remove(moved);
  }, [roomState?.elsewhere.join(), seatViews.length]);
  // The device's other tabs drop the seat too.
  useListener(window, "storage", ({ oldValue }: StorageEvent) => {
    const gone = (token?: string) => token && oldValue?.includes(token) && !tokensFor(id).includes(token);
    for (const seatView of seatViews) if (seatView.table.started && gone(seatView.token)) remove(seatView);
  });

  const hasOpenSeat = Boolean(table?.players.some(({ name }) => name === null));
  const formOpen = hasOpenSeat && (wantsSeat ?? table?.seat === null);
  useEffect(() => {
    if (formOpen) setWantsSeat(true);
  }, [formOpen]);
  const tooLate = wantsSeat && !hasOpenSeat && !seatPending;
  const lateNotice = tokens.length
    ? "The last seat has just been taken, so nobody else can join on this device."
    : "The last seat was taken before you sat down, so you are watching.";

  return {
    connection,
    linkTokens,
    hasSeat: tokens.length > 0,
    seatPending,
    formOpen,
    setFormOpen: setWantsSeat,
    loss,
    notice: loss?.reason === "freed" ? "The host has freed your seat." : tooLate ? lateNotice : undefined,
    dismiss() {
      setLoss(undefined);
      if (!hasOpenSeat) setWantsSeat(false);
    },
    async join(seat, hostToken) {
      setSending(true);
      try {
        add([await takeSeat(id, seat, hostToken)], false);
      } finally {
        setSending(false);
      }
    },
    async leaveSeat(token) {
      leaving.add(token);
      await request(`/page/tables/${id}/leave`, token, undefined, "POST");
      drop(token);
    },
    remove,
  };
}
