import { useState } from "preact/hooks";
import type { SmashCard } from "../../../api/schema.ts";
import { ShownCard } from "../Card.tsx";
import { useCatalogue } from "../data.tsx";
import { Icon } from "../Icon.tsx";
import { useBuilder } from "./requests.ts";

const KINDS = { character: "Characters", super: "Supers", story: "Stories" };

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’‘`]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** Every card, to search and to take. */
export function CardBrowser({ held, toggle }: { held: string[]; toggle: (id: string) => void }) {
  const { cards } = useCatalogue();
  const { tags } = useBuilder().guide;
  const [words, setWords] = useState("");
  const [kind, setKind] = useState("");
  const [type, setType] = useState("");
  const [tag, setTag] = useState("");
  const all = Object.values(cards).sort((a, b) => a.name.localeCompare(b.name));
  const types = [...new Set(all.flatMap(({ power_type }) => power_type ?? []))].sort();

  const fits = (card: SmashCard) => {
    const owner = cards[card.character ?? ""] ?? card;
    const does = Object.keys(tags).filter((each) => tags[each]?.includes(card.id));
    const text = plain(
      [card.name, card.text, card.power_name, owner.name, owner.power_type, ...does].join(" "),
    );
    return (
      card.kind in KINDS &&
      (!kind || card.kind === kind) &&
      // A Story has no Power Type, but may name one.
      (!type || (owner.power_type ? owner.power_type === type : card.text.includes(type))) &&
      (!tag || does.includes(tag)) &&
      plain(words)
        .split(" ")
        .every((word) => text.includes(word))
    );
  };
  const found = all.filter(fits);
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
    <section class="card-side" aria-label="All cards">
      <search class="panel">
        <div class="row">
          <input
            type="search"
            aria-label="Search the cards"
            placeholder="Name or rule"
            value={words}
            onInput={({ currentTarget }) => setWords(currentTarget.value)}
          />
          <select
            aria-label="What it does"
            value={tag}
            onChange={({ currentTarget }) => setTag(currentTarget.value)}
          >
            <option value="">Does anything</option>
            {Object.keys(tags).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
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
        const some = found.filter((card) => card.kind === value);
        return (
          some.length > 0 && (
            <div key={value}>
              <h2>{label}</h2>
              <ul class="card-grid">
                {some.map(({ id, name }) => {
                  const taken = held.includes(id);
                  return (
                    <li key={id}>
                      <ShownCard id={id} lazy class={taken ? "lit" : ""} />
                      <button
                        type="button"
                        class={`button ${taken ? "taken" : "plain"}`}
                        aria-pressed={taken}
                        onClick={() => toggle(id)}
                      >
                        {taken ? "✓ In the deck" : "Add"}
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
