import { useState } from "preact/hooks";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Portraits } from "../DeckPicker.tsx";
import { useCatalogue } from "../data.tsx";
import { deckProblem, type OwnDeck, titleOf } from "./deckStore.ts";
import { Import } from "./Import.tsx";
import { useBuilder } from "./requests.ts";

/** The player's decks, and the ways to start another. */
export function DeckList({ decks }: { decks: OwnDeck[] }) {
  const catalogue = useCatalogue();
  const presorted = catalogue.decks;
  const tag = (words?: string) => words && <span class="tag muted">{words}</span>;
  const { guide, create } = useBuilder();
  const { smash = 0, team_up = 0 } = guide.limits;
  const [importing, setImporting] = useState(false);
  return (
    <>
      {decks.length > 0 && (
        <section class="panel stack">
          <h2>Your decks</h2>
          <div class="decks">
            {decks.map((deck) => (
              <a key={deck.id} class="option" href={`#edit=${deck.id}`}>
                <Portraits ids={deck.cards.characters} />
                <b>{titleOf(deck)}</b>
                {tag(deckProblem(deck, catalogue).shortProblem)}
              </a>
            ))}
          </div>
          <p class="hint">They are kept in your profile, and offered at every table.</p>
        </section>
      )}
      <section class="panel stack">
        <h2>Start a deck</h2>
        <div class="row">
          <Button
            primary
            onClick={() => create("", { characters: [], supers: [], stories: [], smash, team_up })}
          >
            From scratch
          </Button>
          <Button primary onClick={() => setImporting(true)}>
            From a list
          </Button>
          <span>or from a presorted deck:</span>
        </div>
        <div class="decks">
          {presorted.map(({ name, title, plan, characters, supers, stories }) => (
            <button
              key={name}
              type="button"
              class="option"
              onClick={() => create(`${title}, my way`, { characters, supers, stories, smash, team_up })}
            >
              <Portraits ids={characters} />
              <b>
                {name}: {title}
              </b>
              <small>{plan}</small>
            </button>
          ))}
        </div>
      </section>
      <section class="panel stack">
        <h2>A mixed-up box?</h2>
        <p>Tick the cards off as you find them, to sort them back into the presorted decks.</p>
        <div class="row">
          <ButtonLink href={`#${new URLSearchParams({ checklist: presorted[0]?.name ?? "" })}`}>
            Open the checklist
          </ButtonLink>
        </div>
      </section>
      {importing && <Import onClose={() => setImporting(false)} />}
    </>
  );
}
