import { useEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "../../api/storage.ts";
import type { SeatView } from "../../api/useTable.ts";
import { useListener } from "../../ui/useListener.ts";

export interface Missed {
  /** The index of the first event that happened while the player was away, if there is one. */
  from?: number;
  /** They stay unread, from visit to visit, until `markRead` is called. */
  unread: boolean;
  /** Whether the player only waited for their turn with a shared device, which they do all game long. */
  wasPassed: boolean;
  markRead: () => void;
}

type Gap = Omit<Missed, "markRead">;
const NONE: Gap = { unread: false, wasPassed: false };

/** What happened while the page was closed, hidden or cut off. */
export function useMissed({ table: { id, seat, log, version }, connections }: SeatView): Missed {
  const [gap, setGap] = useState(NONE);
  // Each seat has a log of its own length.
  const name = seat ? `${id}.${seat}` : id;
  const [seenKey, unreadKey, versionKey] = [`seen.${name}`, `unread.${name}`, `shown.${id}`];

  const onReturn = () => {
    if (document.hidden) return;
    const unread = readStored<number>(unreadKey);
    const from = unread ?? readStored<number>(seenKey);
    if (from === undefined || from >= log.length) return;
    const wasPassed = unread === undefined && readStored(versionKey) === version;
    if (!wasPassed) writeStored(unreadKey, from);
    setGap({ from, unread: true, wasPassed });
  };
  const markSeen = () => {
    if (document.hidden) return;
    writeStored(seenKey, log.length);
    writeStored(versionKey, version);
  };
  const markRead = () => {
    writeStored(unreadKey, undefined);
    setGap((last) => ({ ...last, unread: false }));
  };

  useListener(document, "visibilitychange", () => {
    onReturn();
    markSeen();
  });
  useEffect(() => setGap(NONE), [name]);
  // A phone that has slept shows the page first, and learns what it missed when its socket is back.
  useEffect(onReturn, [name, connections]);
  useEffect(() => {
    markSeen();
    // The missed moves may have been taken back.
    if ((readStored<number>(unreadKey) ?? -1) >= log.length) writeStored(unreadKey, undefined);
    setGap((last) => ((last.from ?? -1) >= log.length ? NONE : last));
  }, [name, log.length, version]);
  return { ...gap, markRead };
}
