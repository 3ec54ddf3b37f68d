import { useEffect, useRef } from "preact/hooks";
import type { Event } from "../../api/schema.ts";
import { clearMotion } from "../../ui/motion.ts";
import { type SoundName, sound } from "../../ui/sound.ts";
import { useListener } from "../../ui/useListener.ts";
import { useBoard } from "./context.ts";

/** Animates each new event once. `act` returns the delay before the next, and `sounds` is keyed by event kind. */
export function useMotion(
  log: Event[],
  sounds: Record<string, SoundName>,
  act: (event: Event, index: number, delay: number) => number,
): void {
  const done = useRef(log.length);
  // Another seat has another log, with nothing new in it.
  const { seat, outcome } = useBoard().table;
  useEffect(() => {
    done.current = log.length;
  }, [seat]);
  useListener(window, ["pointerdown", "keydown"], clearMotion);
  useEffect(() => {
    let delay = 0;
    // After a long absence, animate only the latest events.
    for (let index = Math.max(done.current, log.length - 30); index < log.length; index++) {
      if (document.hidden || delay >= 5000) break;
      const event = log[index] as Event;
      const name = sounds[event.kind];
      if (name) sound(name, delay);
      delay += act(event, index, delay);
    }
    if (outcome && seat !== null && done.current < log.length && !document.hidden)
      sound(outcome.winners.includes(seat) ? "win" : "lose", delay + 300);
    done.current = log.length;
  }, [log.length]);
}
