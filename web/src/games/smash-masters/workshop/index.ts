import type { Workshop } from "../../types.ts";
import { DeckMembership } from "./DeckMembership.tsx";
import { DeckPreview } from "./DeckPreview.tsx";
import { EFFECT_KEYS, Effect } from "./Effect.tsx";
import { UnusedCards } from "./UnusedCards.tsx";
import { wording } from "./wording.ts";

export const workshop: Workshop = {
  wording,
  effects: { keys: EFFECT_KEYS, Editor: Effect },
  decks: { Preview: DeckPreview, Membership: DeckMembership, UnusedCards },
};
