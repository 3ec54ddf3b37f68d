import { useEffect, useState } from "preact/hooks";
import { openSocket } from "../../api/client.ts";
import type { Review } from "../../api/schema.ts";

interface ReviewState {
  seat: number;
  review?: Review;
  error?: string;
}

/** A seat's review, as it grows. The server works on it only while this is on the page. */
export function useReview(id: string, seat: number): Omit<ReviewState, "seat"> & { retry: () => void } {
  const [state, setState] = useState<ReviewState>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const socket = openSocket(`/tables/${id}/review/${seat}`);
    let review: Review | undefined;
    socket.onmessage = ({ data }) => {
      review = JSON.parse(data);
      setState({ seat, review });
    };
    socket.onclose = ({ reason }) => {
      if (review?.progress !== 1) setState({ seat, review, error: reason || "The connection is lost." });
    };
    return () => {
      socket.onmessage = socket.onclose = null;
      // A browser complains of one that is closed while it opens.
      if (socket.readyState === socket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    };
  }, [id, seat, attempt]);
  return {
    ...(state?.seat === seat && state),
    retry: () => {
      setState(state && { ...state, error: undefined });
      setAttempt(attempt + 1);
    },
  };
}
