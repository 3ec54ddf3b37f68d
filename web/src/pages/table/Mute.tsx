import { useRef } from "preact/hooks";
import { SettingField, useSetting } from "../../ui/settings.tsx";

/** Switches sound with one tap, by working the setting's own field. */
export function Mute({ class: classes = "" }: { class?: string }) {
  const on = useSetting("sound") === "on";
  const field = useRef<HTMLSpanElement>(null);
  const flip = () => {
    const select = field.current?.querySelector("select") as HTMLSelectElement;
    select.value = on ? "off" : "on";
    select.dispatchEvent(new Event("change"));
  };
  return (
    <>
      <button type="button" class={`button plain mute ${classes}`} onClick={flip}>
        <svg viewBox="0 0 24 22" aria-hidden="true">
          <path d={`M2 8h4l5-5v16l-5-5H2z${on ? "M15 8q2 3 0 6M19 4q5 7 0 14" : "M16 8l6 6m0-6-6 6"}`} />
        </svg>
        {on ? "Mute" : "Unmute"}
      </button>
      <span ref={field} hidden>
        <SettingField name="sound" label="Sound" />
      </span>
    </>
  );
}
