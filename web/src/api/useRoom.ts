import { useCallback, useState } from "preact/hooks";
import { setServerTime } from "./clock.ts";
import type { Mark, Message, Room } from "./schema.ts";

/** Who is online at a table and what they have said, accumulated from the socket's room messages. */
export interface RoomState {
  online: number[];
  /** The seats that are open on another device. */
  elsewhere: number[];
  spectators: number;
  spectatorNames: string[];
  messages: Message[];
  /** The number of the last message that was already there when this page connected. */
  lastOldMessage: number;
  /** The latest thing that each player has pointed at. Each is removed after a few seconds. */
  marks: Mark[];
}

const MARK_DURATION_MS = 5000;
const MAX_MESSAGES = 500;

export function useRoom(): [RoomState | undefined, (room: Room, first: boolean) => void] {
  const [roomState, setRoomState] = useState<RoomState>();
  const onRoom = useCallback(
    (
      { online, elsewhere, spectators, spectator_names, messages, edited, marks, now }: Room,
      first: boolean,
    ) => {
      setServerTime(now);
      setRoomState((previous) => ({
        online,
        elsewhere,
        spectators,
        spectatorNames: spectator_names,
        messages: [...(first || edited || !previous ? [] : previous.messages), ...messages].slice(
          -MAX_MESSAGES,
        ),
        lastOldMessage: previous?.lastOldMessage ?? messages.at(-1)?.number ?? -1,
        marks: [...new Map([...(previous?.marks ?? []), ...marks].map((mark) => [mark.seat, mark])).values()],
      }));
      if (!marks.length) return;
      const removeMarks = (previous?: RoomState) =>
        previous && { ...previous, marks: previous.marks.filter((mark) => !marks.includes(mark)) };
      setTimeout(() => setRoomState(removeMarks), MARK_DURATION_MS);
    },
    [],
  );
  return [roomState, onRoom];
}
