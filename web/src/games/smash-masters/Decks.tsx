import type { Decks } from "../index.ts";
import { art, useCards, useCatalogue } from "./data.tsx";

export function DeckPicker({
  value,
  holders = () => [],
  onChange,
  class: classes = "",
}: {
  value?: string;
  holders?: (deck: string) => string[];
  onChange: (deck: string) => void;
  class?: string;
}) {
  const cards = useCards();
  return (
    <fieldset class={`decks ${classes}`}>
      <legend>Your deck</legend>
      {useCatalogue().decks.map((deck) => (
        <label key={deck.name} class="option">
          <input
            type="radio"
            name="deck"
            checked={deck.name === value}
            onChange={() => onChange(deck.name)}
          />
          <span class="portraits">
            {deck.characters.slice(0, 3).map((id) => (
              <img key={id} src={art(cards(id).picture)} alt="" />
            ))}
          </span>
          <b>
            {deck.name}: {deck.title}
          </b>
          <small>{deck.plan}</small>
          {holders(deck.name).length > 0 && (
            <span class="tag dull holders">Picked by {holders(deck.name).join(", ")}</span>
          )}
        </label>
      ))}
    </fieldset>
  );
}

export const decks: Decks = {
  of: ({ options }, seat) => (options.decks as (string | null)[] | undefined)?.[seat] ?? undefined,
  Picker: DeckPicker,
  Choice({ label, value, onChange }) {
    const { decks } = useCatalogue();
    const cards = useCards();
    const deck = decks.find(({ name }) => name === value);
    return (
      <span class="deck-choice">
        {deck && <img src={art(cards(deck.characters[0] as string).picture)} alt="" />}
        {onChange ? (
          <select
            aria-label={label}
            value={value ?? ""}
            onChange={(event) => onChange(event.currentTarget.value)}
          >
            {!deck && <option value="">Own deck</option>}
            {decks.map(({ name, title }) => (
              <option key={name} value={name}>
                {name}: {title}
              </option>
            ))}
          </select>
        ) : (
          <span>{deck ? `${deck.name}: ${deck.title}` : "Own deck"}</span>
        )}
      </span>
    );
  },
};
