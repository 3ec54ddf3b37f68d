import { DropdownField } from "../../ui/Dropdown.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { useLiveTable } from "../room/liveTable.ts";
import { TimerField } from "../room/Timer.tsx";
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
      <DropdownField
        label="Hints"
        value={hints ? "on" : "off"}
        options={Object.entries({ on: "on: others see who asks", off: "off" })}
        onChange={(value) => set({ hints: value === "on" })}
      />
      {problem}
    </>
  );
}
