import { CardLink } from "../../components/Sentence.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { Sources } from "../../components/Sources.tsx";
import { Card } from "./Card.tsx";
import { useCards, useCatalogue } from "./data.tsx";

function Terms({ card }: { card: string }) {
  return (
    <>
      {useCards()(card).terms.map(({ word, meaning }) => (
        <p key={word} class="term">
          <b>{word}.</b> {meaning}
        </p>
      ))}
    </>
  );
}

export function Glance({ card }: { card: string }) {
  return (
    <div class="glanced">
      <Card id={card} />
      <Terms card={card} />
    </div>
  );
}

export function Detail({ card: id, onClose }: { card: string; onClose: () => void }) {
  const { cards } = useCatalogue();
  const card = useCards()(id);
  const partner =
    cards[card.character ?? ""] ?? Object.values(cards).find(({ character }) => character === id);
  return (
    <Sheet title={card.name} onClose={onClose}>
      <div class="detail">
        <Card id={id} />
        <div>
          <p class="flavour">{card.flavour}</p>
          <Terms card={id} />
          {partner && (
            <p>
              <b>{partner.kind === "super" ? "Super:" : "Also revives"}</b>{" "}
              <CardLink card={partner.id} text={partner.name} />
            </p>
          )}
          <Sources source={card.source} />
        </div>
      </div>
    </Sheet>
  );
}

/** A card in one line, for where there is no room to draw it. */
export function InBrief({ card: id }: { card: string }) {
  const card = useCards()(id);
  return (
    <>
      <CardLink card={id} text={card.name.replace(/!$/, "")} />
      {card.power_type ? ` (${card.power_type})` : ""}: {card.text}
    </>
  );
}
