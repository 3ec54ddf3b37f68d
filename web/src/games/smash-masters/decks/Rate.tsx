import type { DeckRating, WinRate } from "../../../api/schema.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { useCatalogue } from "../data.tsx";
import type { OwnDeck } from "./deckStore.ts";
import { JobProgress, Rates } from "./Rates.tsx";
import { useTrial } from "./requests.ts";

const UNKNOWN: WinRate = { games: 0, wins: 0, win_rate: 0.5, low: 0, high: 1 };

export function Rate({ deck, onClose }: { deck: OwnDeck; onClose: () => void }) {
  const job = { task: "rate", deck: deck.cards };
  const trial = useTrial<DeckRating>(job);
  const { report } = trial;
  const rows = useCatalogue().decks.map(({ name, title }): [string, WinRate] => [
    `${name}: ${title}`,
    report?.by_deck[name] ?? UNKNOWN,
  ]);
  return (
    <Sheet title="Rate this deck" onClose={onClose}>
      <div class="prose">
        <p>A normal bot plays it against each presorted deck. People will get other results.</p>
        <JobProgress trial={trial} activity="Playing" label="Rate again" onStart={() => trial.start(job)} />
        <Rates rows={[...rows, ["Overall", report?.overall ?? UNKNOWN]]} />
      </div>
    </Sheet>
  );
}
