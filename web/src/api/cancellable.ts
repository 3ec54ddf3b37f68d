import type { ApiError } from "./client.ts";

/**
 * Runs `task` after `delay` milliseconds. If `onError` returns a number, the task runs again after that long.
 * Returns a function that cancels all this, so that an effect never takes an answer that is out of date.
 */
export function cancellable<T>(
  task: () => Promise<T>,
  onValue: (value: T) => void,
  onError: (error: ApiError) => number | undefined,
  delay = 0,
): () => void {
  let active = true;
  const runAfter = (wait?: number) => wait && setTimeout(() => active && run(), wait);
  const run = () => {
    task().then(
      (value) => active && onValue(value),
      (error) => active && runAfter(onError(error)),
    );
  };
  if (delay) runAfter(delay);
  else run();
  return () => {
    active = false;
  };
}
