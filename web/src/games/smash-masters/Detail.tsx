import type { SmashCard } from "../../api/schema.ts";
import { CardLink } from "../../features/board/Sentence.tsx";
import { GlossaryText } from "../../features/reference/GlossaryText.tsx";
import { useGlossary } from "../../features/reference/glossary.ts";
import { Sources } from "../../features/reference/Sources.tsx";
import { Definition, Definitions } from "../../features/reference/TermTooltip.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Card, suitOf, textLengthClass } from "./Card.tsx";
import { CharacterStates } from "./CharacterStates.tsx";
import { useCards, useCatalogue } from "./data.tsx";
import { PowerSwitch } from "./PowerSwitch.tsx";

/** Details that do not fit on the card, and the terms that the card introduces. */
function Notes({ card }: { card: SmashCard }) {
  return (
    <>
      <CharacterStates card={card.id} />
      {textLengthClass(card) === "endless" && <p class="term">{card.text}</p>}
      {card.terms.map(({ word, meaning }) => (
        <Definition key={word} term={{ key: word, name: word, meaning }} />
      ))}
    </>
  );
}

/** The game's own words and icons that are on a card. */
function Vocabulary({ card }: { card: SmashCard }) {
  const { terms, split } = useGlossary();
  const power = card.power_type ? [card.passive ? "passive" : "power"] : [];
  const keys = [...split(card.text).map(([, term]) => term?.key), ...power, suitOf(card)];
  const isOwn = (key?: string) =>
    terms.some((term) => term.key === key && card.terms.some(({ word }) => word === term.name));
  return <Definitions keys={keys.filter((key) => !isOwn(key))} />;
}

export function CardSummary({ card }: { card: string }) {
  return (
    <div class="card-summary">
      <Card id={card} />
      <Notes card={useCards()(card)} />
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
      <div class="detail centred-row">
        <Card id={id} />
        <div class="stack">
          <p class="flavour">{card.flavour}</p>
          <Notes card={card} />
          <PowerSwitch card={id} />
          <Vocabulary card={card} />
          {partner && (
            <p>
              <b>{partner.kind === "super" ? "Its Super:" : "Its Character:"}</b>{" "}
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
export function InlineCard({ card: id }: { card: string }) {
  const card = useCards()(id);
  const kind = card.power_type ? `${card.power_type}${card.passive ? ", passive" : ""}` : KINDS[card.kind];
  return (
    <>
      <CardLink card={id} text={card.name.replace(/!$/, "")} />
      <GlossaryText text={`${kind ? ` (${kind})` : ""}: ${card.text}`} />
    </>
  );
}

const KINDS: Record<string, string> = { story: "Story", super: "Super" };
