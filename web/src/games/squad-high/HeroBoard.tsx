import { useState } from "preact/hooks";
import type { SquadHero } from "../../api/schema.ts";
import { useSeated } from "../../components/context.ts";
import { Sheet } from "../../components/Sheet.tsx";
import { Touchable } from "../../components/Touchable.tsx";
import { Icon, Meeple, Sign } from "./bits.tsx";
import { PickCard, ShownCard, Thumb } from "./Card.tsx";
import { SKILLS, TIMES, useCards, useCatalogue, useHeroes, useView } from "./data.tsx";

/** My player board, along the bottom. */
export function MyBoard({ number }: { number: number }) {
  const hero = useHeroes()(number);
  const { fight, offer, actor } = useView();
  const fighting = fight && [fight, ...fight.helpers].some((each) => each.hero === number);
  const inUse = fighting || (actor === number && offer.some((id) => hero.hand.includes(id)));
  const [open, setOpen] = useState(false);
  const power = useCards()(hero.power ?? "");
  return (
    <section class={`sq-mine ${inUse ? "" : "folded"}`} aria-label="Your board">
      <div class="sq-identity" data-at="student">
        <Thumb id={hero.student ?? ""} />
        <Thumb id={power.id} />
      </div>
      <Tracks hero={hero} number={number} anchored />
      <div class="sq-abilities" data-at="power">
        {power.abilities?.map(({ id, name, text, cost }) => (
          <Touchable
            key={id}
            pick={`ability:${id}`}
            card={power.id}
            label={`${name}, ${cost} Likes: ${text}`}
          >
            <span class="sq-cost">
              {cost}
              <Sign name="like" />
            </span>
            {name}
          </Touchable>
        ))}
      </div>
      <div
        class="sq-hand"
        data-at="hand"
        style={{ "--count": hero.hand.length, "--half": Math.ceil(hero.hand.length / 2) }}
      >
        {hero.hand.map((id) => (
          <PickCard key={id} id={id} />
        ))}
        {!hero.hand.length && <p>No Costumes in hand.</p>}
      </div>
      <button type="button" class="sq-laundry" data-at="laundry" onClick={() => setOpen(true)}>
        <Sign name="laundry" />
        <b>{hero.laundry.length}</b>
        <small>Laundry</small>
      </button>
      {open && (
        <Sheet title="Your board" onClose={() => setOpen(false)}>
          <WholeBoard number={number} />
        </Sheet>
      )}
    </section>
  );
}

function Tracks({ hero, number, anchored }: { hero: SquadHero; number: number; anchored?: boolean }) {
  const at = (name: string) => (anchored ? name : undefined);
  const { grades, health } = useCatalogue();
  const allowance = grades[hero.grade]?.allowance;
  return (
    <div class="sq-tracks">
      <ol
        class="sq-grades"
        data-at={at("grades")}
        aria-label={`Grade ${grades[hero.grade]?.letter}, with an Allowance of ${allowance}`}
      >
        {grades.map(({ letter, allowance: refreshed }, index) => {
          const work = hero.schoolwork[index];
          return (
            <li key={letter} class={index === hero.grade ? "now" : ""}>
              {work ? (
                <Icon name={SKILLS[work] ?? ""} />
              ) : (
                <>
                  <b>{letter}</b>
                  {refreshed > 0 && <small title="Costumes refreshed at the End of Day">↺{refreshed}</small>}
                </>
              )}
            </li>
          );
        })}
      </ol>
      <p class="sq-counts">
        <span data-at={at("health")} role="img" aria-label={`Health ${hero.health} of ${health}`}>
          {Array.from({ length: health }, (_, index) => (
            <span key={index} class={index < hero.health ? "" : "gone"}>
              <Sign name="health" />
            </span>
          ))}
        </span>
        <span data-at={at("likes")}>
          <Sign name="like" label="Likes" />
          {hero.likes}
        </span>
        <span data-at={at("marks")}>
          <Sign name="mark" label="Marks" />
          {hero.marks}
        </span>
        {hero.stored_dice.map((face, index) => (
          <span key={index} class="sq-kept">
            <Sign name={face} label={`A kept ${face} die`} />
          </span>
        ))}
        {hero.double === "ready" && <Meeple hero={number} double />}
      </p>
      <p class="sq-tokens" data-at={at("tokens")}>
        {TIMES.map((time, hour) => {
          const tokens = hero.tokens.slice(hour * 2, hour * 2 + 2);
          return (
            <span key={time} role="img" aria-label={`${time} tokens: ${tokens.join(", ")}`}>
              <Sign name={time} />
              {tokens.map((state, index) => (
                <span key={index} class={state}>
                  <Meeple hero={number} />
                </span>
              ))}
            </span>
          );
        })}
      </p>
    </div>
  );
}

/** Any hero's board in full. Boards and hands are open to all. */
export function WholeBoard({ number }: { number: number }) {
  const { table } = useSeated();
  const heroes = useHeroes();
  const hero = heroes(number);
  const kind = table.players[hero.seat]?.kind;
  const piles = {
    Hero: [hero.student, hero.power].filter((id) => id !== null),
    Hand: hero.hand,
    Laundry: hero.laundry,
  };
  return (
    <div class="sq-whole">
      <Tracks hero={hero} number={number} />
      <p>
        {kind !== "human" && `A ${kind} bot. `}
        {hero.wildcard && "The Wildcard Hero. "}
        {hero.cubes} memory cubes and {hero.relationships_left} relationship tokens left.
        {hero.swaps_with.map((other) => ` Swaps with ${heroes(other).name} at the Leader’s next turn.`)}
      </p>
      {Object.entries(piles).map(([title, ids]) => (
        <section key={title}>
          <h3>{title}</h3>
          <div class="card-grid">
            {ids.map((id) => (
              <ShownCard key={id} id={id} />
            ))}
            {!ids.length && "Empty."}
          </div>
        </section>
      ))}
    </div>
  );
}
