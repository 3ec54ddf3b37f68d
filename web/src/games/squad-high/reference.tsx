import type { SquadCatalogue } from "../../api/schema.ts";
import type { GameModule } from "../index.ts";
import { capital } from "./data.tsx";

export const glossary: GameModule["glossary"] = (catalogue) =>
  Object.entries((catalogue as SquadCatalogue).words).map(([key, word]) => ({ key, ...word }));

export const gallery: GameModule["gallery"] = (catalogue) => {
  const cards = Object.values((catalogue as SquadCatalogue).cards);
  return [...new Set(cards.map(({ kind }) => kind))].map((kind) => ({
    title: capital(kind),
    cards: cards.filter((card) => card.kind === kind),
  }));
};
