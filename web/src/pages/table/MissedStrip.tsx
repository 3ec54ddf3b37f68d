import type { Table } from "../../api/schema.ts";
import { plainText } from "../../features/board/Sentence.tsx";
import { Button } from "../../ui/Button.tsx";

interface Props {
  table: Table;
  /** The events that the player missed, without the log's headings and minor lines. */
  events: Table["log"];
  onRead: () => void;
  onDismiss: () => void;
}

/** Says that something happened while the player was away, with as much of it as fits. */
export function MissedStrip({ table, events, onRead, onDismiss }: Props) {
  return (
    <div class="strip box line missed-strip" role="status">
      <p>
        <b>While you were away</b>
        <span class="ellipsis">{events.map(({ phrases }) => plainText(table, phrases)).join(" ")}</span>
      </p>
      <Button onClick={onRead}>Read</Button>
      <Button onClick={onDismiss}>Skip</Button>
    </div>
  );
}
