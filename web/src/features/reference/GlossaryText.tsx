import { useGlossary } from "./glossary.ts";

/** Text in which each glossary term can be tapped for its meaning. */
export function GlossaryText({ text }: { text: string }) {
  const { split } = useGlossary();
  return split(text).map(([piece, term]) =>
    term ? (
      <span class="glossary-word" data-term={term.key}>
        {piece}
      </span>
    ) : (
      piece
    ),
  );
}

export const GlossaryParagraph = ({ text }: { text: string }) => (
  <p>
    <GlossaryText text={text} />
  </p>
);
