import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ApiError, request } from "../../api/client.ts";
import type { Event, Frame } from "../../api/schema.ts";
import { useListener } from "../../ui/useListener.ts";
import { positionFromUrl, type ReplayPosition, savePositionInUrl } from "./position.ts";

/** A frame that has arrived, with its viewer's log as far as it is known. */
export interface ShownFrame {
  frame: Frame;
  seat: string;
  log: Event[];
  /** Whether this frame directly follows the previous one, so that its move can be animated. */
  isNextStep: boolean;
  /** Changes when the board must be remounted, so that skipped moves are not animated. */
  boardKey: number;
}

export interface Replay {
  /** Where the user has asked to be. `shown` catches up with it. */
  position: ReplayPosition;
  shown?: ShownFrame;
  error?: ApiError;
  playing: boolean;
  go: (to: Partial<ReplayPosition>) => void;
  stepBy: (steps: number) => void;
  setPlaying: (playing: boolean) => void;
}

function nextShown(before: ShownFrame | undefined, frame: Frame, seat: string, log: Event[]): ShownFrame {
  if (before?.seat !== seat)
    return { frame, seat, log, isNextStep: false, boardKey: (before?.boardKey ?? 0) + 1 };
  const stepsMoved = frame.shown - before.frame.shown;
  return {
    frame,
    seat,
    log,
    isNextStep: stepsMoved === 1,
    boardKey: before.boardKey + (stepsMoved > 1 ? 1 : 0),
  };
}

export function useReplay(id: string): Replay {
  const [position, setPosition] = useState(positionFromUrl);
  const [shown, setShown] = useState<ShownFrame>();
  const [error, setError] = useState<ApiError>();
  const [playing, setPlaying] = useState(false);
  // One request at a time, always for the latest position, so that dragging the slider cannot flood the server.
  const [fetching, setFetching] = useState(false);
  const logs = useRef(new Map<string, Event[]>()).current;
  const refused = useRef<ReplayPosition | undefined>(undefined);

  const last = shown?.frame.last ?? Number.POSITIVE_INFINITY;
  const step = Math.min(position.step, last);
  const arrived = shown?.frame.step === step && shown.seat === position.seat;

  useEffect(() => {
    if (arrived) setError(undefined);
    if (arrived || fetching || refused.current === position) return;
    const { seat } = position;
    const known = logs.get(seat) ?? [];
    setFetching(true);
    request<Frame>(`/page/tables/${id}/replay?step=${step}&seat=${seat}&log_from=${known.length}`).then(
      (frame) => {
        const log = [...known, ...frame.table.log];
        logs.set(seat, log);
        setShown((before) => nextShown(before, frame, seat, log));
        setFetching(false);
      },
      (problem: ApiError) => {
        const temporary = problem.status === 0 || problem.status === 429 || problem.status >= 500;
        if (!temporary) refused.current = position;
        setError(problem);
        setTimeout(() => setFetching(false), temporary ? 1000 : 0);
      },
    );
  }, [position, arrived, fetching]);

  useLayoutEffect(() => {
    if (shown) savePositionInUrl(id, { step: shown.frame.step, seat: shown.seat, review: position.review });
  }, [shown, position.review]);

  useListener(window, "hashchange", () => setPosition(positionFromUrl()));

  const advance = (steps: number) =>
    setPosition((now) => ({ ...now, step: Math.max(0, Math.min(Math.min(now.step, last) + steps, last)) }));

  useEffect(() => {
    if (!playing || !arrived) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => advance(1), shown.frame.pause * 1000);
    return () => clearTimeout(timer);
  }, [playing, arrived, step]);

  return {
    position: { ...position, step },
    shown,
    error,
    playing,
    go: (to) => {
      if (to.step !== undefined) setPlaying(false);
      setPosition((now) => ({ ...now, ...to }));
    },
    stepBy: (steps) => {
      setPlaying(false);
      advance(steps);
    },
    setPlaying: (on) => {
      if (on) advance(step === last ? -last : 1);
      setPlaying(on);
    },
  };
}
