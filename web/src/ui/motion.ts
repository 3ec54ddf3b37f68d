// Flying cards and comic sound words. They are drawn over the page and ignore taps.
import { playSound } from "./sound.ts";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Makes an element for a passing effect, which Preact does not manage. */
export const createElement = (tag: string, className = "", textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

function centre(at: string): { x: number; y: number; width: number } | undefined {
  const box = document.querySelector(`[data-at="${at}"]`)?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width } : undefined;
}

export function showAnimated(
  element: HTMLElement,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  element.ariaHidden = "true";
  document.getElementById("app")?.append(element);
  element.animate(frames, timing).finished.finally(() => element.remove());
}

/** Removes running animations when the player acts or passes the device, since a flying card may be secret. */
export function clearMotion(): void {
  for (const each of document.querySelectorAll(".flying, .sound-word, .splash")) each.remove();
}

const centredAt = (x: number, y: number) => `calc(${x}px - 50%) calc(${y}px - 50%)`;

export function fly(picture: string, from: string, to: string, delay: number): void {
  const [start, end] = [centre(from), centre(to)];
  if (!start || !end || prefersReducedMotion()) return;
  const frames = [
    { translate: centredAt(start.x, start.y), rotate: "-10deg", scale: 0.8, opacity: 1 },
    { translate: centredAt(end.x, end.y), rotate: "6deg", scale: 1, opacity: 1, offset: 0.8 },
    { translate: centredAt(end.x, end.y), rotate: "6deg", scale: 0.7, opacity: 0 },
  ];
  const card = Object.assign(new Image(), { src: picture, className: "flying overlay" });
  showAnimated(card, frames, { delay, duration: 560, easing: "ease-in-out" });
}

export function soundWord(word: string, tone: "hit" | "help", at: string, delay: number): void {
  playSound(tone, delay);
  const spot = centre(at);
  if (!spot) return;
  // Kept clear of the edges, where a phone would cut it off.
  const translate = centredAt(Math.min(Math.max(spot.x, 50), innerWidth - 50), spot.y);
  const reducedMotion = prefersReducedMotion();
  const frames = [
    { translate, scale: reducedMotion ? 1 : 0.2, opacity: 0 },
    { translate, scale: reducedMotion ? 1 : 1.2, opacity: 1, offset: 0.12 },
    { translate, scale: 1, opacity: 1, offset: 0.22 },
    { translate, scale: 1, opacity: 1, offset: 0.8 },
    { translate, scale: 1, opacity: 0 },
  ];
  const burst = createElement("div", `sound-word overlay ${tone}`, word);
  burst.style.setProperty("--available", `${spot.width}px`);
  showAnimated(burst, frames, { delay, duration: 1100 });
}
