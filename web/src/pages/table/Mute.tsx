import { Button } from "../../ui/Button.tsx";
import { changeSetting, useSetting } from "../../ui/settings.tsx";

/** Switches sound with one tap. */
export function Mute({ class: classes = "" }: { class?: string }) {
  const on = useSetting("sound") === "on";
  return (
    <Button class={`mute ${classes}`} onClick={() => changeSetting("sound", on ? "off" : "on")}>
      <svg viewBox="0 0 24 22" aria-hidden="true">
        <path d={`M2 8h4l5-5v16l-5-5H2z${on ? "M15 8q2 3 0 6M19 4q5 7 0 14" : "M16 8l6 6m0-6-6 6"}`} />
      </svg>
      {on ? "Mute" : "Unmute"}
    </Button>
  );
}
