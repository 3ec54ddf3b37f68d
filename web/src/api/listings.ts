// The player's tables, polled for the home page and for alerts.
import { useEffect, useState } from "preact/hooks";
import { request } from "./client.ts";
import { setServerTime } from "./clock.ts";
import type { Listing } from "./schema.ts";
import { isTableHidden } from "./settings.ts";

async function fetchListings(): Promise<Listing[]> {
  const listings = await request<Listing[]>("/page/listings");
  if (listings[0]) setServerTime(listings[0].now);
  return listings;
}

export const isHidden = ({ id }: Listing) => isTableHidden(id);

export const isMyMove = ({ table, seats }: Pick<Listing, "table" | "seats">) =>
  seats.some((seat) => table?.waiting.includes(seat) && !table.players[seat]?.away);

/** Polls every `seconds` and when the tab becomes visible. The returned function polls at once. */
export function useListings(seconds: number | undefined): [Listing[], () => void] {
  const [listings, setListings] = useState<Listing[]>([]);
  const [refreshCount, setRefreshCount] = useState(0);
  useEffect(() => {
    if (!seconds) return;
    let active = true;
    // If a poll fails, keep the previous list until the next poll.
    const poll = () =>
      fetchListings().then(
        (found) => active && setListings(found),
        () => undefined,
      );
    const onVisibilityChange = () => document.hidden || poll();
    const timer = setInterval(poll, seconds * 1000);
    document.addEventListener("visibilitychange", onVisibilityChange);
    poll();
    return () => {
      active = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onVisibilityChange);
    };
  }, [seconds, refreshCount]);
  return [listings, () => setRefreshCount(refreshCount + 1)];
}
