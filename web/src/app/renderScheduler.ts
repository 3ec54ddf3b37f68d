// Schedules rendering. A board is slow to draw on a phone, so a tap flashes first and socket messages are batched.

import { options } from "preact";
import { isHandlingMessage } from "../api/client.ts";
import { createElement } from "../ui/motion.ts";
import { positionOver } from "../ui/overlay.ts";

// A tab that becomes hidden gets no animation frame, so a timer renders it.
const MAX_WAIT_MS = 100;

let pendingRender: (() => void) | undefined;

function redraw(): void {
  const render = pendingRender;
  pendingRender = undefined;
  render?.();
}

/** Flashes an overlay on the tapped element, so that the board need not be redrawn. */
function flash(element: Element): void {
  const highlight = createElement("div", "tap-flash overlay");
  positionOver(highlight, element.getBoundingClientRect());
  document.body.append(highlight);
  highlight
    .animate({ opacity: [1, 0] }, { duration: 300, easing: "ease-in" })
    .finished.finally(() => highlight.remove());
}

export function scheduleRendering(): void {
  let tap: Event | undefined;
  addEventListener(
    "click",
    (event) => {
      const button = (event.target as Element).closest(".playing button:not(dialog *)");
      if (!button || (event as PointerEvent).pointerType !== "touch") return;
      tap = event;
      flash(button);
    },
    true,
  );
  // Render before new input is handled, so that it never acts on a stale board.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, redraw, true);
  // Render at once after other clicks. Otherwise a pending batch would delay it, and the control could be used twice.
  addEventListener("click", (event) => event !== tap && redraw());

  options.debounceRendering = (render) => {
    pendingRender = render;
    // An event has a phase only while its listeners run.
    const tapped = tap !== undefined && tap.eventPhase !== Event.NONE;
    if (document.hidden || !(tapped || isHandlingMessage())) return queueMicrotask(redraw);
    requestAnimationFrame(tapped ? () => setTimeout(redraw) : redraw);
    setTimeout(redraw, MAX_WAIT_MS);
  };
}
