import { CardLink } from "../../components/Sentence.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { Card } from "./Card.tsx";
import { useCards, useCatalogue } from "./data.tsx";

const ORIGINS = {
  printed: "printed in the rulebook",
  inferred: "inferred from what is published",
  original: "our own design",
};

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
          <h3>Where it comes from</h3>
          <ul>
            {Object.entries(card.source).map(([part, origin]) => (
              <li key={part}>
                The {part}: {ORIGINS[origin]}.
              </li>
            ))}
          </ul>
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
