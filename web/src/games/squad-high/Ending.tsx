import type { ComponentChildren } from "preact";
import { request } from "../../api/client.ts";
import type { Frame, SquadCity } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { useBoard } from "../../features/board/context.ts";
import { CardLink } from "../../features/board/Sentence.tsx";
import { artUrl, CITY_NAMES, useCards, useView, viewOf } from "./data.tsx";
import { ReportCard } from "./ReportCard.tsx";

const PAST_THE_END = 1_000_000;

/** The result, and who the villain was. No seat's view holds that, so it comes from the finished game's replay. */
export function Ending({ children }: { children: ComponentChildren }) {
  const { table } = useBoard();
  const { cities } = useView();
  const anyMasked = cities.some((city) => !culpritOf(city));
  const [last] = useLoaded(anyMasked ? table.id : undefined, () =>
    request<Frame>(`/page/tables/${table.id}/replay?seat=all&step=${PAST_THE_END}&log_from=${PAST_THE_END}`),
  );
  return (
    <div class="sq-ending stack">
      {children}
      {table.outcome?.reason === "failing grade" && <ReportCard />}
      {(last ? viewOf(last.table).cities : cities).map((city, number) => (
        <Culprit key={number} city={city} where={cities.length > 1 ? `${CITY_NAMES[number]}: ` : ""} />
      ))}
    </div>
  );
}

const culpritOf = ({ classmates, solution }: SquadCity) =>
  classmates.find(({ villain }, at) => villain || at === solution?.villain);

function Culprit({ city, where }: { city: SquadCity; where: string }) {
  const cards = useCards();
  const culprit = culpritOf(city);
  const [villain, scheme, motive] = (city.solution?.clues ?? city.clues).map(cards);
  // Reserve the space while the answer loads, so that the buttons do not move.
  if (!culprit || !villain || !scheme || !motive) return <div class="sq-culprit line" />;
  const classmate = cards(culprit.card);
  return (
    <section class="sq-culprit line panel">
      <span class="sq-villain-pictures">
        <img class="avatar" src={artUrl(classmate.picture)} alt="" />
        <img class="avatar" src={artUrl(villain.picture)} alt="" />
      </span>
      <div>
        <h3>
          {where}
          {classmate.name} was {villain.name}!
        </h3>
        <p>
          The Scheme: <CardLink card={scheme.id} text={scheme.name} />. The Motive:{" "}
          <CardLink card={motive.id} text={motive.name} />.
        </p>
      </div>
    </section>
  );
}
