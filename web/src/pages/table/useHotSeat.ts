// Several seats on one device: whose view is on show, and when the device must change hands first.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../../api/useTable.ts";
import type { GameModule } from "../../games/types.ts";
import { calm } from "../../ui/motion.ts";

export interface HotSeat {
  /** Whose view is on show, or is about to be. */
  place: Place;
  /** Nothing of that view may be drawn until its player has the device. */
  covered: boolean;
  uncover: () => void;
  /** Who had the device before the cover came down. */
  previous?: Place;
  /** A seat that is waited for, to which the page will not turn unasked. */
  next?: Place;
  /** It will not because something private is being read. */
  reading: boolean;
  turnTo: (place: Place) => void;
}

interface Held {
  token?: string;
  covered: boolean;
  previous?: string;
  /** The version at which the seat was chosen by hand. It stays on show until the game moves on. */
  chosenAt?: number;
}

/** Long enough to see one's own move land. */
const LINGER = 900;

export function useHotSeat(
  places: Place[],
  game: GameModule,
  secretHands: boolean,
  linked: string[],
): HotSeat {
  const latest = places.reduce((a, b) => (b.table.version > a.table.version ? b : a)).table;
  const find = (token?: string) => places.find((each) => each.token === token);
  const secrets = (place?: Place) => (place ? game.secrets(place.table) : []);
  const knowsMore = (one?: Place, other?: Place) =>
    secrets(one).some((each) => !secrets(other).includes(each));
  const isWaited = ({ table: { seat } }: Place) =>
    seat !== null && latest.waiting.includes(seat) && !latest.players[seat]?.away;
  const waited = places.find(isWaited);

  const handOver = (to: Place, from?: Place): Held => ({
    token: to.token,
    covered: places.length > 1 && (secretHands || knowsMore(to, from)),
    previous: from?.token,
  });
  const opening = (): Held =>
    linked.length === 1 && find(linked[0])
      ? { token: linked[0], covered: false, chosenAt: latest.version }
      : handOver(waited ?? (places[0] as Place));
  const [held, hold] = useState(opening);
  useEffect(() => hold(opening), [linked, places.length]);

  const place = find(held.token) ?? (places[0] as Place);
  const covered = held.covered && places.length > 1 && !latest.outcome;

  // What this seat knew when it came on show has been read. Anything newer holds the page.
  const read = useRef<{ token?: string; secrets: string[] }>({ secrets: [] });
  const onShow = secrets(place);
  const sameSeat = read.current.token === place.token && !covered;
  read.current = {
    token: place.token,
    secrets: sameSeat ? read.current.secrets.filter((each) => onShow.includes(each)) : onShow,
  };

  // Each seat has its own line, so wait until both have heard of the move.
  const inStep = waited?.table.version === latest.version && place.table.version === latest.version;
  const next = inStep && !isWaited(place) ? waited : undefined;
  const reading = onShow.some(
    (each) => !read.current.secrets.includes(each) && !secrets(next).includes(each),
  );
  const stays = reading || held.chosenAt === latest.version;
  const from = covered ? find(held.previous) : place;
  useEffect(() => {
    if (!next || stays) return;
    const timer = setTimeout(() => hold(handOver(next, from)), calm() || covered ? 0 : LINGER);
    return () => clearTimeout(timer);
  }, [next?.token, stays, place.token]);

  return {
    place,
    covered,
    uncover: () => hold({ ...held, covered: false }),
    previous: find(held.previous),
    next: stays ? next : undefined,
    reading,
    turnTo: (to) => hold({ ...handOver(to, covered ? undefined : place), chosenAt: latest.version }),
  };
}
