import { useState } from "preact/hooks";
import type { SquadCard, SquadHero } from "../../api/schema.ts";
import { useBoard, useCardButton } from "../../features/board/context.ts";
import { MoveButton } from "../../features/board/Prompt.tsx";
import { Touchable } from "../../features/board/Touchable.tsx";
import { GlossaryParagraph, GlossaryText } from "../../features/reference/GlossaryText.tsx";
import { classNames } from "../../ui/classNames.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { Thumbnail, ViewableCard } from "./Card.tsx";
import { PickCostume } from "./Costume.tsx";
import { SKILLS, TIMES, useCards, useCatalogue, useHeroes, useView } from "./data.tsx";
import { GameSymbol, Icon, Meeple, Tokens } from "./pieces.tsx";

// On a phone, so many Costumes fit in a row with their words, and so many without.
export const ROW_WITH_WORDS = 5;
const ROW_WITHOUT_WORDS = 7;
const MOST_ROWS_WITH_WORDS = 3;

/** My player board, along the bottom. */
export function MyBoard({ number }: { number: number }) {
  const hero = useHeroes()(number);
  const [open, setOpen] = useState(false);
  const { choice } = useBoard();
  const cards = useCards();
  const count = hero.hand.length;
  const crowded = count > MOST_ROWS_WITH_WORDS * ROW_WITH_WORDS;
  const choosing = hero.hand.some((id) => choice.state(`costume:${id}`) !== "idle");
  // In a Meetup or a fight, “Ask a bot” would be taken for a call for help.
  const { meetup, fight } = useView();
  const extraPicks = meetup || fight ? ["do:look"] : ["do:look", "do:ask"];
  const rows = Math.ceil(count / (crowded ? ROW_WITHOUT_WORDS : ROW_WITH_WORDS)) || 1;
  return (
    <>
      <section class="sq-my-board box" aria-label="Your board">
        <Tracks hero={hero} number={number} isOwn />
        <AbilityButtons card={cards(hero.student ?? "")} />
        <AbilityButtons card={cards(hero.power ?? "")} />
        <div
          class={`sq-hand ${classNames({ crowded, choosing, "in-rows": rows > 1 })}`}
          data-at="hand"
          data-keep-clear
          style={{ "--count": count, "--columns": Math.ceil(count / rows) }}
        >
          {hero.hand.map((id) => (
            <PickCostume key={id} id={id} />
          ))}
          {!count && <GlossaryParagraph text="No Costumes in hand." />}
        </div>
        <div class="sq-extras">
          {extraPicks.map(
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

/** A button for each ability that the player chooses to use. The card's other abilities open the card. */
function AbilityButtons({ card }: { card: SquadCard }) {
  const { choice } = useBoard();
  const { words } = useCatalogue();
  const opener = useCardButton(card.id);
  const isStudent = card.kind === "student";
  const abilities = card.abilities ?? [];
  // A Student ID that only gives an icon is small enough to stand beside the tracks.
  const isSmall = isStudent && Boolean(card.icon) && abilities.length === 1;
  return (
    <div class={`sq-abilities sq-of-${card.kind} ${isSmall ? "small" : ""}`} data-at={card.kind}>
      <Thumbnail id={card.id} />
      {abilities.map(({ id, name, text, cost, pick, icon }) => {
        const price = (pick || cost > 0) && (
          <span class="sq-cost">
            {cost}
            <GameSymbol name={isStudent ? "mark" : "like"} label={isStudent ? "Marks" : "Likes"} />
          </span>
        );
        const face = isSmall ? (
          <span>
            <b>Student ID</b>{" "}
            <span>
              {price} → <Icon name={icon ?? ""} />
            </span>{" "}
            <span aria-hidden="true">{words[icon ?? ""]?.name}</span>
          </span>
        ) : (
          <span>
            {price} <b>{name}</b> {text}
          </span>
        );
        const ready = choice.optionalPicks.includes(pick ?? "");
        return pick ? (
          <Touchable
            key={id}
            pick={pick}
            card={card.id}
            description={isSmall ? card.text : undefined}
            class={ready ? "sq-ready" : ""}
            state={ready ? "quiet" : undefined}
          >
            {face}
          </Touchable>
        ) : (
          <button key={id} type="button" class="touchable" {...opener}>
            {face}
          </button>
        );
      })}
    </div>
  );
}

function Tracks({ hero, number, isOwn }: { hero: SquadHero; number: number; isOwn?: boolean }) {
  const at = (name: string) => (isOwn ? name : undefined);
  const { grades, health } = useCatalogue();
  const extraSchoolwork = hero.schoolwork.length - grades.length;
  const allowance = grades[hero.grade]?.allowance;
  return (
    <div class="sq-tracks wrap" style={{ "--grades": grades.length }}>
      <ol
        class="sq-grades"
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
                  <Meeple hero={number} plain />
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
        {kind !== "human" && `Played by the ${kind} bot. `}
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
