// Tells a player of their move at a table that is not visible: in the title, and by a notification if push
// cannot. Tabs coordinate through storage and locks.
import { useEffect } from "preact/hooks";
import { request } from "../../api/client.ts";
import { isHidden, isMyMove, useListings } from "../../api/listings.ts";
import type { Listing, Summary, Table } from "../../api/schema.ts";
import { readStored, writeStored } from "../../api/storage.ts";
import { useEventValue } from "../../ui/useListener.ts";
import { alertState, notifyFromTab, useAlerts } from "./alertState.ts";
import { closeNotice } from "./push.ts";

const POLL_SECONDS = 20;
const PAST_END_OF_LOG = 1_000_000;

/** The latest state of a table that any tab has seen. If it is this player's move, `since` is when that began. */
interface TurnRecord {
  version: number;
  since?: number;
}

const storedTurn = (id: string) => readStored<TurnRecord>(`turn.${id}`);

async function notifyIfMyTurn(table: Summary, seats: number[], since?: number): Promise<void> {
  const { id, version, players } = table;
  if (!navigator.locks) return;
  await navigator.locks.request("turns", async () => {
    const previous = storedTurn(id);
    if (previous && (version < previous.version || (version === previous.version && since === undefined)))
      return;
    writeStored(`turn.${id}`, table.outcome ? undefined : { version, since });
    if (since === undefined || since === previous?.since || alertState() !== "tab") return;
    const { held = [] } = await navigator.locks.query();
    if (held.some(({ name }) => name === `sight.${id}`)) return;
    const others = players.flatMap(({ name }, seat) => (seats.includes(seat) ? [] : [name]));
    notifyFromTab(
      "Your move · Capetable",
      others.length ? `At the table with ${others.join(", ")}.` : "Your table is waiting.",
      id,
    );
  });
}

async function notifyForListing(listing: Listing): Promise<void> {
  const { id, table, seats } = listing;
  if (!table || table.outcome || isHidden(listing)) return;
  if (!isMyMove(listing)) return notifyIfMyTurn(table, seats);
  const previous = storedTurn(id);
  if (previous?.version === table.version && previous.since !== undefined) return;
  // A listing does not say whether this is still the same move.
  const fullTable = await request<Table>(`/tables/${id}?log_from=${PAST_END_OF_LOG}`, listing.held.seats[0]);
  return notifyIfMyTurn(
    fullTable,
    seats,
    isMyMove({ table: fullTable, seats }) ? fullTable.since : undefined,
  );
}

/** Runs alerts for a list of tables. Any that fail are tried again with the next list. */
export function useListingAlerts(listings: Listing[]): void {
  useEffect(() => {
    if (alertState() === "tab") Promise.allSettled(listings.map(notifyForListing));
  }, [listings]);
}

const useIsTabHidden = () => useEventValue(document, "visibilitychange", () => document.hidden);

/** Runs alerts on a page that does not poll tables. Returns whether this tab is hidden while another table waits. */
export function useOtherTableAlerts(currentId?: string): boolean {
  const hidden = useIsTabHidden();
  const [listings] = useListings(useAlerts() === "tab" || hidden ? POLL_SECONDS : undefined);
  useListingAlerts(listings);
  return (
    hidden && listings.some((listing) => listing.id !== currentId && isMyMove(listing) && !isHidden(listing))
  );
}

/** Alerts for the table on this page, whose socket reports a move at once. */
export function useTableAlerts(id: string, table: Table | undefined, seats: number[]): boolean {
  const hidden = useIsTabHidden();
  const myMove = isMyMove({ table: table ?? null, seats });
  useEffect(() => {
    if (hidden) return;
    closeNotice(id).catch(() => undefined);
    let release = () => {};
    const tabHidden = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks?.request(`sight.${id}`, { mode: "shared" }, () => tabHidden);
    return release;
  }, [id, hidden]);
  useEffect(() => {
    if (table && seats.length) notifyIfMyTurn(table, seats, myMove ? table.since : undefined);
  }, [table?.version, table?.since, myMove]);
  return myMove;
}

export function useTitle(notice: string | false): void {
  useEffect(() => {
    document.title = notice ? `● ${notice} · Capetable` : "Capetable";
  }, [notice]);
}
