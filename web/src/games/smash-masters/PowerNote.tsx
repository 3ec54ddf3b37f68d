import type { SmashSpot } from "../../api/schema.ts";
import { GlossaryParagraph } from "../../features/reference/GlossaryText.tsx";
import { statesOf } from "./CharacterStates.tsx";
import { useCards } from "./data.tsx";
import { Chip } from "./Icon.tsx";

const INACTIVE_LABELS: Record<string, string> = {
  stunned: "off: stunned",
  waking: "off: waking",
  "no-power": "switched off",
  declined: "declined",
  spent: "used",
};

/** A Character's Power in readable type, beside its card, where the table is wide enough. */
export function PowerNote({ spot }: { spot: SmashSpot }) {
  const card = useCards()(spot.card as string);
  const off = statesOf(spot).findLast((state) => state in INACTIVE_LABELS);
  const [term, words] = off
    ? [off, INACTIVE_LABELS[off]]
    : card.passive
      ? ["passive", "passive"]
      : ["power", card.free ? "takes no turn" : "takes a turn"];
  return (
    // The card's own button tells a screen reader all of this.
    <div
      class={`power-note ${off ? "off" : ""} ${card.text.length > 100 ? "long-text" : ""}`}
      aria-hidden="true"
    >
      <b>{card.power_name}</b>
      <span>
        <Chip name={card.power_type as string} />{" "}
        <small class="glossary-word" data-term={term}>
          {words}
        </small>
      </span>
      <GlossaryParagraph text={card.text} />
    </div>
  );
}
