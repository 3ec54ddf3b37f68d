import { Button } from "../../ui/Button.tsx";
import { setAlertsEnabled, useAlerts } from "./alerts.ts";

const UNAVAILABLE_REASONS = {
  blocked: "This browser blocks notifications from Capetable.",
  impossible: "This browser cannot show notifications here.",
};

export function AlertSwitch() {
  const state = useAlerts();
  if (state === "blocked" || state === "impossible")
    return <p class="hint">{UNAVAILABLE_REASONS[state]} The tab’s title says when it is your move.</p>;
  return (
    <Button onClick={() => setAlertsEnabled(state === "off")}>
      {state === "off" ? "Notify me on my turn" : "Stop notifying me"}
    </Button>
  );
}
