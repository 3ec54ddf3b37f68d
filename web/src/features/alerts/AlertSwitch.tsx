import { Button } from "../../ui/Button.tsx";
import { switchAlerts, useAlerts } from "./alerts.ts";

const WHY_NOT = {
  blocked: "This browser blocks our notifications.",
  impossible: "This browser cannot show notifications here.",
};

export function AlertSwitch() {
  const state = useAlerts();
  if (state === "blocked" || state === "impossible")
    return <p class="hint">{WHY_NOT[state]} The tab’s title says when it is your move.</p>;
  return (
    <Button onClick={() => switchAlerts(state === "off")}>
      {state === "off" ? "Notify me on my turn" : "Stop notifying me"}
    </Button>
  );
}
