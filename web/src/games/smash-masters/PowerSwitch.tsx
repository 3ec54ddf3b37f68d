import { useOptionalLiveTable } from "../../features/room/liveTable.ts";
import { Button } from "../../ui/Button.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { viewOf } from "./data.tsx";

/** Lets a player decline the passive Power of one of their own Characters, until they want it again. */
export function PowerSwitch({ card }: { card: string }) {
  const live = useOptionalLiveTable();
  const { attempt, busy, problem } = useAttempt();
  const table = live?.seatView.table;
  const own = table?.view && viewOf(table).switches.find((each) => each.card === card);
  // A lesson's script counts on its Powers.
  if (!live || !own || table.outcome || table.lesson) return null;
  return (
    <>
      <Button
        class="power-switch"
        disabled={busy}
        onClick={() => attempt(live.call("PUT", "/switches", { name: card, on: !own.on }))}
      >
        {own.on ? "Decline this Power" : "Use this Power again"}
      </Button>
      {problem}
    </>
  );
}
