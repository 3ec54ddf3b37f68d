import type { SquadCard } from "../../api/schema.ts";
import { CardLink } from "../../components/Sentence.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { Sources } from "../../components/Sources.tsx";
import { Icon } from "./bits.tsx";
import { Card } from "./Card.tsx";
import { useCards, useCatalogue } from "./data.tsx";

function Terms({ card }: { card: SquadCard }) {
  const { words } = useCatalogue();
  const used = [...(card.symbols ?? []), card.second && `second-${card.second}`, card.icon];
  const named = Object.keys(words).filter(
    (key) =>
      card.kind.match(/class$|location|hall/) &&
      card.text.includes(words[key]?.name ?? "?") &&
      !key.match(/^(second|danger)/),
  );
  return (
    <>
      {[...new Set([...used, ...named])].map(
        (key) =>
          key && (
            <p key={key} class="term">
              <Icon name={key} /> <b>{words[key]?.name}.</b> {words[key]?.meaning}
            </p>
          ),
      )}
    </>
  );
}

export function Glance({ card }: { card: string }) {
  return (
    <div class="glanced">
      <Card id={card} />
      <Terms card={useCards()(card)} />
    </div>
  );
}

export function Detail({ card: id, onClose }: { card: string; onClose: () => void }) {
  const card = useCards()(id);
  return (
    <Sheet title={card.name} onClose={onClose}>
      <div class="detail">
        <Card id={id} />
        <div>
          <p class="flavour">{card.flavour}</p>
          {card.tasks && <p>{card.text}</p>}
          {card.kit && <p>{card.kit}</p>}
          <Terms card={card} />
          <Sources source={card.source} />
        </div>
      </div>
    </Sheet>
  );
}

export function InBrief({ card: id }: { card: string }) {
  const card = useCards()(id);
  return (
    <>
      <CardLink card={id} text={card.name} />: {card.text}
    </>
  );
}
