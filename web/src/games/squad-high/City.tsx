import type {
  SquadCity,
  SquadClassmate,
  SquadCrime,
  SquadNeighborhood,
  SquadPlace,
  SquadSpace,
  SquadTask,
} from "../../api/schema.ts";
import { useSeated } from "../../components/context.ts";
import { Touchable } from "../../components/Touchable.tsx";
import { Icon, Meeple, Sign, TaskNeeds, TraitToken } from "./bits.tsx";
import { Thumb } from "./Card.tsx";
import { art, CITIES, capital, subject, useCards, useCatalogue, useHeroes, useView } from "./data.tsx";

/** The board: the school in the middle, four neighborhoods round it, and Classmates on the rim. */
export function City({ city, number }: { city: SquadCity; number: number }) {
  const several = useView().cities.length > 1;
  const { city: town } = useCatalogue();
  const name = `${several ? `${CITIES[number]} ` : ""}${town}`;
  return (
    <section
      class={`sq-city sq-universe-${number}`}
      aria-label={name}
      data-scope={`city${number}`}
      style={{ "--map": `url(${art("city")})` }}
    >
      <div class="sq-school" data-at="school">
        <h3>Squad High{several && ` · ${CITIES[number]}`}</h3>
        {city.finished && several ? (
          <div class="sq-rests">
            <p>This city is saved. Its heroes Patrol, or take it easy:</p>
            {city.rests.map((space) => (
              <Space key={space.pick} space={space} />
            ))}
          </div>
        ) : (
          [...city.classes, city.study_hall].map((place) => <Place key={place.card} place={place} />)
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

function Space({ space, place }: { space: SquadSpace; place?: string }) {
  const { words } = useCatalogue();
  const cards = useCards();
  const { time } = useView();
  const { choice } = useSeated();
  const later = space.time && space.time !== time;
  const where = [place && cards(place).name, space.time && capital(space.time)].filter(Boolean);
  return (
    <Touchable
      pick={space.pick}
      card={subject(place, space.icon)}
      label={where.map((words) => `${words},`).join(" ")}
      about={words[space.icon]?.meaning}
      class={`sq-space ${later && choice.state(space.pick) === "idle" ? "later" : ""}`}
    >
      <Icon name={space.icon} />
      {space.hero === null && (
        <small aria-hidden="true">{capital(space.icon.replace("wild-", "").split("-")[0] ?? "")}</small>
      )}
      {later && <Sign name={space.time ?? ""} />}
      {space.hero !== null && <span class="unseen">taken by </span>}
      {space.hero !== null && <Meeple hero={space.hero} double={space.double} />}
    </Touchable>
  );
}

function Place({ place }: { place: SquadPlace }) {
  return (
    <div class={`sq-place ${place.damaged ? "damaged" : ""}`} data-at={`card:${place.card}`}>
      <Thumb id={place.card} />
      <div class="sq-spaces">
        {place.spaces.map((space) => (
          <Space key={space.pick} space={space} place={place.card} />
        ))}
      </div>
      {place.damaged && <Damage />}
    </div>
  );
}

const Damage = () => (
  <span class="sq-damage">
    <Sign name="damage" label="Damaged" />
  </span>
);

function Neighborhood({ neighborhood, at }: { neighborhood: SquadNeighborhood; at: number }) {
  const card = useCards()(neighborhood.card);
  const { tear } = neighborhood;
  return (
    <section
      class="sq-hood"
      style={{ gridArea: `n${at}` }}
      aria-label={card.name}
      data-at={`card:${card.id}`}
    >
      <img src={art(card.picture)} alt="" />
      <header>
        <h3>{card.name}</h3>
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
            class={`sq-tear ${tear}`}
          >
            <Sign name={tear} />
            <small>{capital(tear)}</small>
          </Touchable>
        )}
        <Space space={neighborhood.patrol} place={card.id} />
      </header>
      <div class="sq-places">
        {neighborhood.locations.map((place) => (
          <Place key={place.card} place={place} />
        ))}
      </div>
      {neighborhood.crimes.map((crime) => (
        <Crime key={crime.card} crime={crime} />
      ))}
    </section>
  );
}

function Crime({ crime }: { crime: SquadCrime }) {
  const card = useCards()(crime.card);
  const heroes = useHeroes();
  return (
    <div class="sq-crime" data-at={`card:${card.id}`}>
      <Thumb id={card.id} />
      {crime.tasks.map(({ pick, open, hero, wishes }, index) => {
        const task = card.tasks?.[index] as SquadTask;
        const asked = wishes
          .map((wish) => `${heroes(wish.hero).name}: ${wish.take ? "take" : "leave"}`)
          .join(", ");
        return (
          <Touchable
            key={pick}
            pick={pick}
            card={card.id}
            label={`${card.name}${open ? "" : " (taken)"}:`}
            class={`sq-task ${open ? "" : "done"}`}
          >
            <small>{task.name}</small>
            <TaskNeeds task={task} />
            {hero !== null && <Meeple hero={hero} />}
            {asked && <span class="tag">{asked}</span>}
          </Touchable>
        );
      })}
    </div>
  );
}

/** Only a replay with all cards up knows who is `guilty` before the unmasking. */
function Classmate({ classmate, at, guilty }: { classmate: SquadClassmate; at: number; guilty: boolean }) {
  const cards = useCards();
  const { choice } = useSeated();
  const { friend, bond, cleared } = classmate;
  const choosing = [...choice.offered("mate:"), ...choice.path].some((pick) => pick.startsWith("mate:"));
  const aside = choosing && choice.state(classmate.pick) === "idle";
  const villain = classmate.villain || guilty;
  const card = cards(classmate.card);
  return (
    <div class="sq-seat" style={{ gridArea: `m${at}` }} data-at={`card:${card.id}`}>
      <Touchable
        pick={classmate.pick}
        card={subject(card.id, classmate.pick)}
        class={`sq-mate sq-${card.interest} ${cleared ? "cleared" : ""} ${villain ? "villain" : ""} ${aside ? "aside" : ""}`}
      >
        <b>
          <Sign name={card.interest ?? ""} label={capital(card.interest ?? "")} /> {card.name}
        </b>
        <span class="sq-portrait">
          <img src={art(card.picture)} alt="" draggable={false} />
          <span class="unseen">Help:</span>
          <Icon name={card.icon ?? ""} />
          {friend !== null && (
            <span class="sq-bond">
              <Meeple hero={friend} />
              <Sign name={bond ?? ""} label={capital(bond ?? "")} />
            </span>
          )}
          {(cleared || villain) && (
            <span class={`tag ${villain ? "alarm" : "dull"}`}>
              {classmate.villain ? "Villain!" : guilty ? "Guilty" : "Cleared"}
            </span>
          )}
          {classmate.damaged && <Damage />}
        </span>
        <span class="sq-traits">
          {classmate.traits.map((trait) => (
            <TraitToken key={`${trait.type} ${trait.card}`} trait={trait} />
          ))}
        </span>
      </Touchable>
    </div>
  );
}
