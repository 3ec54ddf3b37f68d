import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../api/memory.ts";

const CHANGED = "capetable-warnings";

function useWarningsOn(): boolean {
  const [on, setOn] = useState(recall<boolean>("warnings") ?? true);
  useEffect(() => {
    const follow = (event: Event) => setOn((event as CustomEvent<boolean>).detail);
    addEventListener(CHANGED, follow);
    return () => removeEventListener(CHANGED, follow);
  }, []);
  return on;
}

/** What a good friend would point out, unless the player would rather not be told. */
export function Warnings({ of }: { of: string[] }) {
  const on = useWarningsOn();
  return (
    <>
      {on &&
        [...new Set(of)].map((words) => (
          <p key={words} class="warning">
            ⚠ {words}
          </p>
        ))}
    </>
  );
}

export function WarningsSwitch() {
  const set = (on: boolean) => {
    remember("warnings", on);
    dispatchEvent(new CustomEvent(CHANGED, { detail: on }));
  };
  return (
    <label class="field">
      <b>Warn me of costly moves</b>
      <select
        value={useWarningsOn() ? "on" : "off"}
        onChange={(event) => set(event.currentTarget.value === "on")}
      >
        <option>on</option>
        <option>off</option>
      </select>
    </label>
  );
}
