// The position in a replay is kept in the URL, so that a reload or a link restores it.

export interface ReplayPosition {
  step: number;
  /** A seat's number, "spectator" or "all". */
  seat: string;
  /** The seat whose review is being followed. */
  review?: number;
}

export const ALL = "all";
export const SPECTATOR = "spectator";

export function positionFromUrl(): ReplayPosition {
  const params = new URLSearchParams(location.hash.slice(1));
  const step = params.get("step") ?? "";
  const seat = params.get("seat") ?? "";
  const review = params.get("review") ?? "";
  return {
    review: /^\d$/.test(review) ? Number(review) : undefined,
    step: /^\d{1,9}$/.test(step) ? Number(step) : 0,
    seat: /^\d$/.test(seat) || seat === SPECTATOR ? seat : ALL,
  };
}

const replayUrl = (id: string, { step, seat, review }: ReplayPosition) =>
  `/t/${id}/replay#step=${step}&seat=${seat}${review === undefined ? "" : `&review=${review}`}`;

/** An address with a review and no step leads to the review itself. */
export const asksForReview = () => positionFromUrl().review !== undefined && !location.hash.includes("step=");

export function savePositionInUrl(id: string, position: ReplayPosition): void {
  try {
    history.replaceState(null, "", replayUrl(id, position));
  } catch {
    // Safari allows only a hundred calls in ten seconds. The next call corrects the URL.
  }
}
