import type { Table } from "../../api/schema.ts";
import { readStored, writeStored } from "../../api/storage.ts";

type Pace = Table["pace"];

const PACES: Record<Pace, string> = {
  slow: "slow: time to read",
  normal: "normal",
  brisk: "brisk",
  instant: "instant: no pauses",
};

/** The pace that this browser's player chose last, for their next tables. */
export function preferredPace(): Pace {
  const pace = readStored<Pace>("pace");
  return pace && Object.hasOwn(PACES, pace) ? pace : "normal";
}

export function PaceField({ value, onChange }: { value: Pace; onChange: (pace: Pace) => void }) {
  const choose = (pace: Pace) => {
    writeStored("pace", pace);
    onChange(pace);
  };
  return (
    <label class="field">
      <b>Bots’ pace</b>
      <select value={value} onChange={(event) => choose(event.currentTarget.value as Pace)}>
        {Object.entries(PACES).map(([pace, words]) => (
          <option key={pace} value={pace}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
