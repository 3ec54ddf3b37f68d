import { useCallback, useState } from "preact/hooks";
import { setServerTime } from "./clock.ts";
import type { Mark, Message, Room } from "./schema.ts";

/** Who is at a table and what they have said, gathered from the room's news. */
export interface Company {
  online: number[];
  /** The seats that are open on another device. */
  elsewhere: number[];
  spectators: number;
  messages: Message[];
  /** The number of the last message that was already there when this page connected. */
  oldNews: number;
  /** Each pointer's latest mark, for a few seconds. */
  marks: Mark[];
}

const MARK_LASTS = 5000;
const KEPT = 500;

export function useCompany(): [Company | undefined, (room: Room, first: boolean) => void] {
  const [company, setCompany] = useState<Company>();
  const hear = useCallback(
    ({ online, elsewhere, spectators, messages, marks, now }: Room, first: boolean) => {
      setServerTime(now);
      setCompany((was) => ({
        online,
        elsewhere,
        spectators,
        messages: [...(first || !was ? [] : was.messages), ...messages].slice(-KEPT),
        oldNews: was?.oldNews ?? messages.at(-1)?.number ?? -1,
        marks: [...new Map([...(was?.marks ?? []), ...marks].map((mark) => [mark.seat, mark])).values()],
      }));
      if (!marks.length) return;
      const fade = (was?: Company) =>
        was && { ...was, marks: was.marks.filter((mark) => !marks.includes(mark)) };
      setTimeout(() => setCompany(fade), MARK_LASTS);
    },
    [],
  );
  return [company, hear];
}
