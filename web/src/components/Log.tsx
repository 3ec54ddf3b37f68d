import { Fragment } from "preact";
import type { Event } from "../api/schema.ts";
import { useSeated } from "./context.ts";
import { Sentence } from "./Sentence.tsx";
import { useFollowing } from "./useFollowing.ts";

interface Props {
  /** The first event that the player missed, if any. */
  missedFrom?: number;
  weight: (event: Event) => "heading" | "minor" | "normal";
}

/** The story so far. */
export function Log({ missedFrom, weight }: Props) {
  const { log } = useSeated().table;
  const list = useFollowing([log.length, missedFrom]);

  return (
    <ol {...list} class="log" aria-label="The story so far">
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
