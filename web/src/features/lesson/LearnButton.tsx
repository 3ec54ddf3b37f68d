import type { GameInfo } from "../../api/schema.ts";
import { startTable } from "../../api/seats.ts";
import { myName, readSetting } from "../../api/settings.ts";
import type { ButtonStyle } from "../../ui/Button.tsx";
import { RequestButton } from "../../ui/RequestButton.tsx";

/** Whether the player has finished or skipped a game's guided first game. */
export const hasLearnt = (game: string) => readSetting<boolean>(`learnt.${game}`) ?? false;

export function LearnButton({ info, ...style }: { info: GameInfo } & ButtonStyle) {
  if (!info.lesson) return null;
  const { minutes, seats, options } = info.lesson;
  const start = () => startTable({ game: info.name, seats, options }, myName() || "Player 1");
  return (
    <RequestButton {...style} request={start}>
      Learn in {minutes} minutes
    </RequestButton>
  );
}
