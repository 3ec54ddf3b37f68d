import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** A game's word or icon. Anything with its key as `data-term` explains it when touched. */
export interface Term {
  key: string;
  name: string;
  meaning: string;
  /** The exact spellings to recognise in sentences. Without any, the term is never underlined. */
  forms?: string[];
  icon?: ComponentChildren;
}

export interface Glossary {
  terms: Term[];
  /** Splits a text into plain pieces and terms. Only the first use of each term is marked. */
  split: (text: string) => [piece: string, term?: Term][];
}

/** Builds a glossary. A word inside one of the card `names`, as in "Power Gloves", is not marked as a term. */
export function glossaryOf(terms: Term[], names: string[] = []): Glossary {
  const byForm = new Map(terms.flatMap((term) => (term.forms ?? []).map((form) => [form, term] as const)));
  const namesWithTerms = names.filter((name) => name.split(" ").some((word) => byForm.has(word)));
  const forms = [...byForm.keys(), ...namesWithTerms].sort((a, b) => b.length - a.length);
  const escaped = forms.map((form) =>
    form.replace(/[^\p{L} -]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`),
  );
  // Any other word is matched whole, so that no form is found inside it.
  const pattern = new RegExp(`(${escaped.join("|") || "(?!)"})(?![\\p{L}-])|[\\p{L}-]+`, "gu");
  const split: Glossary["split"] = (text) => {
    const pieces: ReturnType<Glossary["split"]> = [];
    let end = 0;
    for (const { 1: form = "", index } of text.matchAll(pattern)) {
      const term = byForm.get(form);
      if (!term || pieces.some(([, seen]) => seen === term)) continue;
      pieces.push([text.slice(end, index)], [form, term]);
      end = index + form.length;
    }
    return [...pieces, [text.slice(end)]];
  };
  return { terms, split };
}

export const GlossaryContext = createContext(glossaryOf([]));
export const useGlossary = () => useContext(GlossaryContext);
