import type {
  SquadCity,
  SquadCrime,
  SquadLocation,
  SquadNeighborhood,
  SquadSpace,
  SquadTask,
} from "../../api/schema.ts";
import { useBoard } from "../../features/board/context.ts";
import { CardLink } from "../../features/board/Sentence.tsx";
import { Touchable } from "../../features/board/Touchable.tsx";
import { capital } from "../../ui/text.ts";
import { Thumbnail } from "./Card.tsx";
import { Classmate } from "./Classmate.tsx";
import { artUrl, CITY_NAMES, subject, useCards, useCatalogue, useHeroes, useView } from "./data.tsx";
import { Damage, GameSymbol, Icon, Meeple, TaskNeeds } from "./pieces.tsx";

/** The board: the school in the middle, four neighborhoods round it, and Classmates on the rim. */
export function City({ city, number }: { city: SquadCity; number: number }) {
  const multiverse = useView().cities.length > 1;
  const { city: cityName } = useCatalogue();
  const cards = useCards();
  const isClosed = useIsClosed();
  const school = [...city.classes, city.study_hall];
  const closed =
    !city.finished && school.every(({ spaces }) => spaces.every((space) => isClosed(space) && !space.double));
  const name = `${multiverse ? `${CITY_NAMES[number]} ` : ""}${cityName}`;
  return (
    <section
      class={`sq-city printed sq-universe-${number}`}
      aria-label={name}
      data-scope={`city${number}`}
      style={{ "--map": `url(${artUrl("city")})` }}
    >
      <div
        class={`sq-school outlined ${closed ? "closed" : school.length > 3 && !city.finished ? "full" : ""}`}
        data-at="school"
      >
        <h3>Squad High{multiverse && ` · ${CITY_NAMES[number]}`}</h3>
        {city.foreseen.length > 0 && (
          <p class="sq-special-rule sq-foreseen">
            Still to come today:
            {city.foreseen.map((id) => (
              <span key={id}>
                {" "}
                <CardLink card={id} text={cards(id).name} />
              </span>
            ))}
          </p>
        )}
        {city.finished && multiverse ? (
          <div class="sq-rests wrap">
            <p>This city is saved. Its heroes Patrol, or take it easy:</p>
            {city.rests.map((space) => (
              <Space key={space.pick} space={space} />
            ))}
          </div>
        ) : (
          school.map((place) => <CityLocation key={place.card} place={place} usual={4} />)
        )}
      </div>
      {city.neighborhoods.map((each, at) => (
        <Neighborhood key={at} neighborhood={each} at={at} />
      ))}
      {city.classmates.map((each, at) => (
        <Classmate key={at} classmate={each} at={at} guilty={city.solution?.villain === at} />
      ))}
    </section>
  );
}

/** Whether a space is for another Time of Day, and cannot be chosen. */
function useIsClosed(): (space: SquadSpace) => boolean {
  const { choice } = useBoard();
  const now = useView().time;
  return ({ time, pick }) => time !== null && time !== now && choice.state(pick) === "idle";
}

function Space({ space, place }: { space: SquadSpace; place?: string }) {
  const { words } = useCatalogue();
  const cards = useCards();
  const closed = useIsClosed()(space);
  const where = [place && cards(place).name, space.time && capital(space.time)].filter(Boolean);
  return (
    <Touchable
      pick={space.pick}
      card={subject(place, space.icon)}
      label={where.map((words) => `${words},`).join(" ")}
      description={words[space.icon]?.meaning}
      class={`sq-space centred-stack ${closed ? "other-time" : ""}`}
    >
      <Icon name={space.icon} />
      {space.hero === null && (
        <small aria-hidden="true">{capital(space.icon.replace("wild-", "").split("-")[0] ?? "")}</small>
      )}
      {closed && <GameSymbol name={space.time ?? ""} />}
      {space.hero !== null && <span class="visually-hidden">taken by </span>}
      {space.hero !== null && <Meeple hero={space.hero} double={space.double} />}
    </Touchable>
  );
}

/** `usual` is how many spaces its part of the board is laid out for. Any more wrap onto further rows. */
function CityLocation({ place, usual }: { place: SquadLocation; usual: number }) {
  const crowded = place.spaces.length > usual;
  return (
    <div
      class={`sq-place ${place.damaged ? "damaged" : ""} ${crowded ? "crowded" : ""}`}
      data-at={`card:${place.card}`}
    >
      <Thumbnail id={place.card} />
      <div class="sq-spaces">
        {place.spaces.map((space) => (
          <Space key={space.pick} space={space} place={place.card} />
        ))}
      </div>
      {place.damaged && <Damage />}
    </div>
  );
}

function Neighborhood({ neighborhood, at }: { neighborhood: SquadNeighborhood; at: number }) {
  const card = useCards()(neighborhood.card);
  const { tear, locations, crimes } = neighborhood;
  const closed = locations.flatMap(({ spaces }) => spaces).every(useIsClosed());
  return (
    <section
      class={`sq-neighborhood outlined column ${closed ? "closed" : ""} ${locations.length > 2 ? "full" : ""} ${crimes.length > 1 ? "several-crimes" : ""}`}
      style={{ gridArea: `n${at}` }}
      aria-label={card.name}
      data-at={`card:${card.id}`}
    >
      <img class="fill-image" src={artUrl(card.picture)} alt="" />
      <header class="line">
        <h3 class="ellipsis">{card.name}</h3>
        <span class="sq-rooftops" data-term="rooftops">
          {neighborhood.rooftops.map((hero, index) => (
            <Meeple key={index} hero={hero} />
          ))}
        </span>
        {tear && (
          <Touchable
            pick={neighborhood.portal_pick}
            card={subject("", tear)}
            label={`Over ${card.name},`}
            class={`sq-rift-marker outlined centred ${tear}`}
          >
            <GameSymbol name={tear} />
            <small>{capital(tear)}</small>
          </Touchable>
        )}
        <Space space={neighborhood.patrol} place={card.id} />
      </header>
      <div class="sq-places wrap">
        {locations.map((place) => (
          <CityLocation key={place.card} place={place} usual={2} />
        ))}
      </div>
      {crimes.map((crime) => (
        <Crime key={crime.card} crime={crime} />
      ))}
    </section>
  );
}

function Crime({ crime }: { crime: SquadCrime }) {
  const card = useCards()(crime.card);
  const heroes = useHeroes();
  return (
    <div class="sq-crime outlined" data-at={`card:${card.id}`}>
      <Thumbnail id={card.id} />
      {crime.tasks.map(({ pick, open, hero, wishes }, index) => {
        const task = card.tasks?.[index] as SquadTask;
        const requests = wishes
          .map((wish) => `${heroes(wish.hero).name}: ${wish.take ? "take" : "leave"}`)
          .join(", ");
        return (
          <Touchable
            key={pick}
            pick={pick}
            card={card.id}
            label={`${card.name}${open ? "" : " (taken)"}:`}
            class={`sq-task centred-stack ${open ? "" : "done"}`}
          >
            <small>{task.name}</small>
            <TaskNeeds task={task} />
            {hero !== null && <Meeple hero={hero} />}
            {requests && <span class="tag">{requests}</span>}
          </Touchable>
        );
      })}
    </div>
  );
}
