import { useRef } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import { plainText } from "../../features/board/Sentence.tsx";

// After a long absence, only this many events are read out. The rest are in the log.
const MAX_EVENTS = 40;

/** Reads new events to a screen reader. */
export function Announcer({ table }: { table: Table }) {
  const first = useRef(table.log.length).current;
  const from = Math.max(first, table.log.length - MAX_EVENTS);
  return (
    <div class="visually-hidden" role="log" aria-label="What is happening">
      {table.log.slice(from).map((event, index) => (
        <p key={from + index}>{plainText(table, event.phrases)}</p>
      ))}
    </div>
  );
}
