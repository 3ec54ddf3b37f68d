import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import { readStored, writeStored } from "../../api/storage.ts";
import { useListener } from "../../ui/useListener.ts";

/** The index of the first event that happened while the player was away, if there is one. */
export function useMissed({ id, seat, log, undos }: Table): number | undefined {
  const [missedFrom, setMissedFrom] = useState<number>();
  // Each seat has a log of its own length.
  const key = seat ? `seen.${id}.${seat}` : `seen.${id}`;
  const onVisible = () => {
    if (document.hidden) return;
    const seen = readStored<number>(key);
    if (seen !== undefined && seen < log.length) setMissedFrom(seen);
    writeStored(key, log.length);
  };
  useListener(document, "visibilitychange", onVisible);
  useEffect(() => {
    setMissedFrom(undefined);
    onVisible();
  }, [key]);
  useEffect(() => {
    if (!document.hidden) writeStored(key, log.length);
  }, [key, log.length]);
  useEffect(
    () => setMissedFrom((from) => (from !== undefined && from < log.length ? from : undefined)),
    [undos],
  );
  return missedFrom;
}
