import { prefersReducedMotion } from "./motion.ts";

const PIECES = 70;
const COLOURS = ["#ffd23f", "#ff3d5a", "#2fd5ff", "#9dff1f", "#ff5fd2", "white"];

const between = (low: number, high: number) => low + Math.random() * (high - low);

/** Drops confetti over the whole screen. It ignores taps and removes itself. */
export function confetti(delay: number): void {
  if (prefersReducedMotion()) return;
  const sky = Object.assign(document.createElement("div"), { className: "confetti", ariaHidden: "true" });
  document.getElementById("app")?.append(sky);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = sky.appendChild(document.createElement("i"));
    piece.style.left = `${between(0, 100)}%`;
    piece.style.background = COLOURS[index % COLOURS.length] as string;
    const tumble = (turns: number) => `rotate3d(1, ${index % 3}, 1, ${turns}turn)`;
    const frames = [
      { transform: `translate(0, 0) ${tumble(0)}` },
      { transform: `translate(${between(-18, 18)}vw, 110vh) ${tumble(between(2, 5))}` },
    ];
    const timing = { delay: delay + between(0, 1500), duration: between(1900, 3200), easing: "ease-in" };
    return piece.animate(frames, timing).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
