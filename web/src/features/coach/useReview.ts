import { useEffect, useState } from "preact/hooks";
import { closeSocket, openSocket } from "../../api/client.ts";
import type { Review } from "../../api/schema.ts";

interface ReviewState {
  seat: number;
  review?: Review;
  error?: string;
}

/** Follows a seat's review as it is computed. The job is cancelled when its WebSocket closes. */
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
    return () => closeSocket(socket);
  }, [id, seat, attempt]);
  return {
    ...(state?.seat === seat && state),
    retry: () => {
      setState(state && { ...state, error: undefined });
      setAttempt(attempt + 1);
    },
  };
}
