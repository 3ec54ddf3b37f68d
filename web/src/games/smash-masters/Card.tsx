import type { SmashCard } from "../../api/schema.ts";
import { useLooking } from "../../components/context.ts";
import { art, useCards } from "./data.tsx";
import { Icon } from "./Icon.tsx";

export function typeLine(card: SmashCard, cards: (id: string) => SmashCard): string {
  if (card.character) return `Super · ${cards(card.character).name}`;
  if (card.power_type) return `${card.power_type} · ${card.passive ? "passive" : "takes a turn"}`;
  return card.kind === "story" ? "Story" : "Battle card";
}

/** All that a card says, for a screen reader. */
export const spoken = (card: SmashCard, cards: (id: string) => SmashCard) =>
  `${card.name}. ${typeLine(card, cards)}. ${card.text}`;

const size = (length: number, long: number, huge: number) =>
  length > huge ? "huge" : length > long ? "long" : "";

/** Roughly how wide a word is, in ordinary letters. */
const breadth = (word: string) => word.length + (word.match(/[mw]/gi)?.length ?? 0) / 3;

/** A card's face. It fills the width that it is given, and shows as much as fits. */
export function Card({ id, lazy }: { id: string; lazy?: boolean }) {
  const cards = useCards();
  const card = cards(id);
  const suit = card.power_type ?? card.kind;
  const letters = card.text.length + (card.power_name?.length ?? 0);
  return (
    <span class={`card ${suit}`}>
      <span class="face">
        <span
          class={`name ${size(card.name.length, 17, 32)}`}
          style={{ "--longest-word": Math.max(...card.name.split(/[ -]/).map(breadth)) }}
        >
          {card.name}
        </span>
        <span class="picture">
          <img loading={lazy ? "lazy" : undefined} src={art(card.picture)} alt="" draggable={false} />
          <span class="suit">
            <Icon name={suit} />
          </span>
        </span>
        <span class="type">{typeLine(card, cards)}</span>
        <span class={`text ${size(letters, 85, 135)}`} style={{ "--fit": Math.sqrt(170 / letters) }}>
          <span>
            {card.power_name && <b>{card.power_name.replace(/\w$/, "$&:")} </b>}
            {card.text}
          </span>
        </span>
      </span>
    </span>
  );
}

export function CardBack({ red }: { red?: boolean }) {
  return <img class="card-back" src={art(red ? "character-back" : "card-back")} alt="" draggable={false} />;
}

/** A card that is only there to be looked at. */
export function ShownCard({ id, class: classes = "", lazy }: { id: string; class?: string; lazy?: boolean }) {
  const cards = useCards();
  const look = useLooking();
  return (
    <button
      type="button"
      class={`touchable ${classes}`}
      aria-label={spoken(cards(id), cards)}
      onClick={() => look.open(id)}
      onMouseEnter={() => look.glance(id)}
    >
      <Card id={id} lazy={lazy} />
    </button>
  );
}
