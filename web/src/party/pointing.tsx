// A mark names a thing by its `data-at`, after the `data-scope` round it if there is one.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mark } from "../api/schema.ts";
import { realName, useParty } from "../components/party.ts";

/** A thing in words, or nothing if it is not open to all. */
export type Namer = (at: string, scope?: string) => string | undefined;

const JOIN = "--";
const DOUBLE_TAP = 400;

function parts(mark: string): [at: string, scope?: string] {
  const [first = "", ...rest] = mark.split(JOIN);
  return rest.length ? [rest.join(JOIN), first] : [first];
}

export const inWords = (name: Namer, mark: string) => name(...parts(mark));

function markOf(target: Element): string | undefined {
  const thing = target.closest<HTMLElement>("[data-at]");
  const scope = thing?.closest<HTMLElement>("[data-scope]")?.dataset.scope;
  return thing ? [...(scope ? [scope] : []), thing.dataset.at].join(JOIN) : undefined;
}

function elementOf(mark: string): Element | undefined {
  const [at, scope] = parts(mark);
  const within = scope ? `[data-scope="${CSS.escape(scope)}"]` : "main";
  return [...document.querySelectorAll(`${within} [data-at="${CSS.escape(at)}"]`)].find(
    (each) => !each.closest("[inert]"),
  );
}

interface Pointing {
  /** What to tell the player while the next tap points. */
  hint?: string;
  toggle: () => void;
}

/** While it is on, no tap on the board reaches the game. */
export function usePointing(name: Namer, send: (mark: string) => void): Pointing {
  const [hint, setHint] = useState<string>();
  const now = useRef({ hint, name, send });
  now.current = { hint, name, send };

  useEffect(() => {
    let last = { target: null as EventTarget | null, time: 0 };
    const onClick = (event: MouseEvent) => {
      const target = event.target as Element;
      const echo = target === last.target && event.timeStamp - last.time < DOUBLE_TAP;
      if (!(now.current.hint || echo) || !target.closest(".playing > main") || target.closest("dialog"))
        return;
      event.stopPropagation();
      event.preventDefault();
      if (!now.current.hint) return;
      const mark = markOf(target);
      if (!mark || !inWords(now.current.name, mark))
        return setHint("Point at something that everyone can see.");
      last = { target, time: event.timeStamp };
      setHint(undefined);
      now.current.send(mark);
    };
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && setHint(undefined);
    addEventListener("click", onClick, true);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("click", onClick, true);
      removeEventListener("keydown", onKey);
    };
  }, []);
  return { hint, toggle: () => setHint(hint ? undefined : "Tap the thing that you want to point at.") };
}

/** A ring that keeps to the thing that was pointed at, for as long as that is in sight. */
export function Ring({ mark }: { mark: Mark }) {
  const { table } = useParty().place;
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The board must not slide under the finger of someone who is choosing.
    if (!table.waiting.includes(table.seat ?? -1)) elementOf(mark.at)?.scrollIntoView({ block: "nearest" });
    let frame = 0;
    const follow = () => {
      const thing = elementOf(mark.at);
      const { x, y, width, height } = thing?.getBoundingClientRect() ?? new DOMRect();
      const onTop = document.elementsFromPoint(x + width / 2, y + height / 2);
      const element = ring.current as HTMLElement;
      element.hidden = !width || !onTop.some((each) => each === thing || each === thing?.closest("button"));
      Object.assign(element.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [mark]);
  return (
    <div ref={ring} class="ring" data-mark={mark.at} aria-hidden="true">
      <span>{realName(table, mark.seat)}</span>
    </div>
  );
}
