import { useAttempt } from "../../ui/useAttempt.tsx";
import { useParty } from "../room/liveTable.ts";
import { TimerField } from "../room/Timer.tsx";
import { HintsField } from "./HintsField.tsx";
import { PaceField } from "./Pace.tsx";

/** What the host sets for everyone, in the lobby or in play. */
export function HostSettings() {
  const party = useParty();
  const { pace, timer, hints } = party.place.table;
  const { attempt, problem } = useAttempt();
  const set = (settings: object) => attempt(party.call("PATCH", "/settings", settings, party.host));
  return (
    <>
      <PaceField value={pace} onChange={(pace) => set({ pace })} />
      <TimerField value={timer} onChange={(timer) => set({ timer })} />
      <HintsField value={hints} onChange={(hints) => set({ hints })} />
      {problem}
    </>
  );
}
