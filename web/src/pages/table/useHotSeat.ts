// Several seats on one device: whose view is shown, and when the device must change hands first.
import { useEffect, useRef, useState } from "preact/hooks";
import type { SeatView } from "../../api/useTable.ts";
import type { GameModule } from "../../games/types.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";

export interface HotSeat {
  /** Whose view is shown, or is about to be. */
  seatView: SeatView;
  /** Nothing of that view may be drawn until its player has the device. */
  covered: boolean;
  uncover: () => void;
  /** Who had the device before the pass-the-device screen appeared. */
  previous?: SeatView;
  /** A seat that must move, but to which the page will not switch automatically. */
  next?: SeatView;
  /** Whether the page stays on this seat because its player is reading something private. */
  reading: boolean;
  switchTo: (seatView: SeatView) => void;
}

interface ActiveSeat {
  token?: string;
  covered: boolean;
  previous?: string;
  /** The version at which the seat was chosen by hand. It stays selected until the game moves on. */
  chosenAt?: number;
}

/** Long enough to see one's own move land. */
const HANDOVER_DELAY_MS = 900;

export function useHotSeat(
  seatViews: SeatView[],
  game: GameModule,
  secretHands: boolean,
  linked: string[],
): HotSeat {
  const latest = seatViews.reduce((a, b) => (b.table.version > a.table.version ? b : a)).table;
  const find = (token?: string) => seatViews.find((each) => each.token === token);
  const secrets = (seatView?: SeatView) => (seatView ? game.privateKeys(seatView.table) : []);
  const knowsMore = (one?: SeatView, other?: SeatView) =>
    secrets(one).some((each) => !secrets(other).includes(each));
  const isWaitedFor = ({ table: { seat } }: SeatView) =>
    seat !== null && latest.waiting.includes(seat) && !latest.players[seat]?.away;
  const waitedFor = seatViews.find(isWaitedFor);

  const handOver = (to: SeatView, from?: SeatView): ActiveSeat => ({
    token: to.token,
    covered: seatViews.length > 1 && (secretHands || knowsMore(to, from)),
    previous: from?.token,
  });
  const initialSeat = (): ActiveSeat =>
    linked.length === 1 && find(linked[0])
      ? { token: linked[0], covered: false, chosenAt: latest.version }
      : handOver(waitedFor ?? (seatViews[0] as SeatView));
  const [active, setActive] = useState(initialSeat);
  useEffect(() => setActive(initialSeat), [linked, seatViews.length]);

  const seatView = find(active.token) ?? (seatViews[0] as SeatView);
  const covered = active.covered && seatViews.length > 1 && !latest.outcome;

  // Secrets that the seat had when it was first shown count as read. A newer one stops the automatic switch.
  const read = useRef<{ token?: string; secrets: string[] }>({ secrets: [] });
  const currentSecrets = secrets(seatView);
  const sameSeat = read.current.token === seatView.token && !covered;
  read.current = {
    token: seatView.token,
    secrets: sameSeat ? read.current.secrets.filter((each) => currentSecrets.includes(each)) : currentSecrets,
  };

  // Each seat has its own socket, so wait until both have received the move.
  const synchronized =
    waitedFor?.table.version === latest.version && seatView.table.version === latest.version;
  const next = synchronized && !isWaitedFor(seatView) ? waitedFor : undefined;
  const reading = currentSecrets.some(
    (each) => !read.current.secrets.includes(each) && !secrets(next).includes(each),
  );
  const stays = reading || active.chosenAt === latest.version;
  const from = covered ? find(active.previous) : seatView;
  useEffect(() => {
    if (!next || stays) return;
    const timer = setTimeout(
      () => setActive(handOver(next, from)),
      prefersReducedMotion() || covered ? 0 : HANDOVER_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [next?.token, stays, seatView.token]);

  return {
    seatView,
    covered,
    uncover: () => setActive({ ...active, covered: false }),
    previous: find(active.previous),
    next: stays ? next : undefined,
    reading,
    switchTo: (to) =>
      setActive({ ...handOver(to, covered ? undefined : seatView), chosenAt: latest.version }),
  };
}
