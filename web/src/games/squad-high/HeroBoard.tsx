import { useState } from "preact/hooks";
import type { SquadCard, SquadHero } from "../../api/schema.ts";
import { useBoard, useCardButton } from "../../features/board/context.ts";
import { MoveButton } from "../../features/board/Prompt.tsx";
import { Touchable } from "../../features/board/Touchable.tsx";
import { GlossaryParagraph, GlossaryText } from "../../features/reference/GlossaryText.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { PickCard, Thumbnail, ViewableCard } from "./Card.tsx";
import { SKILLS, TIMES, useCards, useCatalogue, useHeroes, useView } from "./data.tsx";
import { GameSymbol, Icon, Meeple, Tokens } from "./pieces.tsx";

/** My player board, along the bottom. */
export function MyBoard({ number }: { number: number }) {
  const hero = useHeroes()(number);
  const { fight, offer, actor, effect } = useView();
  const fighting = fight && [fight, ...fight.helpers].some((each) => each.hero === number);
  const inUse =
    fighting ||
    (actor === number && effect) ||
    (actor === number && offer.some((id) => hero.hand.includes(id)));
  const [open, setOpen] = useState(false);
  const { choice } = useBoard();
  const cards = useCards();
  const [student, power] = [cards(hero.student ?? ""), cards(hero.power ?? "")];
  const buttons = [student, power]
    .flatMap(({ abilities = [] }) => abilities)
    .filter(({ pick }) => pick).length;
  return (
    <>
      <section class={`sq-my-board box ${inUse ? "" : "folded"}`} aria-label="Your board">
        <Tracks hero={hero} number={number} isOwn />
        <div class={`sq-hero-cards ${buttons > 4 ? "many" : ""}`}>
          <AbilityButtons card={student} />
          <AbilityButtons card={power} />
        </div>
        <div
          class="sq-hand row"
          data-at="hand"
          style={{ "--count": hero.hand.length, "--half": Math.ceil(hero.hand.length / 2) }}
        >
          {hero.hand.map((id) => (
            <PickCard key={id} id={id} />
          ))}
          {!hero.hand.length && <GlossaryParagraph text="No Costumes in hand." />}
        </div>
        <div class="sq-extras">
          {["do:look", "do:ask"].map(
            (pick) =>
              choice.optionalPicks.includes(pick) && (
                <MoveButton key={pick} pick={pick} class="sq-optional-move" />
              ),
          )}
          <button type="button" class="sq-laundry" data-at="laundry" onClick={() => setOpen(true)}>
            <b>
              {" "}
              <GameSymbol name="laundry" />
              {hero.laundry.length}
            </b>
            <small>Laundry</small>
          </button>
        </div>
      </section>
      {open && (
        <Sheet title="Your board" onClose={() => setOpen(false)}>
          <FullHeroBoard number={number} />
        </Sheet>
      )}
    </>
  );
}

/** A button for each ability that the player chooses to use. A card with none has one that opens it. */
function AbilityButtons({ card }: { card: SquadCard }) {
  const { choice } = useBoard();
  const opener = useCardButton(card.id);
  const isStudent = card.kind === "student";
  const usable = card.abilities?.filter(({ pick }) => pick) ?? [];
  return (
    <div
      class={isStudent ? "sq-student" : "sq-abilities"}
      data-at={card.kind}
      style={{ "--buttons": Math.max(usable.length, 1) }}
    >
      <Thumbnail id={card.id} />
      {usable.map(({ id, name, text, cost, pick, icon }) => {
        const ready = choice.optionalPicks.includes(pick ?? "");
        return (
          <Touchable
            key={id}
            pick={pick ?? ""}
            card={card.id}
            description={card.icon ? card.text : text}
            class={ready ? "sq-ready" : ""}
            state={ready ? "quiet" : undefined}
          >
            <span class="sq-cost">
              {cost}
              <GameSymbol name={isStudent ? "mark" : "like"} label={isStudent ? "Marks" : "Likes"} />
              {icon && <Icon name={icon} />}
            </span>
            <span class="sq-ability-name">{isStudent && usable.length === 1 ? "Student ID" : name}</span>
          </Touchable>
        );
      })}
      {!usable.length && (
        <button type="button" class="touchable" {...opener}>
          {isStudent ? "Student ID" : "Power"}
        </button>
      )}
    </div>
  );
}

function Tracks({ hero, number, isOwn }: { hero: SquadHero; number: number; isOwn?: boolean }) {
  const at = (name: string) => (isOwn ? name : undefined);
  const { grades, health } = useCatalogue();
  const extraSchoolwork = hero.schoolwork.length - grades.length;
  const allowance = grades[hero.grade]?.allowance;
  return (
    <div class="sq-tracks wrap">
      <ol
        class="sq-grades"
        style={{ "--grades": grades.length }}
        data-at={at("grades")}
        aria-label={`Grade ${grades[hero.grade]?.letter}, with an Allowance of ${allowance}`}
      >
        {grades.map(({ letter, allowance: refreshed }, index) => {
          const work = hero.schoolwork[index];
          return (
            <li
              key={letter}
              class={`centred-stack ${index === hero.grade ? "now" : ""}`}
              data-term={work ? "schoolwork" : "grade"}
            >
              {work ? (
                <>
                  <Icon name={SKILLS[work] ?? ""} />
                  {index === hero.grade && (
                    <b>
                      {letter}
                      {extraSchoolwork > 0 && <small>+{extraSchoolwork}</small>}
                    </b>
                  )}
                </>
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
      <p class="sq-counts line">
        <span
          data-at={at("health")}
          data-term={hero.health ? "health" : "ko"}
          role="img"
          aria-label={`Health ${hero.health} of ${health}`}
        >
          <Tokens name="health" left={hero.health} total={health} maxIcons={5} />
        </span>
        <span data-at={at("likes")} data-term="like">
          <GameSymbol name="like" label="Likes" />
          {hero.likes}
        </span>
        <span data-at={at("marks")} data-term="mark">
          <GameSymbol name="mark" label="Marks" />
          {hero.marks}
        </span>
        {hero.stored_dice.map((face, index) => (
          <span key={index} class="sq-kept-die" data-term="kept-die">
            <GameSymbol name={face} label={`A kept ${face} die`} />
          </span>
        ))}
        {hero.lasting.length > 0 && (
          <span title={hero.lasting.map(({ text }) => text).join(" ")}>
            <GameSymbol name="special" label="Effects in force" />
            {hero.lasting.length}
          </span>
        )}
        {hero.double === "ready" && <Meeple hero={number} double />}
      </p>
      <p class="sq-tokens line" data-at={at("tokens")} data-term="token">
        {TIMES.map((time, timeIndex) => {
          const tokens = hero.tokens.slice(timeIndex * 2, timeIndex * 2 + 2);
          return (
            <span key={time} role="img" aria-label={`${time} tokens: ${tokens.join(", ")}`}>
              <GameSymbol name={time} />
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
export function FullHeroBoard({ number }: { number: number }) {
  const { table } = useBoard();
  const cards = useCards();
  const heroes = useHeroes();
  const hero = heroes(number);
  const kind = table.players[hero.seat]?.kind;
  const cubes = useView().options.group_chat ? "" : `${hero.cubes} memory cubes and `;
  const piles = {
    Hero: [hero.student, hero.power].filter((id) => id !== null),
    Hand: hero.hand,
    Laundry: hero.laundry,
  };
  return (
    <div class="sq-full-board stack">
      <Tracks hero={hero} number={number} />
      <p>
        {kind !== "human" && `A ${kind} bot. `}
        <GlossaryText
          text={`${hero.wildcard ? "The Wildcard Hero. " : ""}${cubes}${hero.relationships_left} relationship tokens left.`}
        />
        {hero.swaps_with.map((other) => ` Swaps with ${heroes(other).name} at the Leader’s next turn.`)}
      </p>
      {hero.lasting.map(({ card, text }, index) => (
        <p key={index}>
          <GameSymbol name="special" /> <b>{cards(card).name}:</b> <GlossaryText text={text} />
        </p>
      ))}
      {Object.entries(piles).map(([title, ids]) => (
        <section key={title}>
          <h3>
            <GlossaryText text={title} />
          </h3>
          <div class="card-grid">
            {ids.map((id) => (
              <ViewableCard key={id} id={id} />
            ))}
            {!ids.length && "Empty."}
          </div>
        </section>
      ))}
    </div>
  );
}
