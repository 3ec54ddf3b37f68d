import { useState } from "preact/hooks";
import { ButtonLink } from "../../ui/Button.tsx";
import type { Decks } from "../types.ts";
import { artUrl, useCatalogue } from "./data.tsx";
import { choiceProblem, type DeckOption, useChosenDeck, useDeckOptions } from "./decks/deckStore.ts";
import { BUILDER_URL } from "./decks/links.ts";

export function Portraits({ ids }: { ids: string[] }) {
  const { cards } = useCatalogue();
  return (
    <span class="portraits">
      {[0, 1, 2].map((at) => (
        <img key={at} src={artUrl(cards[ids[at] ?? ""]?.picture ?? "")} alt="" />
      ))}
    </span>
  );
}

interface DeckPickerProps {
  value?: string;
  chosenBy?: (deck: string) => string[];
  onChange: (deck: string) => void;
  class?: string;
}

export function DeckPicker({ value, chosenBy, onChange, class: classes = "" }: DeckPickerProps) {
  // The server never names a seat's custom deck. Keep that option listed after another deck is picked.
  const [hasHiddenDeck] = useState(value === undefined);
  const available = useDeckOptions();
  // On a phone the chosen deck may be far down the list.
  const chosen = chosenBy && available.find(({ choice }) => choice === value);
  return (
    <fieldset class={`decks ${classes}`} aria-invalid={Boolean(value && choiceProblem(available, value))}>
      <legend>Your deck{chosen && ` is ${chosen.label}`}</legend>
      {(hasHiddenDeck || value === undefined) && (
        <label class="option set-for-seat">
          <input type="radio" name="deck" checked={value === undefined} onChange={() => onChange("")} />
          <b>The deck that was brought for this seat</b>
          <small>Rivals do not see its list.</small>
        </label>
      )}
      {available.map(({ choice, label, plan, cards, shortProblem, problem }) => (
        <label key={choice} class="option">
          <input
            type="radio"
            name="deck"
            checked={choice === value}
            disabled={Boolean(shortProblem)}
            onChange={() => onChange(choice)}
          />
          <Portraits ids={cards.characters} />
          <b>{label}</b>
          <small>{problem ?? plan}</small>
          {chosenBy?.(choice).length ? (
            <span class="tag muted holders ellipsis">Picked by {chosenBy(choice).join(", ")}</span>
          ) : null}
        </label>
      ))}
      <p class="row">
        {/* In a lobby the builder opens in a new tab, and a deck made there appears in this list. */}
        <ButtonLink href={BUILDER_URL} target={chosenBy && "_blank"}>
          Build a deck
        </ButtonLink>
      </p>
    </fieldset>
  );
}

export function DeckOptions({ available }: { available: DeckOption[] }) {
  const options = (own: boolean) =>
    available
      .filter((offer) => offer.own === own)
      .map(({ choice, label, shortProblem }) => (
        <option key={choice} value={choice} disabled={Boolean(shortProblem)}>
          {shortProblem ? `${label} (${shortProblem})` : label}
        </option>
      ));
  return (
    <>
      {options(false)}
      {available.some(({ own }) => own) && <optgroup label="Your decks">{options(true)}</optgroup>}
    </>
  );
}

export const decks: Decks = {
  deckOf: ({ options }, seat) => (options.decks as (string | null)[] | undefined)?.[seat] ?? undefined,
  useChosenDeck,
  builderUrl: BUILDER_URL,
  Picker: DeckPicker,
  Choice({ label, value, onChange }) {
    const available = useDeckOptions();
    const { cards } = useCatalogue();
    // The server never names a seat's custom deck, even to that seat, so remember the choice here.
    const [picked, pick] = useState<string>();
    const offer = available.find(({ choice, own }) => (value ? choice === value : own && choice === picked));
    return (
      <span class="deck-choice line">
        {offer && (
          <img class="framed" src={artUrl(cards[offer.cards.characters[0] ?? ""]?.picture ?? "")} alt="" />
        )}
        {onChange ? (
          <select
            aria-label={label}
            value={offer?.choice ?? ""}
            onChange={({ currentTarget }) => {
              pick(currentTarget.value);
              onChange(currentTarget.value);
            }}
          >
            {!offer && <option value="">Own deck</option>}
            <DeckOptions available={available} />
          </select>
        ) : (
          <span>{offer?.label ?? "Own deck"}</span>
        )}
      </span>
    );
  },
};
