import { useLayoutEffect, useRef } from "preact/hooks";
import type { SquadClassmate } from "../../api/schema.ts";
import { useBoard } from "../../features/board/context.ts";
import { Touchable } from "../../features/board/Touchable.tsx";
import { capital } from "../../ui/text.ts";
import { artUrl, subject, useCards } from "./data.tsx";
import { Damage, GameSymbol, Icon, Meeple, TraitToken } from "./pieces.tsx";

/** Sets `data-wide` on a seat that is much wider than high. A container query would double the cost of a tap. */
function useIsWide() {
  const seat = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver((changes) => {
      for (const { target, contentRect } of changes)
        target.toggleAttribute("data-wide", contentRect.width > contentRect.height * 1.42);
    });
    if (seat.current) observer.observe(seat.current);
    return () => observer.disconnect();
  }, []);
  return seat;
}

interface Props {
  classmate: SquadClassmate;
  at: number;
  guilty: boolean;
}

/** Only a replay with all cards up knows who is `guilty` before the unmasking. */
export function Classmate({ classmate, at, guilty }: Props) {
  const seat = useIsWide();
  const cards = useCards();
  const { choice } = useBoard();
  const { friend, bond, cleared } = classmate;
  const choosing = choice.offered("mate:").length > 0 || choice.path.some((pick) => pick.startsWith("mate:"));
  const dimmed = choosing && choice.state(classmate.pick) === "idle";
  const villain = classmate.villain || guilty;
  const card = cards(classmate.card);
  return (
    <div ref={seat} class="sq-seat" style={{ gridArea: `m${at}` }} data-at={`card:${card.id}`}>
      <Touchable
        pick={classmate.pick}
        card={subject(card.id, classmate.pick)}
        class={`sq-classmate outlined sq-${card.interest} ${cleared ? "cleared" : ""} ${villain ? "villain" : ""} ${dimmed ? "dimmed" : ""}`}
      >
        <b>
          <GameSymbol name={card.interest ?? ""} label={capital(card.interest ?? "")} /> {card.name}
        </b>
        <span class="sq-portrait">
          <img class="fill-image" src={artUrl(card.picture)} alt="" draggable={false} />
          <span class="visually-hidden">Help:</span>
          <Icon name={card.icon ?? ""} />
          {friend !== null && (
            <span class="sq-bond">
              <Meeple hero={friend} />
              <GameSymbol name={bond ?? ""} label={capital(bond ?? "")} />
            </span>
          )}
          {(cleared || villain) && (
            <span class={`tag ${villain ? "alarm" : "muted"}`}>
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
