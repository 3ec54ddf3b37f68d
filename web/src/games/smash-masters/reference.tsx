import type { SmashCatalogue } from "../../api/schema.ts";
import type { GameModule } from "../index.ts";

const cardsOf = (catalogue: unknown) => Object.values((catalogue as SmashCatalogue).cards);

export const glossary: GameModule["glossary"] = (catalogue) => {
  const terms = cardsOf(catalogue).flatMap((card) => card.terms);
  return [...new Map(terms.map(({ word, meaning }) => [word, meaning]))].map(([name, meaning]) => ({
    key: name,
    name,
    meaning,
  }));
};

const SHELVES = {
  Characters: ["character"],
  Supers: ["super"],
  Stories: ["story"],
  "Battle cards": ["smash", "team-up"],
};

export const gallery: GameModule["gallery"] = (catalogue) =>
  Object.entries(SHELVES).map(([title, kinds]) => ({
    title,
    cards: cardsOf(catalogue).filter(({ kind }) => kinds.includes(kind)),
  }));
