import type { Table } from "../../api/schema.ts";
import { readSetting, writeSetting } from "../../api/settings.ts";
import { DropdownField } from "../../ui/Dropdown.tsx";

type Pace = Table["pace"];

const PACES: Record<Pace, string> = {
  slow: "slow: time to read",
  normal: "normal",
  brisk: "brisk",
  instant: "instant: no pauses",
};

/** The pace that the player chose last, for their next tables. */
export function preferredPace(): Pace {
  const pace = readSetting<Pace>("pace");
  return pace && Object.hasOwn(PACES, pace) ? pace : "normal";
}

export function PaceField({ value, onChange }: { value: Pace; onChange: (pace: Pace) => void }) {
  const choose = (pace: string) => {
    writeSetting("pace", pace);
    onChange(pace as Pace);
  };
  return <DropdownField label="Bots’ pace" value={value} options={Object.entries(PACES)} onChange={choose} />;
}
