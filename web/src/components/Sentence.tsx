import type { Phrase, Table } from "../api/schema.ts";
import { Words } from "../reference/Words.tsx";
import { nameOf, useLooking, useSeated } from "./context.ts";

function words(table: Table, phrase: Phrase, before?: Phrase): string {
  if (phrase.seat === undefined) return phrase.text;
  const midSentence = before && !before.text.endsWith(". ");
  return phrase.seat === table.seat && midSentence ? "you" : nameOf(table, phrase.seat);
}

export const plainText = (table: Table, phrases: Phrase[]) =>
  phrases.map((phrase, index) => words(table, phrase, phrases[index - 1])).join("");

/** A sentence from the server, with players' names put in and cards that open. */
export function Sentence({ phrases }: { phrases: Phrase[] }) {
  return <>{told(useSeated().table, phrases)}</>;
}

export const told = (table: Table, phrases: Phrase[]) =>
  phrases.map((phrase, index) => {
    if (phrase.card) return <CardLink card={phrase.card} text={phrase.text} />;
    if (phrase.seat === undefined) return <Words text={phrase.text} />;
    return <b>{words(table, phrase, phrases[index - 1])}</b>;
  });

export function CardLink({ card, text }: { card: string; text: string }) {
  const look = useLooking();
  // A link, since a button cannot break across lines.
  return (
    <a
      class="card-link"
      href={`#${card}`}
      aria-haspopup="dialog"
      onMouseEnter={() => look.glance(card)}
      onClick={(event) => {
        event.preventDefault();
        look.open(card);
      }}
    >
      {text}
    </a>
  );
}
