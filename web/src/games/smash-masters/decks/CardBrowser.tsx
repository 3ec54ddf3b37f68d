import { useState } from "preact/hooks";
import type { SmashCard } from "../../../api/schema.ts";
import { Dropdown } from "../../../ui/Dropdown.tsx";
import { ViewableCard } from "../Card.tsx";
import { useCatalogue } from "../data.tsx";
import { Icon } from "../Icon.tsx";
import { useBuilder } from "./requests.ts";

const KINDS = { character: "Characters", super: "Supers", story: "Stories" };

const normalize = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’‘`]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** A searchable list of all cards, each with a button that adds it to the deck. */
export function CardBrowser({ deckIds, toggle }: { deckIds: string[]; toggle: (id: string) => void }) {
  const { cards } = useCatalogue();
  const { tags } = useBuilder().guide;
  const [query, setQuery] = useState("");
  const [kind, setKind] = useState("");
  const [type, setType] = useState("");
  const [tag, setTag] = useState("");
  const all = Object.values(cards).sort((a, b) => a.name.localeCompare(b.name));
  const types = [...new Set(all.flatMap(({ power_type }) => power_type ?? []))].sort();

  const matches = (card: SmashCard) => {
    const owner = cards[card.character ?? ""] ?? card;
    const cardTags = Object.keys(tags).filter((each) => tags[each]?.includes(card.id));
    const text = normalize(
      [card.name, card.text, card.power_name, owner.name, owner.power_type, ...cardTags].join(" "),
    );
    return (
      card.kind in KINDS &&
      (!kind || card.kind === kind) &&
      // A Story has no Power Type, but may name one.
      (!type || (owner.power_type ? owner.power_type === type : card.text.includes(type))) &&
      (!tag || cardTags.includes(tag)) &&
      normalize(query)
        .split(" ")
        .every((word) => text.includes(word))
    );
  };
  const tagOptions = ["", ...Object.keys(tags)].map((each) => [each, each || "Any effect"] as const);
  const found = all.filter(matches);
  const chip = (value: string, label: string, chosen: string, choose: (value: string) => void) => (
    <button
      key={value}
      type="button"
      class="chip"
      aria-pressed={chosen === value}
      onClick={() => choose(chosen === value ? "" : value)}
    >
      {value !== "character" && <Icon name={value} />}
      {label}
    </button>
  );

  return (
    <section class="card-side stack" aria-label="All cards">
      <search class="panel stack">
        <div class="row">
          <input
            type="search"
            aria-label="Search the cards"
            placeholder="Name or rule"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          <Dropdown label="What it does" value={tag} options={tagOptions} onChange={setTag} />
        </div>
        <div class="row">
          <fieldset class="row" aria-label="Kind of card">
            {Object.entries(KINDS).map(([value, label]) => chip(value, label, kind, setKind))}
          </fieldset>
          <fieldset class="row" aria-label="Power Type">
            {types.map((value) => chip(value, value, type, setType))}
          </fieldset>
          <span class="hint" role="status">
            {found.length || "No"} {found.length === 1 ? "card" : "cards"}
          </span>
        </div>
      </search>
      {Object.entries(KINDS).map(([value, label]) => {
        const ofKind = found.filter((card) => card.kind === value);
        return (
          ofKind.length > 0 && (
            <div key={value}>
              <h2>{label}</h2>
              <ul class="card-grid">
                {ofKind.map(({ id, name }) => {
                  const inDeck = deckIds.includes(id);
                  return (
                    <li key={id} class="stack">
                      <ViewableCard id={id} lazy class={inDeck ? "lit" : ""} />
                      <button
                        type="button"
                        class={`button ${inDeck ? "taken" : "plain"}`}
                        aria-pressed={inDeck}
                        onClick={() => toggle(id)}
                      >
                        {inDeck ? "✓ In the deck" : "Add"}
                        <span class="visually-hidden"> {name}</span>
                      </button>
                    </li>
                  );
                })}
              </ul>
            </div>
          )
        );
      })}
    </section>
  );
}
