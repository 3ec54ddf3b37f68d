// Pointing at things for other players. A mark is an element's `data-at`, prefixed by its `data-scope` if it has one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mark } from "../../api/schema.ts";
import { hiddenBeyondEdge, positionOver, visibleElements } from "../../ui/overlay.ts";
import { useListener } from "../../ui/useListener.ts";
import { realName, useLiveTable } from "../room/liveTable.ts";

/** Names what is pointed at, or returns nothing if it is not public. */
export type TargetNamer = (at: string, scope?: string) => string | undefined;

const SEPARATOR = "--";

function parseMark(mark: string): [at: string, scope?: string] {
  const [first = "", ...rest] = mark.split(SEPARATOR);
  return rest.length ? [rest.join(SEPARATOR), first] : [first];
}

export const describeMark = (name: TargetNamer, mark: string) => name(...parseMark(mark));

function markOf(target: Element): string | undefined {
  const element = target.closest<HTMLElement>("[data-at]");
  const scope = element?.closest<HTMLElement>("[data-scope]")?.dataset.scope;
  return element ? [...(scope ? [scope] : []), element.dataset.at].join(SEPARATOR) : undefined;
}

function elementOf(mark: string): Element | undefined {
  const [at, scope] = parseMark(mark);
  const within = scope ? `[data-scope="${CSS.escape(scope)}"]` : "main";
  return visibleElements(`${within} [data-at="${CSS.escape(at)}"]`)[0];
}

interface Pointing {
  /** What to tell the player while the next tap points. */
  hint?: string;
  toggle: () => void;
}

/** Pointing mode. While it is on, a tap on the board points at something instead of making a move. */
export function usePointing(name: TargetNamer, send: (mark: string) => void): Pointing {
  const [hint, setHint] = useState<string>();
  const onClick = (event: MouseEvent) => {
    const target = event.target as Element;
    if (!hint || !target.closest(".playing > main") || target.closest("dialog")) return;
    event.stopPropagation();
    event.preventDefault();
    const mark = markOf(target);
    if (!mark || !describeMark(name, mark)) return setHint("Point at something that everyone can see.");
    setHint(undefined);
    send(mark);
  };
  useListener(window, "click", onClick, { capture: true });
  useListener(window, "keydown", ({ key }: KeyboardEvent) => key === "Escape" && setHint(undefined));
  return { hint, toggle: () => setHint(hint ? undefined : "Tap the thing that you want to point at.") };
}

/** Puts the ring round an element or, if that is scrolled out of sight, at the nearest edge of its container. */
function positionRing(ring: HTMLElement, element?: Element): void {
  const box = element?.getBoundingClientRect() ?? new DOMRect();
  const edge = element && hiddenBeyondEdge(element);
  ring.hidden = !box.width;
  if (edge) ring.dataset.beyond = edge.side === "top" ? "▲" : "▼";
  else delete ring.dataset.beyond;
  positionOver(ring, edge ? new DOMRect(box.x, edge.y, box.width, 0) : box);
}

/** A ring that follows the element that a player pointed at. */
export function Ring({ mark }: { mark: Mark }) {
  const { table } = useLiveTable().seatView;
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The board must not slide under the finger of someone who is choosing.
    if (!table.waiting.includes(table.seat ?? -1)) elementOf(mark.at)?.scrollIntoView({ block: "nearest" });
    let frame = 0;
    const follow = () => {
      positionRing(ring.current as HTMLElement, elementOf(mark.at));
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [mark]);
  return (
    <div ref={ring} class="pointer-ring overlay" data-mark={mark.at} aria-hidden="true">
      <span class="outlined ellipsis">{realName(table, mark.seat)}</span>
    </div>
  );
}
