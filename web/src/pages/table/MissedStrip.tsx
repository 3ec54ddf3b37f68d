import type { Event, Phrase } from "../../api/schema.ts";
import { plainText } from "../../features/board/Sentence.tsx";
import { useLiveTable } from "../../features/room/liveTable.ts";
import { Button } from "../../ui/Button.tsx";

interface Props {
  title: string;
  /** The events that the player missed, without the log's headings and minor lines. */
  events: Event[];
  onRead: () => void;
  onDismiss: () => void;
}

/** Says what happened while the player was away or skipping, with as much as fits and their own part first. */
export function MissedStrip({ title, events, onRead, onDismiss }: Props) {
  const { game, seatView } = useLiveTable();
  const { table } = seatView;
  const namesMe = (phrases: Phrase[]) => Number(phrases.some(({ seat }) => seat === table.seat));
  const sentences = game
    .useAccount(events)
    .sort((a, b) => namesMe(b) - namesMe(a))
    .map((phrases) => plainText(table, phrases));
  return (
    <div class="strip box line missed-strip" role="status">
      <p>
        <b>{title}:</b> {sentences.join(" ")}
      </p>
      <Button onClick={onRead}>Read</Button>
      <Button onClick={onDismiss}>OK</Button>
    </div>
  );
}
