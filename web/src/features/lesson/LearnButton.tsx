import { startTable } from "../../api/client.ts";
import type { GameInfo } from "../../api/schema.ts";
import { myName, readStored } from "../../api/storage.ts";
import { RequestButton } from "../../ui/RequestButton.tsx";

/** Whether this browser has finished or skipped a game's guided first game. */
export const hasLearnt = (game: string) => readStored<boolean>(`learnt.${game}`) ?? false;

export function LearnButton({
  info,
  primary,
  class: classes,
}: {
  info: GameInfo;
  primary?: boolean;
  class?: string;
}) {
  if (!info.lesson) return null;
  const { minutes, seats, options } = info.lesson;
  const start = () => startTable({ game: info.name, seats, options }, myName() || "Player 1");
  return (
    <RequestButton primary={primary} class={classes} request={start}>
      Learn in {minutes} minutes
    </RequestButton>
  );
}
