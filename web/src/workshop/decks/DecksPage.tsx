import "./decks.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { DeckGuide, PackInfo, SmashCatalogue, UnreadLine } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { game } from "../../games/smash-masters/index.ts";
import {
  type DeckCards,
  forgetDeck,
  inPack,
  keepDeck,
  newDeck,
  type OwnDeck,
  ownDecks,
  titleOf,
  toStore,
  useOwnDecks,
} from "../../games/smash-masters/ownDecks.ts";
import { Looker } from "../../shell/Looker.tsx";
import { PackNotice, PackPicker } from "../packs/PackPicker.tsx";
import { receive } from "../packs/requests.ts";
import { usePackChoice } from "../packs/usePackChoice.ts";
import { Builder } from "./Builder.tsx";
import { Checklist } from "./Checklist.tsx";
import { sameCards } from "./drafts.ts";
import { linkedDeck } from "./links.ts";
import { BenchContext, GAME, queryFor } from "./requests.ts";
import { Shelf } from "./Shelf.tsx";

/** What is on show is in the address, so that Back and a reload work: `#edit=ID`, `#checklist=A`, or the shelf. */
const place = () => new URLSearchParams(location.hash.slice(1));

/** A link's pack, once this browser can choose it. */
async function packOf(digest: string): Promise<{ key: string; name: string }> {
  const found = await request<PackInfo | null>(`/page/packs/${digest}`);
  if (!found) throw new Error("This server does not have the pack that this deck needs. Ask for a new link.");
  const offered = (await request<PackInfo[]>("/page/packs")).some((pack) => pack.digest === digest);
  return { key: offered ? `server:${digest}` : `mine:${await receive(digest)}`, name: found.name };
}

export function DecksPage() {
  const pack = usePackChoice(GAME);
  const [loaded, loadError] = useLoaded(
    pack.loading || pack.error ? undefined : (pack.digest ?? ""),
    async () =>
      Promise.all([
        pack.digest ? undefined : request(`/page/games/${GAME}/catalogue`),
        request<DeckGuide>(`/page/decks/guide?${await queryFor(pack)}`),
      ]),
  );
  const catalogue = (pack.catalogue ?? loaded?.[0] ?? { cards: {}, decks: [] }) as SmashCatalogue;
  const [at, setAt] = useState(place);
  const [news, setNews] = useState("");
  // Where the browser stores nothing, a deck lasts as long as the page.
  const [unstored, setUnstored] = useState<OwnDeck[]>([]);
  const kept = [...useOwnDecks().filter(({ id }) => unstored.every((each) => each.id !== id)), ...unstored];
  const decks = kept.map((deck) => inPack(deck, catalogue));

  const store = (deck: OwnDeck) => {
    const stored = keepDeck(deck);
    setUnstored((before) => [...before.filter(({ id }) => id !== deck.id), ...(stored ? [] : [deck])]);
  };
  const keep = (deck: OwnDeck) => store(toStore(deck, catalogue, { key: pack.key, name: pack.name ?? "" }));
  const add = (deck: OwnDeck) => {
    keep(deck);
    location.hash = `edit=${deck.id}`;
  };
  const create = (name: string, cards: DeckCards, unread?: UnreadLine[]) =>
    add({ ...newDeck(name, cards), unread });
  const copy = (deck: OwnDeck) => add({ ...deck, ...newDeck(`Copy of ${titleOf(deck)}`, deck.cards) });
  const forget = (id: string) => {
    forgetDeck(id);
    setUnstored((before) => before.filter((deck) => deck.id !== id));
    location.replace("#");
  };

  useEffect(() => {
    document.title = "Decks · Capetable";
    // The link stays in the address until all of it has come, so that a reload tries again.
    const openLink = async () => {
      const linked = linkedDeck();
      if (!linked) return;
      const brought = linked.pack ? await packOf(linked.pack) : undefined;
      if (brought) await pack.choose(brought.key);
      const same = ownDecks().find(
        ({ name, cards }) => name === linked.deck.name && sameCards(cards, linked.deck.cards),
      );
      if (!same) store({ ...linked.deck, pack: brought });
      history.replaceState(null, "", `#edit=${(same ?? linked.deck).id}`);
      setAt(place());
    };
    const arrive = () => {
      setNews("");
      setAt(place());
      scrollTo(0, 0);
      openLink().catch((error: Error) => setNews(error.message));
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
      {pack.key && pack.name && (
        <p class="pack-name">
          <b>Pack of cards:</b> {pack.name}
        </p>
      )}
      <PackNotice choice={pack} />
      {loaded && (
        <Looker game={game} catalogue={catalogue}>
          <BenchContext.Provider value={{ pack, guide: loaded[1] }}>
            {deck ? (
              <Builder
                key={deck.id}
                deck={deck}
                keep={keep}
                create={create}
                copy={() => copy(deck)}
                forget={() => forget(deck.id)}
              />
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
