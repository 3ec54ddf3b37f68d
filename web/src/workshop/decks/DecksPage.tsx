import "./decks.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { DeckGuide } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { game } from "../../games/smash-masters/index.ts";
import {
  type DeckCards,
  forgetDeck,
  keepDeck,
  newDeck,
  type OwnDeck,
  ownDecks,
  useOwnDecks,
} from "../../games/smash-masters/ownDecks.ts";
import { Looker } from "../../shell/Looker.tsx";
import { PackPicker, usePackChoice } from "../packs/PackPicker.tsx";
import { Builder } from "./Builder.tsx";
import { Checklist } from "./Checklist.tsx";
import { linkedDeck, sameCards } from "./drafts.ts";
import { BenchContext, GAME } from "./requests.ts";
import { Shelf } from "./Shelf.tsx";

/** What is on show is in the address, so that Back and a reload work: `#edit=ID`, `#checklist=A`, or the shelf. */
const place = () => new URLSearchParams(location.hash.slice(1));

export function DecksPage() {
  const pack = usePackChoice(GAME);
  const query = `game=${GAME}${pack.digest ? `&pack=${pack.digest}` : ""}`;
  const [loaded, loadError] = useLoaded(pack.loading ? undefined : query, () =>
    Promise.all([
      pack.catalogue ?? request(`/page/games/${GAME}/catalogue`),
      request<DeckGuide>(`/page/decks/guide?${query}`),
    ]),
  );
  const [at, setAt] = useState(place);
  const [news, setNews] = useState("");
  // Where the browser stores nothing, a deck lasts as long as the page.
  const [unstored, setUnstored] = useState<OwnDeck[]>([]);
  const decks = [...useOwnDecks().filter(({ id }) => unstored.every((each) => each.id !== id)), ...unstored];

  const keep = (deck: OwnDeck) => {
    const stored = keepDeck(deck);
    setUnstored((before) => [...before.filter(({ id }) => id !== deck.id), ...(stored ? [] : [deck])]);
  };
  const create = (name: string, cards: DeckCards) => {
    const deck = newDeck(name, cards);
    keep(deck);
    location.hash = `edit=${deck.id}`;
  };
  const forget = (id: string) => {
    forgetDeck(id);
    setUnstored((before) => before.filter((deck) => deck.id !== id));
    location.replace("#");
  };

  useEffect(() => {
    document.title = "Decks · Capetable";
    const arrive = () => {
      setNews("");
      try {
        const linked = linkedDeck();
        if (linked) {
          const same = ownDecks().find(
            ({ name, cards }) => name === linked.name && sameCards(cards, linked.cards),
          );
          const deck = same ?? newDeck(linked.name, linked.cards);
          keep(deck);
          history.replaceState(null, "", `#edit=${deck.id}`);
        }
      } catch (error) {
        setNews((error as Error).message);
      }
      setAt(place());
      scrollTo(0, 0);
    };
    arrive();
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);

  const deck = decks.find(({ id }) => id === at.get("edit"));
  const checklist = at.get("checklist");
  const missing =
    at.has("edit") && !deck && "That deck is not in this browser. To send one, use its Share button.";
  const unkept =
    unstored.length > 0 && "This browser will not store decks. Share or export yours before you leave.";
  const error = loadError || news || missing || unkept;
  return (
    <main class="workshop-decks" data-game={GAME}>
      <header>
        <a class="logo" href="/">
          Capetable
        </a>
        <h1>Deck builder</h1>
        {(deck || checklist !== null) && (
          <a class="button plain" href="#all">
            All decks
          </a>
        )}
      </header>
      {error && (
        <p class="banner" role="alert">
          {error}
        </p>
      )}
      {loaded && (
        <Looker game={game} catalogue={loaded[0]}>
          <BenchContext.Provider value={{ query, guide: loaded[1] }}>
            {deck ? (
              <Builder key={deck.id} deck={deck} keep={keep} create={create} forget={() => forget(deck.id)} />
            ) : checklist !== null ? (
              <Checklist name={checklist} />
            ) : (
              <Shelf decks={decks} create={create} />
            )}
          </BenchContext.Provider>
        </Looker>
      )}
      {checklist === null && (
        <section class="panel which-pack" aria-label="Pack of cards">
          <PackPicker choice={pack} />
        </section>
      )}
    </main>
  );
}
