import { useState } from "preact/hooks";
import { useSeated } from "../../components/context.ts";
import { Presence, usePresenceWords } from "../../components/Presence.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { Touchable } from "../../components/Touchable.tsx";
import { Meeple, Sign } from "./bits.tsx";
import { art, CITIES, useCards, useCatalogue, useHeroes, useView } from "./data.tsx";
import { WholeBoard } from "./HeroBoard.tsx";

/** Every hero in turn order. Touching one picks it for a move, or else opens its board. */
export function Squad() {
  const { table, choice } = useSeated();
  const view = useView();
  const heroes = useHeroes();
  const cards = useCards();
  const { grades } = useCatalogue();
  const presence = usePresenceWords();
  const [opened, open] = useState<number>();

  return (
    <section class={`sq-squad ${view.heroes.length > 4 ? "crowded" : ""}`} aria-label="The squad">
      {view.heroes.map((_, number) => {
        const hero = heroes(number);
        const grade = grades[hero.grade]?.letter;
        const facts = `health ${hero.health}, grade ${grade}, ${hero.likes} Likes, ${hero.marks} Marks, ${hero.hand.length} Costumes`;
        return (
          <Touchable
            key={number}
            pick={hero.pick}
            label={`${hero.name}${view.leader === number ? ", Leader" : ""}${presence(hero.seat)}: ${facts}`}
            class={`sq-chip sq-universe-${hero.city} ${table.waiting.includes(hero.seat) ? "asked" : ""}`}
            onTap={choice.state(hero.pick) === "idle" ? () => open(number) : undefined}
          >
            <span class="sq-chip-face" data-at={`seat:${hero.seat}`}>
              <img src={art(hero.student ? cards(hero.student).picture : "")} alt="" />
              <Meeple hero={number} />
            </span>
            <b class="sq-chip-name">
              <Presence seat={hero.seat} />
              {view.leader === number && <Sign name="leader" />}
              {hero.swaps_with.length > 0 && <Sign name="portal" />}
              {hero.name}
            </b>
            <span class="sq-chip-facts">
              <span>
                {hero.health ? <Sign name="health" /> : "KO"}
                {hero.health || ""}
              </span>
              <b class={hero.grade >= grades.length - 1 ? "failing" : ""}>{grade}</b>
              <span class="sq-held">
                <Sign name="prep" />
                {hero.hand.length}
              </span>
              <span class="roomy">
                <Sign name="like" />
                {hero.likes}
              </span>
              <span class="roomy">
                <Sign name="mark" />
                {hero.marks}
              </span>
            </span>
          </Touchable>
        );
      })}
      {opened !== undefined && (
        <Sheet
          title={`${heroes(opened).name}${view.cities.length > 1 ? ` · ${CITIES[heroes(opened).city]}` : ""}`}
          onClose={() => open(undefined)}
        >
          <WholeBoard number={opened} />
        </Sheet>
      )}
    </section>
  );
}
