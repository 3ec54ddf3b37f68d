// Sends waiting changes to the server one round at a time, and tries again through an outage.
import type { ApiError } from "./client.ts";
import { announceChange } from "./profile.ts";
import { readStored, writeStored } from "./storage.ts";

/** The least time between two rounds, so that typing does not send a request for each letter. */
const PAUSE_MS = 400;
const RETRY_MS = 3000;

const WAITING = "Your latest changes are kept on this device, and will be saved when the server is back.";

const refusals = new Map<object, string>();
/** Why the server has not taken some change. That change stays on this device, and is sent again. */
export const refusal = () => [...refusals.values()][0];

const isTemporary = ({ status }: ApiError) => [0, 408, 429, 500, 502, 503, 504].includes(status);

/** Returns a function that starts a round, and resolves when all that was waiting has been tried. */
export function createSender<T>(waiting: () => T[] | Promise<T[]>, send: (change: T) => Promise<void>) {
  let running: Promise<void> | undefined;
  let again = false;
  let retry: number | undefined;

  async function round(): Promise<void> {
    let refused: string | undefined;
    for (const change of await waiting()) {
      try {
        await send(change);
      } catch (error) {
        if (isTemporary(error as ApiError)) {
          retry = window.setTimeout(start, RETRY_MS);
          refused = WAITING;
          break;
        }
        refused = `${(error as ApiError).message} Your latest changes are on this device only.`;
      }
    }
    if (refused === refusals.get(start)) return;
    if (refused) refusals.set(start, refused);
    else refusals.delete(start);
    announceChange();
  }

  async function rounds(): Promise<void> {
    await round();
    while (again) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      again = false;
      await round();
    }
  }

  function start(): Promise<void> {
    clearTimeout(retry);
    again = Boolean(running);
    running ??= rounds().finally(() => {
      running = undefined;
    });
    return running;
  }
  return start;
}

/** A number that grows with each edit, by which the server tells an old one that arrives late. */
export function nextSequence(): number {
  const next = Math.max(readStored<number>("sequence") ?? 0, Date.now()) + 1;
  writeStored("sequence", next);
  return next;
}
