import type { SmashPlayer } from "../../api/schema.ts";
import { previewCard } from "../../features/board/SidePreview.tsx";
import { Card } from "./Card.tsx";
import { useCards } from "./data.tsx";

interface Props {
  player: SmashPlayer;
  title: string;
  onOpen: () => void;
}

/** A player's hand and reserves, in a replay with all cards up. They are small, so a touch opens the piles. */
export function OpenCards({ player, title, onOpen }: Props) {
  const cards = useCards();
  const rows = { Hand: player.open_hand ?? [], Reserves: player.stack.filter((card) => card !== null) };
  const held = Object.entries(rows).filter(([, ids]) => ids.length > 0);
  if (!held.length) return null;
  const descriptions = held.map(([name, ids]) => `${name}: ${ids.map((id) => cards(id).name).join(", ")}`);
  return (
    <button type="button" class="open-cards" aria-description={descriptions.join(". ")} onClick={onOpen}>
      <span class="visually-hidden">{title}: </span>
      {held.map(([name, ids]) => (
        <span key={name} class={`open-cards-${name.toLowerCase()}`} style={{ "--count": ids.length }}>
          <small>{name}</small>
          {ids.map((id, index) => (
            <span key={index} onPointerEnter={() => previewCard(id)}>
              <Card id={id} />
            </span>
          ))}
        </span>
      ))}
    </button>
  );
}
