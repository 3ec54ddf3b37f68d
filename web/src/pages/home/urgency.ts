import { isMyMove } from "../../api/listings.ts";
import type { Listing } from "../../api/schema.ts";

function rank(listing: Listing): number {
  if (isMyMove(listing)) return listing.deadline ? 0 : 1;
  if (listing.invited_to) return 1;
  return !listing.table ? 4 : listing.table.started ? 3 : 2;
}

/** Compares tables for a sort. First come those that wait for the player, with the least time left first. */
export const byUrgency = (a: Listing, b: Listing) =>
  rank(a) - rank(b) || (rank(a) === 0 ? (a.deadline ?? 0) - (b.deadline ?? 0) : 0);
