import { createElement, prefersReducedMotion } from "./motion.ts";

const PIECES = 70;
const COLOURS = ["#ffd23f", "#ff3d5a", "#2fd5ff", "#9dff1f", "#ff5fd2", "white"];

const randomBetween = (low: number, high: number) => low + Math.random() * (high - low);

/** Drops confetti over the whole screen. It ignores taps and removes itself. */
export function confetti(delay: number): void {
  if (prefersReducedMotion()) return;
  const container = createElement("div", "confetti overlay");
  container.ariaHidden = "true";
  document.getElementById("app")?.append(container);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = container.appendChild(document.createElement("i"));
    piece.style.left = `${randomBetween(0, 100)}%`;
    piece.style.background = COLOURS[index % COLOURS.length] as string;
    const rotation = (turns: number) => `rotate3d(1, ${index % 3}, 1, ${turns}turn)`;
    const frames = [
      { transform: `translate(0, 0) ${rotation(0)}` },
      { transform: `translate(${randomBetween(-18, 18)}vw, 110vh) ${rotation(randomBetween(2, 5))}` },
    ];
    const timing = {
      delay: delay + randomBetween(0, 1500),
      duration: randomBetween(1900, 3200),
      easing: "ease-in",
    };
    return piece.animate(frames, timing).finished;
  });
  Promise.allSettled(falls).then(() => container.remove());
}
