import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Event } from "../api/schema.ts";
import { useSeated } from "./context.ts";
import { Sentence } from "./Sentence.tsx";

interface Props {
  /** The first event that the player missed, if any. */
  missedFrom?: number;
  weight: (event: Event) => "heading" | "minor" | "normal";
}

/** The story so far. It follows the newest line unless the reader has scrolled back. */
export function Log({ missedFrom, weight }: Props) {
  const { log } = useSeated().table;
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const scroll = () => following.current && list.current?.scrollTo(0, list.current.scrollHeight);
    scroll();
    // A sheet has no height until it is open, and a window may be resized.
    const watcher = new ResizeObserver(scroll);
    watcher.observe(list.current as Element);
    return () => watcher.disconnect();
  }, [log.length, missedFrom]);

  return (
    <ol
      ref={list}
      class="log"
      aria-label="The story so far"
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        following.current = scrollTop + clientHeight > scrollHeight - 40;
      }}
    >
      {log.map((event, index) => (
        <Fragment key={index}>
          {index === missedFrom && <li class="missed">While you were away</li>}
          <li class={weight(event)}>
            <Sentence phrases={event.phrases} />
          </li>
        </Fragment>
      ))}
    </ol>
  );
}
