import type { Phrase, Table } from "../api/schema.ts";
import { nameOf, useLooking, useSeated } from "./context.ts";

function words(table: Table, phrase: Phrase, index: number): string {
  if (phrase.seat === undefined) return phrase.text;
  return phrase.seat === table.seat && index > 0 ? "you" : nameOf(table, phrase.seat);
}

export const plainText = (table: Table, phrases: Phrase[]) =>
  phrases.map((phrase, index) => words(table, phrase, index)).join("");

/** A sentence from the server, with players' names put in and cards that open. */
export function Sentence({ phrases }: { phrases: Phrase[] }) {
  const { table } = useSeated();
  return (
    <>
      {phrases.map((phrase, index) => {
        if (phrase.card) return <CardLink card={phrase.card} text={phrase.text} />;
        return phrase.seat === undefined ? phrase.text : <b>{words(table, phrase, index)}</b>;
      })}
    </>
  );
}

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
