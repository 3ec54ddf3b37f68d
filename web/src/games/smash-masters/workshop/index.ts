import "./workshop.css";
import type { Workshop } from "../../types.ts";
import { DeckMembership } from "./DeckMembership.tsx";
import { DeckPreview } from "./DeckPreview.tsx";
import { EFFECT_KEYS, Effect } from "./Effect.tsx";
import { UnusedCards } from "./UnusedCards.tsx";
import { wording } from "./wording.ts";

export const workshop: Workshop = {
  wording,
  effects: { marker: "steps", keys: EFFECT_KEYS, Editor: Effect },
  previews: { deck: DeckPreview },
  newValues(list, names) {
    const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((each) => !names.includes(each));
    return list === "deck" && letter ? { name: letter, plan: "" } : {};
  },
  CardFooter: DeckMembership,
  PackWarnings: UnusedCards,
};
