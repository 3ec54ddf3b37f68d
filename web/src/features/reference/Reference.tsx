import { useState } from "preact/hooks";
import type { GameModule } from "../../games/types.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useCardViewer } from "../board/context.ts";
import { useGlossary } from "./glossary.ts";
import { Definition } from "./TermTooltip.tsx";

const TABS = ["How to play", "Words", "Cards"] as const;

interface Props {
  game: GameModule;
  catalogue: unknown;
  onClose: () => void;
}

const normalize = (text: string) => text.normalize("NFKD").replace(/\P{L}/gu, "").toLowerCase();

/** The rules, the words and every card, in a sheet. */
export function Reference({ game, catalogue, onClose }: Props) {
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const [search, setSearch] = useState("");
  const matches = (...texts: string[]) => texts.some((text) => normalize(text).includes(normalize(search)));
  const terms = useGlossary()
    .terms.filter(({ name, meaning }) => matches(name, meaning))
    .sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)) || a.name.localeCompare(b.name));
  const groups = game
    .gallery(catalogue)
    .map(({ title, cards }) => ({
      title,
      cards: cards.filter(({ name, text }) => matches(name, text, title)),
    }))
    .filter(({ cards }) => cards.length);

  return (
    <Sheet title="Rules and cards" class="reference" onClose={onClose}>
      <nav class="row" aria-label="Parts of the reference">
        {TABS.map((name) => (
          <Button key={name} primary={name === tab} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </Button>
        ))}
        {tab !== "How to play" && (
          <input
            type="search"
            aria-label={`Search the ${tab.toLowerCase()}`}
            placeholder="Search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </nav>
      {tab === "How to play" && <game.HowToPlay />}
      {tab === "Words" && (
        <div class="prose">
          {terms.map((term) => (
            <Definition key={term.key} term={term} />
          ))}
          {!terms.length && <p>No word matches your search.</p>}
        </div>
      )}
      {tab === "Cards" && (
        <div class="prose">
          {groups.map(({ title, cards }, index) => (
            <CardGroup
              key={`${title} ${Boolean(search)}`}
              game={game}
              title={title}
              ids={cards.map(({ id }) => id)}
              open={index === 0 || search.length > 1}
            />
          ))}
          {!groups.length && <p>No card matches your search.</p>}
        </div>
      )}
    </Sheet>
  );
}

interface CardGroupProps {
  game: GameModule;
  title: string;
  ids: string[];
  open: boolean;
}

/** A collapsible group of cards. They are drawn only while it is open, since there are hundreds in all. */
function CardGroup({ game, title, ids, open }: CardGroupProps) {
  const [toggled, setToggled] = useState<boolean>();
  const cardViewer = useCardViewer();
  const shown = toggled ?? open;
  return (
    <section>
      <h3>
        <button
          type="button"
          class="card-group-title"
          aria-expanded={shown}
          onClick={() => setToggled(!shown)}
        >
          {title} ({ids.length})
        </button>
      </h3>
      <div class="card-grid">
        {shown &&
          ids.map((id) => (
            <button key={id} type="button" class="touchable" onClick={() => cardViewer.open(id)}>
              <game.Card id={id} />
            </button>
          ))}
      </div>
    </section>
  );
}
