import type { DeckGain, DeckImprovement } from "../../../api/schema.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { useCatalogue } from "../data.tsx";
import { CardRow } from "./Contents.tsx";
import { type OwnDeck, titleOf } from "./deckStore.ts";
import { fromServer, idOf } from "./drafts.ts";
import { JobProgress, Rates } from "./Rates.tsx";
import { useBuilder, useTrial } from "./requests.ts";

const points = (gain: number) => `${gain < 0 ? "−" : "+"}${Math.abs(gain * 100).toFixed(1)}`;
const describeGain = ({ value, low, high }: DeckGain) =>
  `${points(value)} points (${points(low)} to ${points(high)})`;

function conclusion({ swaps, gain, confirmed, complete }: DeckImprovement): string {
  if (!swaps.length) return complete ? "No swap was found that makes this deck better." : "";
  if (!gain) return "These swaps have not been tested on fresh games.";
  if (confirmed) return `Confirmed on fresh games: ${describeGain(gain)}.`;
  return `Fresh games did not confirm the gain, so it may be luck: ${describeGain(gain)}.`;
}

export function Improve({ deck, onClose }: { deck: OwnDeck; onClose: () => void }) {
  const { save, create } = useBuilder();
  const catalogue = useCatalogue();
  const trial = useTrial<DeckImprovement>();
  const { report, running } = trial;
  const { characters, supers, stories, smash, team_up } = deck.cards;
  const supersWithoutCharacter = supers.filter(
    (id) => !characters.includes(catalogue.cards[id]?.character ?? ""),
  );
  const basics = [...(smash ? ["smash"] : []), ...(team_up ? ["team-up"] : [])];
  const pinnable = [...characters, ...supersWithoutCharacter, ...stories, ...basics];
  const pins = deck.pins.filter((id) => pinnable.includes(id));
  const pin = (id: string) =>
    save({ ...deck, pins: pins.includes(id) ? pins.filter((each) => each !== id) : [...pins, id] });

  return (
    <Sheet title="Improve this deck" onClose={onClose}>
      <div class="prose">
        <p>Bots search for up to six swaps, then test them on fresh games. It takes under a minute.</p>
        <details open={!report && !running}>
          <summary>Pin cards to keep them ({pins.length} pinned)</summary>
          <fieldset class="row pins" disabled={running} aria-label="Pinned cards">
            {pinnable.map((id) => (
              <button
                key={id}
                type="button"
                class="chip"
                aria-pressed={pins.includes(id)}
                onClick={() => pin(id)}
              >
                {pins.includes(id) && <span aria-hidden="true">✓</span>}
                {catalogue.cards[id]?.name}
              </button>
            ))}
          </fieldset>
        </details>
        <JobProgress
          trial={trial}
          activity={report?.stage === "confirming" ? "Testing on fresh games" : "Searching"}
          label={report ? "Search again" : "Find swaps"}
          onStart={() => trial.start({ task: "improve", deck: deck.cards, pins })}
        />
        {report && report.swaps.length > 0 && (
          <>
            <h3>{report.stage === "searching" ? "Best so far" : "Swaps"}</h3>
            <ul class="swaps" aria-label="Swaps">
              {report.swaps.map(({ remove, add }, at) => (
                <li key={at} class="line">
                  <CardRow id={idOf(remove, catalogue)} />
                  <span role="img" aria-label="is replaced by">
                    →
                  </span>
                  <CardRow id={idOf(add, catalogue)} />
                </li>
              ))}
            </ul>
            <p class="hint">When a Character is swapped, its Super is swapped too.</p>
          </>
        )}
        {report?.gain && report.swaps.length > 0 && (
          <Rates
            rows={[
              ["Before", report.before],
              ["After", report.after],
            ]}
          />
        )}
        <div role="status">
          {report && !running && conclusion(report) && (
            <p class={report.confirmed ? "legal" : "caution"}>{conclusion(report)}</p>
          )}
        </div>
        {report && !running && report.swaps.length > 0 && (
          <div class="row">
            <Button
              primary
              onClick={() => create(`${titleOf(deck)}, improved`, fromServer(report.deck, catalogue))}
            >
              Keep as a new deck
            </Button>
            <Button
              onClick={() => {
                save({ ...deck, cards: fromServer(report.deck, catalogue) });
                onClose();
              }}
            >
              Change this deck
            </Button>
          </div>
        )}
      </div>
    </Sheet>
  );
}
