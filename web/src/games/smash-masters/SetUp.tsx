import { useLayoutEffect } from "preact/hooks";
import type { SmashDeck } from "../../api/schema.ts";
import { useStored } from "../../api/useStored.ts";
import { PlayerCount } from "../../features/setup/PlayerCount.tsx";
import { BotLevels, SeatKind, stillOffered } from "../../features/setup/SeatKind.tsx";
import { Button } from "../../ui/Button.tsx";
import type { SetUpProps } from "../types.ts";
import { ViewableCard } from "./Card.tsx";
import { DeckOptions, DeckPicker } from "./DeckPicker.tsx";
import { useCatalogue } from "./data.tsx";
import {
  type Catalogue,
  choiceProblem,
  type DeckOption,
  useChosenDeck,
  useDeckOptions,
} from "./decks/deckStore.ts";

/** An empty deck name means any deck, dealt when the game starts. A `bot` of "human" is a friend. */
interface Settings {
  deck: string;
  rivals: { bot: string; deck: string }[];
}

const DEFAULT_RIVAL = { bot: "normal", deck: "" };

/** Gives each seat without a deck one of the least used decks. */
function dealDecks(wanted: string[], decks: SmashDeck[]): string[] {
  const dealt = [...wanted];
  for (const [seat, name] of wanted.entries()) {
    if (name) continue;
    const uses = (deck: SmashDeck) => dealt.filter((each) => each === deck.name).length;
    const leastUsed = decks.filter((deck) => uses(deck) === Math.min(...decks.map(uses)));
    dealt[seat] = (leastUsed[Math.floor(Math.random() * leastUsed.length)] as SmashDeck).name;
  }
  return dealt;
}

export function SetUp({ info, start, busy, onDeck, children }: SetUpProps) {
  const { decks, left_out = [] }: Catalogue = useCatalogue();
  const [settings, change] = useStored<Settings>("smash-masters", { deck: "", rivals: [DEFAULT_RIVAL] });
  const available = useDeckOptions();
  const resolveDeck = useChosenDeck();
  const rivals = settings.rivals.map((rival) => ({ ...rival, bot: stillOffered(rival.bot, info.bots) }));
  const optionFor = (deck: string) => available.find(({ choice }) => choice === deck);
  // The default deck stays selected even if an unfinished card excludes it, so that no other is silently dealt.
  const defaultDecks = [
    (available[0] as DeckOption).choice,
    ...left_out.flatMap(({ kind, name }) => (kind === "deck" ? name : [])),
  ];
  const chosen = settings.deck || (defaultDecks.sort()[0] as string);
  const myDeck = optionFor(chosen);
  // A deck that was picked last time may since have been deleted, or have lost a card.
  const problems = [chosen, ...rivals.map(({ bot, deck }) => (bot === "human" ? "" : deck))].map(
    (deck, seat) => {
      const why = deck && choiceProblem(available, deck);
      return why && (seat ? `Rival ${seat}: ${why}` : why);
    },
  );
  const problem = problems.find(Boolean);
  useLayoutEffect(() => onDeck({ label: myDeck?.label, problem }), [myDeck?.label, problem]);

  const changeRival = (index: number, changes: Partial<Settings["rivals"][0]>) =>
    change({ rivals: rivals.map((rival, at) => (at === index ? { ...rival, ...changes } : rival)) });

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    // Friends pick their own decks, and are never dealt a custom deck whose list the host knows.
    const friends = event.submitter?.dataset.with === "friends" && rivals.every(({ bot }) => bot !== "human");
    const wanted = rivals.map(({ bot, deck }) =>
      (friends || bot === "human") && optionFor(deck)?.own !== false ? "" : deck,
    );
    const options = { decks: dealDecks([chosen, ...wanted], decks).map(resolveDeck) };
    start({ game: info.name, seats: ["human", ...rivals.map(({ bot }) => bot)], options });
  };

  return (
    <form id="set-up" class="set-up" onSubmit={submit}>
      <section class="panel players stack">
        <PlayerCount
          info={info}
          value={rivals.length + 1}
          onChange={(count) =>
            change({ rivals: Array.from({ length: count - 1 }, (_, at) => rivals[at] ?? DEFAULT_RIVAL) })
          }
        />
        <ol>
          <li class="line">
            <b>You</b> <span>{myDeck ? `${myDeck.own ? "" : "Deck "}${myDeck.label}` : "No deck"}</span>
          </li>
          {rivals.map((rival, index) => (
            <li key={index} class="line">
              <b>Rival {index + 1}</b>
              <SeatKind
                label={`Rival ${index + 1}`}
                bots={info.bots}
                value={rival.bot}
                onChange={(bot) => changeRival(index, { bot })}
              />
              {rival.bot === "human" ? (
                <small>picks their own deck</small>
              ) : (
                <select
                  aria-label={`Rival ${index + 1}: deck`}
                  aria-invalid={Boolean(problems[index + 1])}
                  value={rival.deck}
                  onChange={(event) => changeRival(index, { deck: event.currentTarget.value })}
                >
                  {rival.deck && !optionFor(rival.deck) && <option value={rival.deck}>Choose a deck</option>}
                  <option value="">any deck</option>
                  <DeckOptions available={available} />
                </select>
              )}
            </li>
          ))}
        </ol>
        <BotLevels bots={info.bots} />
        {children}
        <Button type="submit" primary disabled={busy}>
          Deal the cards
        </Button>
      </section>

      <DeckPicker class="panel" value={chosen} onChange={(deck) => change({ deck })} />

      {myDeck && <DeckCards offer={myDeck} />}
    </form>
  );
}

function DeckCards({ offer: { own, label, choice, cards } }: { offer: DeckOption }) {
  return (
    <section class="deck-cards" aria-label={`The cards of ${own ? label : `deck ${choice}`}`}>
      <Row title={`${own ? label : `Deck ${choice}`}: Characters`} ids={cards.characters} />
      <Row title="Their Supers" ids={cards.supers} />
      <Row
        title={`Stories, with ${cards.smash} Smash and ${cards.team_up} Team-Up`}
        ids={[...cards.stories, "smash", "team-up"]}
      />
    </section>
  );
}

function Row({ title, ids }: { title: string; ids: string[] }) {
  const { cards } = useCatalogue();
  return (
    <>
      <h3>{title}</h3>
      <div class="card-grid">
        {ids.map((id) => Object.hasOwn(cards, id) && <ViewableCard key={id} id={id} />)}
      </div>
    </>
  );
}
