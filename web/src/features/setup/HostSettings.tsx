import { useAttempt } from "../../ui/useAttempt.tsx";
import { useLiveTable } from "../room/liveTable.ts";
import { TimerField } from "../room/Timer.tsx";
import { HintsField } from "./HintsField.tsx";
import { PaceField } from "./Pace.tsx";

/** What the host sets for everyone, in the lobby or in play. */
export function HostSettings() {
  const liveTable = useLiveTable();
  const { pace, timer, hints } = liveTable.seatView.table;
  const { attempt, problem } = useAttempt();
  const set = (settings: object) =>
    attempt(liveTable.call("PATCH", "/settings", settings, liveTable.hostToken));
  return (
    <>
      <PaceField value={pace} onChange={(pace) => set({ pace })} />
      <TimerField value={timer} onChange={(timer) => set({ timer })} />
      <HintsField value={hints} onChange={(hints) => set({ hints })} />
      {problem}
    </>
  );
}
