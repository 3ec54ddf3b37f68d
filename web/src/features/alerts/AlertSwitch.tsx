import { Button } from "../../ui/Button.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { type Obstacle, pushProblem, switchOff, switchOn, useAlerts } from "./alertState.ts";

const OBSTACLES: Record<Obstacle, string> = {
  insecure: "Browsers allow notifications only over HTTPS, which whoever runs this server can set up.",
  "needs-app":
    "For notifications on an iPhone or iPad, tap Share, then Add to Home Screen, and open that app.",
  blocked:
    "This browser blocks notifications from Capetable. You can allow them in its settings for this site.",
  impossible: "This browser cannot show notifications here.",
};

export function AlertSwitch() {
  const state = useAlerts();
  const { attempt, busy, problem } = useAttempt();
  if (state !== "off" && state !== "push" && state !== "tab") {
    return (
      <p class="hint">
        {OBSTACLES[state]} {state === "impossible" && pushProblem()} The tab’s title says when it is your
        move.
      </p>
    );
  }
  return (
    <>
      <Button disabled={busy} onClick={() => attempt(state === "off" ? switchOn() : switchOff())}>
        {state === "off" ? "Notify me on my turn" : "Stop notifying me"}
      </Button>
      {state === "tab" && <p class="hint">{pushProblem()} You are notified only while a tab is open.</p>}
      {problem}
    </>
  );
}
