// Things that fly and words that pop. They are drawn over the table and never take a tap.
import { useEffect, useRef } from "preact/hooks";
import type { Event } from "../api/schema.ts";
import { useSeated } from "../features/board/context.ts";
import { type Noise, sound } from "./sound.ts";

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function centre(at: string): { x: number; y: number; width: number } | undefined {
  const box = document.querySelector(`[data-at="${at}"]`)?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width } : undefined;
}

export function show(element: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  element.ariaHidden = "true";
  document.getElementById("app")?.append(element);
  element.animate(frames, timing).finished.finally(() => element.remove());
}

/** For when the player has moved on, or the device is passed: a card in flight may be a secret one. */
export function clearMotion(): void {
  for (const each of document.querySelectorAll(".flying, .sound, .splash")) each.remove();
}

const place = (x: number, y: number) => `calc(${x}px - 50%) calc(${y}px - 50%)`;

export function fly(picture: string, from: string, to: string, delay: number): void {
  const [start, end] = [centre(from), centre(to)];
  if (!start || !end || calm()) return;
  const frames = [
    { translate: place(start.x, start.y), rotate: "-10deg", scale: 0.8, opacity: 1 },
    { translate: place(end.x, end.y), rotate: "6deg", scale: 1, opacity: 1, offset: 0.8 },
    { translate: place(end.x, end.y), rotate: "6deg", scale: 0.7, opacity: 0 },
  ];
  const card = Object.assign(new Image(), { src: picture, className: "flying" });
  show(card, frames, { delay, duration: 560, easing: "ease-in-out" });
}

export function soundWord(word: string, tone: "hit" | "help", at: string, delay: number): void {
  sound(tone, delay);
  const spot = centre(at);
  if (!spot) return;
  // Kept clear of the edges, where a phone would cut it off.
  const translate = place(Math.min(Math.max(spot.x, 50), innerWidth - 50), spot.y);
  const still = calm();
  const frames = [
    { translate, scale: still ? 1 : 0.2, opacity: 0 },
    { translate, scale: still ? 1 : 1.2, opacity: 1, offset: 0.12 },
    { translate, scale: 1, opacity: 1, offset: 0.22 },
    { translate, scale: 1, opacity: 1, offset: 0.8 },
    { translate, scale: 1, opacity: 0 },
  ];
  const burst = Object.assign(document.createElement("div"), {
    textContent: word,
    className: `sound ${tone}`,
  });
  burst.style.setProperty("--room", `${spot.width}px`);
  show(burst, frames, { delay, duration: 1100 });
}

/** Act out each event once, as it arrives. `act` returns how long to wait before the next. `noises` go by its kind. */
export function useMotion(
  log: Event[],
  noises: Record<string, Noise>,
  act: (event: Event, index: number, delay: number) => number,
): void {
  const done = useRef(log.length);
  // Another seat has another log, with nothing new in it.
  const { seat, outcome } = useSeated().table;
  useEffect(() => {
    done.current = log.length;
  }, [seat]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, clearMotion, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    let delay = 0;
    // After a long gap the table has moved on, so only the end is acted out.
    for (let index = Math.max(done.current, log.length - 30); index < log.length; index++) {
      if (document.hidden || delay >= 5000) break;
      const event = log[index] as Event;
      const noise = noises[event.kind];
      if (noise) sound(noise, delay);
      delay += act(event, index, delay);
    }
    if (outcome && seat !== null && done.current < log.length && !document.hidden)
      sound(outcome.winners.includes(seat) ? "win" : "lose", delay + 300);
    done.current = log.length;
  }, [log.length]);
}
