import { useEffect, useRef } from "preact/hooks";
import { hiddenBeyondEdge, positionOver, visibleElements } from "../../ui/overlay.ts";

interface Props {
  /** A thing's `data-at`, or a button's `data-move`. */
  at: string;
  /** Shows a finger, for something to tap, instead of a frame, for something to look at. */
  touch?: boolean;
}

const FINGER_HEIGHT_PX = 60;
const AUTO_SCROLL_MS = 800;

/** A pointer that follows an element as the layout moves. */
export function Pointer({ at, touch }: Props) {
  const pointer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const selectors = [`.hinted[data-move="${at}"]`, `[data-move="${at}"]`, `[data-at="${at}"]`];
    // Keep the target in view only briefly, while the board may scroll by itself. Then the player may scroll freely.
    const until = performance.now() + AUTO_SCROLL_MS;
    let found = false;
    const follow = () => {
      const [target] = visibleElements(...selectors.map((selector) => `main ${selector}`));
      if (!found || performance.now() < until) target?.scrollIntoView({ block: "nearest" });
      found ||= Boolean(target);
      const element = pointer.current;
      if (!element) return;
      element.hidden = !target || Boolean(hiddenBeyondEdge(target));
      const box = target?.getBoundingClientRect() ?? new DOMRect();
      element.classList.toggle("from-above", box.bottom + FINGER_HEIGHT_PX > innerHeight);
      positionOver(element, box);
    };
    follow();
    const timer = setInterval(follow, 150);
    addEventListener("scroll", follow, true);
    return () => {
      clearInterval(timer);
      removeEventListener("scroll", follow, true);
    };
  }, [at]);
  return (
    <div
      ref={pointer}
      class={`pointer overlay ${touch ? "touch" : "look"}`}
      data-points-at={at}
      aria-hidden="true"
      hidden
    >
      {touch && (
        <svg viewBox="0 0 32 40" aria-hidden="true">
          <path d="M10 22V5a3.2 3.2 0 016.4 0v10c1-2.5 4.5-2 4.6 1 1-2 4.3-1.5 4.4 1.5 1.2-1.6 4.2-1 4.2 1.8V27c0 4-2 6-3 10H12c-1-4-6-7-9.5-14-1-3 2.5-4.5 4.5-2.5z" />
        </svg>
      )}
    </div>
  );
}
