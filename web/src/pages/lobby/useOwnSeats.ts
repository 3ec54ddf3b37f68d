// This device's seats at one table: taking them, losing them, and moving them to another device.
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, request } from "../../api/client.ts";
import type { Held, NewSeat } from "../../api/schema.ts";
import {
  heldAt,
  isSeatMoving,
  keepLinkedTokens,
  linkedTokens,
  releaseSeat,
  removeTokenFromUrl,
  setSeatMoving,
  takeSeat,
} from "../../api/seats.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { type Connection, type SeatView, useTable } from "../../api/useTable.ts";
import { realName } from "../../features/room/liveTable.ts";
import { useListener } from "../../ui/useListener.ts";

/** Why a seat is no longer on this device. `why` is the server's own account, if it has one. */
type SeatLoss = ({ reason: "freed" | "wrong link" } | { reason: "gone"; name: string }) & { why?: string };

/** What the server says of a token about which it knows nothing. */
const UNKNOWN_TOKEN = "That token belongs to no seat at this table.";

export interface OwnSeats {
  connection: Connection;
  /** The tokens that came in the page's address. */
  linkTokens: string[];
  /** Opens the host's place, if the player has it. */
  hostToken?: string;
  /** Why the player's seats are not known yet. */
  openError: string;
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
  /** Takes a seat out of the profile. It stays in the game. */
  remove: (seatView: SeatView) => Promise<void>;
}

/** The seats in the page's address, and all that the player has here. */
async function openSeats(id: string): Promise<{ linked: string[]; all: Held }> {
  const linked = await keepLinkedTokens(id);
  const held = await heldAt(id);
  return {
    linked: linked.seats,
    all: { seats: [...held.seats, ...linked.seats], host: held.host ?? linked.host },
  };
}

export function useOwnSeats(id: string): OwnSeats {
  const [tokens, setTokens] = useState<string[]>();
  const [hostToken, setHostToken] = useState<string>();
  const [linkTokens, setLinkTokens] = useState<string[]>([]);
  const [loss, setLoss] = useState<SeatLoss>();
  const [sending, setSending] = useState(false);
  const [unanswered, setUnanswered] = useState(false);
  const [wantsSeat, setWantsSeat] = useState<boolean>();
  const leaving = useRef(new Set<string>()).current;

  const add = (added: string[], byLink: string[] = []) => {
    // The person who opened an earlier link may no longer be holding the device.
    setLinkTokens(byLink);
    setTokens((all = []) => [...new Set([...all, ...added])]);
    setLoss(undefined);
    if (tokens) setWantsSeat(false);
    for (const token of added) leaving.delete(token);
  };
  const drop = (token: string) => {
    removeTokenFromUrl(token);
    setTokens((all) => all?.filter((each) => each !== token));
  };
  const showGone = ({ token, table }: SeatView, why?: string) => {
    leaving.add(token ?? "");
    setLoss({ reason: "gone", name: realName(table, table.seat), why });
    drop(token ?? "");
  };
  const remove = async (seatView: SeatView) => {
    const { token, table } = seatView;
    if (!token || table.seat === null) return;
    await releaseSeat(token);
    setSeatMoving(id, table.seat, false);
    showGone(seatView);
  };

  const [linksOpened, setLinksOpened] = useState(0);
  useListener(window, "hashchange", () => linkedTokens().length && setLinksOpened(linksOpened + 1));
  const [opened, openError] = useLoaded(`${id} ${linksOpened}`, () => openSeats(id));
  useEffect(() => {
    if (!opened) return;
    add(opened.all.seats, opened.linked);
    setHostToken(opened.all.host ?? undefined);
  }, [opened]);

  const connection: Connection = useTable(id, tokens, (token, message) => {
    const seatView = connection.seatViews.find((each) => each.token === token);
    const why = message === UNKNOWN_TOKEN ? undefined : message;
    if (seatView && (why || seatView.table.started)) return showGone(seatView, why);
    if (!leaving.has(token)) setLoss({ reason: seatView ? "freed" : "wrong link", why });
    drop(token);
  });
  const { seatViews, roomState } = connection;
  const table = seatViews[0]?.table;

  // A seat may be taken in another tab, or the response to "Take a seat" lost, so ask again when the players change.
  const sawLobby = useRef(false);
  sawLobby.current ||= table?.started === false;
  const players = table?.players.map(({ name, ready }) => [name, ready]);
  const lookupKey =
    sawLobby.current && !sending && players ? JSON.stringify([players, unanswered]) : undefined;
  const [held] = useLoaded(lookupKey, () => heldAt(id));
  const found = held?.seats.filter((token) => !tokens?.includes(token) && !leaving.has(token));
  useEffect(() => {
    if (found?.length) add(found);
    if (found?.length || (held && table?.started)) setUnanswered(false);
  }, [held]);
  const seatPending = sending || (unanswered && found?.length !== 0);

  // A shared device lets a seat go once its link has been opened on another.
  useEffect(() => {
    const arrived = (seat: number) => roomState?.elsewhere.includes(seat) && isSeatMoving(id, seat);
    const moved = seatViews.length > 1 && seatViews.find(({ table }) => arrived(table.seat ?? -1));
    if (moved) remove(moved).catch(() => undefined);
  }, [roomState?.elsewhere.join(), seatViews.length]);

  const hasOpenSeat = Boolean(table?.players.some(({ name }) => name === null));
  const formOpen = hasOpenSeat && (wantsSeat ?? table?.seat === null);
  useEffect(() => {
    if (formOpen) setWantsSeat(true);
  }, [formOpen]);
  const tooLate = wantsSeat && !hasOpenSeat && !seatPending;
  const lateNotice = tokens?.length
    ? "The last seat has just been taken, so nobody else can join on this device."
    : "The last seat was taken before you sat down, so you are watching.";

  return {
    connection,
    linkTokens,
    hostToken,
    openError,
    hasSeat: Boolean(tokens?.length),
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
        add([await takeSeat(id, seat, hostToken)]);
        setUnanswered(false);
      } catch (error) {
        setUnanswered((error as ApiError).status === 0 || (error as ApiError).status >= 500);
        throw error;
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
