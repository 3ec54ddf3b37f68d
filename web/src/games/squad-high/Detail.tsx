// Explains a card or a part of one: in a dialog, in the side panel, or in one line.
import { useContext } from "preact/hooks";
import type { SquadCard, SquadClassmate } from "../../api/schema.ts";
import { BoardContext } from "../../features/board/context.ts";
import { CardLink } from "../../features/board/Sentence.tsx";
import { GlossaryParagraph, GlossaryText } from "../../features/reference/GlossaryText.tsx";
import { useGlossary } from "../../features/reference/glossary.ts";
import { Sources } from "../../features/reference/Sources.tsx";
import { Definition, Definitions } from "../../features/reference/TermTooltip.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { capital } from "../../ui/text.ts";
import { Card, ViewableCard } from "./Card.tsx";
import { parseSubject, useCatalogue, useHeroes, viewOf } from "./data.tsx";
import { TraitToken, useTraitDescription } from "./pieces.tsx";

// The words that a kind of card needs, besides its icons.
const TERMS_BY_KIND: Record<string, string[]> = {
  costume: ["costume"],
  crime: ["crime", "task", "danger"],
  classmate: ["help"],
  power: ["power", "like"],
  student: ["student", "mark"],
  neighborhood: ["patrol", "rooftops"],
  trait: ["trait"],
  meetup: ["meetup"],
  villain: ["villain", "showdown"],
  scheme: ["scheme", "showdown"],
  motive: ["motive", "showdown"],
};

const iconsOn = (card: SquadCard) => [
  ...(card.symbols ?? []),
  card.second && `second-${card.second}`,
  card.interest,
  card.icon,
  ...Object.values(card.spaces ?? {}).flat(),
  ...(card.tasks ?? []).flatMap(({ suits, reward }) => [...suits, ...reward]),
];

function useSubject(subject: string) {
  const [id, part] = parseSubject(subject);
  const table = useContext(BoardContext)?.table;
  const classmates = table ? viewOf(table).cities.flatMap((city) => city.classmates) : [];
  return {
    card: useCatalogue().cards[id],
    term: useGlossary().terms.find(({ key }) => key === part),
    classmate: classmates.find(({ pick }) => pick === part),
  };
}

/** What the table knows of a Classmate. */
function ClassmateFacts({ classmate }: { classmate: SquadClassmate }) {
  const heroes = useHeroes();
  const describeTrait = useTraitDescription();
  const { friend, bond, damaged, cleared, traits } = classmate;
  return (
    <>
      {traits.map((trait) => (
        <p key={trait.type} class="sq-known-trait line">
          <span aria-hidden="true">
            <TraitToken trait={trait} />
          </span>
          {describeTrait(trait)}
        </p>
      ))}
      {friend !== null && (
        <p>
          <GlossaryText text={capital(bond ?? "")} /> of: <b>{heroes(friend).name}</b>
        </p>
      )}
      {damaged && <p>Hurt, and so gives no Help.</p>}
      <Definitions
        keys={[cleared ? "cleared" : "", traits.some(({ cubes }) => cubes.length) ? "cube" : ""]}
      />
    </>
  );
}

export function CardSummary({ card: subject }: { card: string }) {
  const { card, term } = useSubject(subject);
  return (
    <div class="card-summary">
      {card && <ViewableCard id={card.id} />}
      {term ? <Definition term={term} /> : card && <Definitions keys={iconsOn(card)} />}
    </div>
  );
}

export function Detail({ card: subject, onClose }: { card: string; onClose: () => void }) {
  const { card, term, classmate } = useSubject(subject);
  return (
    <Sheet title={card?.name ?? term?.name ?? ""} onClose={onClose}>
      {term && (
        <div class="sq-selected-term">
          <Definition term={term} />
        </div>
      )}
      {card && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
        <div class="detail centred-row" tabIndex={0}>
          <Card id={card.id} />
          <div class="stack">
            {classmate && <ClassmateFacts classmate={classmate} />}
            <p class="flavour">{card.flavour}</p>
            {(card.tasks ||
              card.special ||
              (card.abilities && !card.icon) ||
              card.kit ||
              card.kind === "meetup") && <GlossaryParagraph text={card.text} />}
            <Definitions
              keys={[...iconsOn(card), ...(TERMS_BY_KIND[card.kind] ?? [])].filter(
                (key) => key !== term?.key,
              )}
            />
            <Sources source={card.source} />
          </div>
        </div>
      )}
    </Sheet>
  );
}

/** A card or one of its icons, explained in one line. */
export function InlineCard({ card: subject }: { card: string }) {
  const { card, term } = useSubject(subject);
  return (
    <>
      {card && <CardLink card={subject} text={card.name} />}
      {card && (term ? ", " : ": ")}
      {term && (
        <>
          {term.icon} <b>{term.name}:</b>{" "}
        </>
      )}
      <GlossaryText text={term?.meaning ?? card?.text ?? ""} />
    </>
  );
}
