import { startTable } from "../../api/client.ts";
import type { GameInfo } from "../../api/schema.ts";
import { myName, readStored } from "../../api/storage.ts";
import { useAttempt } from "../../ui/useAttempt.tsx";

/** Whether this browser has finished or skipped a game's guided first game. */
export const hasLearnt = (game: string) => readStored<boolean>(`learnt.${game}`) ?? false;

export function LearnButton({ info, class: classes = "button" }: { info: GameInfo; class?: string }) {
  const { attempt, busy, problem } = useAttempt();
  if (!info.lesson) return null;
  const { minutes, seats, options } = info.lesson;
  const start = () => attempt(startTable({ game: info.name, seats, options }, myName() || "Player 1"));
  return (
    <>
      <button type="button" class={classes} disabled={busy} onClick={start}>
        Learn in {minutes} minutes
      </button>
      {problem}
    </>
  );
}
