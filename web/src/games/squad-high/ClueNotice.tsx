import { useState } from "preact/hooks";
import { useBoard } from "../../features/board/context.ts";
import { Button } from "../../ui/Button.tsx";
import { actedSince, artUrl, CITY_NAMES, useCards, useView } from "./data.tsx";

/** A new Clue, or the unmasking. It stays above the prompt until it has been read, or acted on. */
export function ClueNotice() {
  const { table } = useBoard();
  const view = useView();
  const cards = useCards();
  // Count these events rather than log positions, since each seat on a shared device has a different log.
  const reveals = table.log.filter(({ kind }) => kind === "clue" || kind === "unmasked");
  const [readCount, setReadCount] = useState(reveals.length);
  const event = reveals.slice(readCount).at(-1);
  const city = view.cities[Number(event?.about.city)];
  const busy = view.fight || view.showdown || table.outcome || table.lesson;
  if (!event || !city || busy || actedSince(table, event)) return null;

  const clue = cards(String(event.about.clue));
  const villain = event.kind === "unmasked" && cards(String(event.about.classmate));
  const suspects = city.classmates.flatMap(({ card, cleared }) => (cleared ? [] : [cards(card).name]));
  const motive = cards(city.clues[2] ?? "");
  return (
    <section
      key={event.text}
      class={`sq-clue-notice printed line panel ${villain ? "unmasked" : ""}`}
      aria-label="News"
    >
      <span class="sq-villain-pictures">
        {villain && <img class="avatar" src={artUrl(villain.picture)} alt="" />}
        <img class="avatar" src={artUrl(clue.picture)} alt="" />
      </span>
      <div>
        <h3>{villain ? `${villain.name} is ${clue.name}!` : `A Clue: ${clue.name}`}</h3>
        <p>
          {view.cities.length > 1 && <b>{CITY_NAMES[Number(event.about.city)]}. </b>}
          {villain ? (
            <>
              The Motive: <b>{motive.name}</b>. Get ready: the fight comes when this Day ends.
            </>
          ) : (
            <>
              {clue.text.split(".")[0]}. Still suspected: <b>{suspects.join(", ")}</b>.
            </>
          )}
        </p>
      </div>
      <Button onClick={() => setReadCount(reveals.length)}>OK</Button>
    </section>
  );
}
