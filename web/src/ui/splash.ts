// Shows a major event as a full-screen comic panel. Any touch or key dismisses it.
import "./splash.css";
import { createElement, prefersReducedMotion, showAnimated } from "./motion.ts";

export interface Splash {
  title: string;
  /** A few more words. The log says the same to a screen reader. */
  line?: string;
  /** Addresses of pictures. A null between two sides is drawn as “vs”. */
  pictures?: (string | null)[];
  tone?: "gold" | "red" | "love" | "night";
}

const DURATION_MS = 2400;

/** Returns how long to wait before the next animation, in milliseconds. */
export function splash({ title, line, pictures = [], tone = "gold" }: Splash, delay = 0): number {
  const panel = createElement("div", `splash overlay ${tone}`);
  const row = createElement("div", "splash-pictures line");
  row.style.setProperty("--count", `${pictures.length}`);
  for (const [index, src] of pictures.entries()) {
    const each = src ? Object.assign(new Image(), { src }) : createElement("b", "", "vs");
    each.style.animationDelay = `${delay + 120 + index * 70}ms`;
    row.append(each);
  }
  panel.append(createElement("strong", "", title), row, createElement("p", "", line));

  const offscreen = prefersReducedMotion() ? "0" : "110vw";
  const frames = [
    { translate: `calc(-1 * ${offscreen})`, opacity: 0 },
    { translate: "0", opacity: 1, offset: 0.08 },
    { translate: "0", opacity: 1, offset: 0.92 },
    { translate: offscreen, opacity: 0 },
  ];
  showAnimated(panel, frames, { delay, duration: DURATION_MS });
  return DURATION_MS;
}
