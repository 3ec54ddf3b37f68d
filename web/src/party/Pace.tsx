import { recall, remember } from "../api/memory.ts";
import type { Table } from "../api/schema.ts";
import type { Party } from "../components/party.ts";

type Pace = Table["pace"];

const PACES: Record<Pace, string> = {
  slow: "slow: time to read",
  normal: "normal",
  brisk: "brisk",
  instant: "instant: no pauses",
};

function kept(key: string): Pace | undefined {
  const pace = recall<Pace>(key);
  return pace && Object.hasOwn(PACES, pace) ? pace : undefined;
}

/** The pace that this browser's player chose last, for their next tables. */
export const usualPace = () => kept("pace") ?? "normal";

export function PaceField({ value, onChange }: { value: Pace; onChange: (pace: Pace) => void }) {
  const choose = (pace: Pace) => {
    remember("pace", pace);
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

const beforeSkip = ({ place }: Party) => `skipped.${place.table.id}`;

/** As the host. It outranks a skip. */
export async function setPace(party: Party, pace: Pace): Promise<void> {
  await party.call("PATCH", "/settings", { pace }, party.host);
  remember(beforeSkip(party), undefined);
}

export function skipToTheEnd(party: Party): Promise<void> {
  remember(beforeSkip(party), party.place.table.pace);
  return party.call("PATCH", "/settings", { pace: "instant" }, party.host);
}

/** A rematch keeps the table's pace, and a skip is meant for one ending alone. */
export async function endSkip(party: Party): Promise<void> {
  const found = kept(beforeSkip(party));
  if (found) await setPace(party, found);
}
