import { useState } from "preact/hooks";
import type { SmashPlayer } from "../../api/schema.ts";
import { nameOf, useBoard } from "../../features/board/context.ts";
import { GlossaryParagraph } from "../../features/reference/GlossaryText.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { CardBack, ViewableCard } from "./Card.tsx";
import { artUrl, useCards, useCatalogue, useView } from "./data.tsx";
import { OpenCards } from "./OpenCards.tsx";

interface Pile {
  key: string;
  label: string;
  note: string;
  /** Null for a card that this seat cannot see. */
  cards: (string | null)[];
  top?: string;
  red?: boolean;
}

// What is face up comes first.
const SHEET_ORDER = ["discards", "defeated", "hand", "stack", "deck"];

const hiddenCards = (count: number) => Array<null>(count).fill(null);

function pilesOf(player: SmashPlayer, ownDeck?: string[]): Pile[] {
  const { stack, defeated, discards, open_hand } = player;
  const shown = open_hand ?? [...player.shown, ...player.seen];
  const hand = [...shown, ...hiddenCards(player.hand_size - shown.length)];
  const handNote = open_hand ? "All cards are up." : "Cards that you have seen stay face up for you.";
  const borrowed = player.borrowed.length ? ` Rivals own ${player.borrowed.length} of these.` : "";
  return [
    { key: "stack", label: "Reserves", note: "The Character Stack, from the top.", cards: stack, red: true },
    {
      key: "defeated",
      label: "Defeated",
      note: "Latest first.",
      cards: defeated.toReversed(),
      top: defeated.at(-1),
    },
    ...(ownDeck
      ? []
      : [{ key: "hand", label: "Hand", note: handNote + borrowed, cards: hand, top: shown[0] }]),
    {
      key: "deck",
      label: "Deck",
      note: ownDeck ? "What you have still to draw, in no order." : "Face down.",
      cards: ownDeck ?? hiddenCards(player.deck_size),
      top: player.top[0],
    },
    {
      key: "discards",
      label: "Discards",
      note: "Latest first.",
      cards: discards.toReversed(),
      top: discards.at(-1),
    },
  ];
}

/** A player's piles, with their sizes. Together they are one button, which opens them all. */
export function Piles({ seat }: { seat: number }) {
  const { table } = useBoard();
  const view = useView();
  const cards = useCards();
  const [open, setOpen] = useState(false);
  const player = view.players[seat] as SmashPlayer;
  const piles = pilesOf(player, seat === table.seat ? view.deck : undefined);
  const title = seat === table.seat ? "Your piles" : `${nameOf(table, seat)}’s piles`;
  const presorted = useCatalogue().decks.find(({ name }) => name === player.deck);

  return (
    <>
      <button
        type="button"
        class="piles"
        aria-description={piles.map((pile) => `${pile.label} ${pile.cards.length}`).join(", ")}
        onClick={() => setOpen(true)}
      >
        <span class="visually-hidden">{title}: </span>
        {piles.map(({ key, label, cards: held, top, red }) => (
          <span key={key} class={`pile line ${key}-pile`} data-at={`${key}-of:${seat}`}>
            <span class="pile-top">
              {top ? (
                <img src={artUrl(cards(top).picture)} alt="" />
              ) : (
                held.length > 0 && <CardBack red={red} />
              )}
            </span>
            <b>{held.length}</b>
            <small>{label}</small>
          </span>
        ))}
      </button>
      {player.open_hand && <OpenCards player={player} title={title} onOpen={() => setOpen(true)} />}
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {piles
            .toSorted((a, b) => SHEET_ORDER.indexOf(a.key) - SHEET_ORDER.indexOf(b.key))
            .map((pile) => (
              <PileContents key={pile.key} title={`${pile.label} (${pile.cards.length})`} pile={pile} />
            ))}
          {player.top.length > 0 && (
            <PileContents
              title="On top of the Deck"
              pile={{ key: "top", note: "You have seen these. The first is drawn next.", cards: player.top }}
            />
          )}
          {presorted && seat !== table.seat && (
            <PileContents
              title={`What deck ${presorted.name} holds`}
              pile={{
                key: "list",
                note: "With 20 Smash and 5 Team-Up. Presorted decks are no secret.",
                cards: [...presorted.characters, ...presorted.supers, ...presorted.stories],
              }}
            />
          )}
        </Sheet>
      )}
    </>
  );
}

function PileContents({ title, pile }: { title: string; pile: Omit<Pile, "label"> }) {
  // Where there is no order to show, copies are stacked.
  const stacked = pile.key === "deck" || pile.key === "hand" || pile.cards.every((card) => !card);
  const cards = stacked ? [...new Set(pile.cards)] : pile.cards;
  return (
    <section class="pile-contents">
      <h3>{title}</h3>
      {cards.length > 0 && <GlossaryParagraph text={pile.note} />}
      <div class={`card-grid ${cards.some(Boolean) ? "" : "backs"}`}>
        {cards.map((card, index) => {
          const copies = stacked ? pile.cards.filter((each) => each === card).length : 1;
          return (
            <div key={index}>
              {card ? <ViewableCard id={card} /> : <CardBack red={pile.red} />}
              {copies > 1 && <span class="tag">× {copies}</span>}
            </div>
          );
        })}
      </div>
    </section>
  );
}
