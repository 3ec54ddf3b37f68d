import { useGlossary } from "./glossary.ts";

/** A text whose game words explain themselves when touched. */
export function GlossaryText({ text }: { text: string }) {
  return (
    <>
      {useGlossary()
        .split(text)
        .map(([piece, term]) =>
          term ? (
            <span class="glossary-word" data-term={term.key}>
              {piece}
            </span>
          ) : (
            piece
          ),
        )}
    </>
  );
}
