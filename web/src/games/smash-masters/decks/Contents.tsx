import { useCardViewer } from "../../../features/board/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { artUrl, useCatalogue } from "../data.tsx";
import { Icon } from "../Icon.tsx";
import { type DeckCards, lastKnownName, type OwnDeck } from "./deckStore.ts";
import { deckSize, PILE_TITLES, PILES } from "./drafts.ts";
import { type DeckCheck, useBuilder } from "./requests.ts";

/** A one-line card, which opens its details when tapped. */
export function CardRow({ id, name = id }: { id: string; name?: string }) {
  const { cards } = useCatalogue();
  const cardViewer = useCardViewer();
  const card = Object.hasOwn(cards, id) ? cards[id] : undefined;
  if (!card) return <span class="card-row line">{name} (missing)</span>;
  return (
    <button type="button" class="card-row line" onClick={() => cardViewer.open(id)}>
      <img src={artUrl(card.picture)} alt="" />
      <b>{card.name}</b>
      {card.power_type && (
        <small>
          <Icon name={card.power_type} /> {card.power_type}
        </small>
      )}
      {card.character && <small>{cards[card.character]?.name}</small>}
    </button>
  );
}

export function DeckCheckResult({ check, toggle }: { check: DeckCheck; toggle: (id: string) => void }) {
  const { cards } = useCatalogue();
  const { verdict, error, upToDate } = check;
  const fixButton = (verb: string) => (id: string) => (
    <Button key={id} class="long-text" onClick={() => upToDate && toggle(id)}>
      {verb} {cards[id]?.name}
    </Button>
  );
  return (
    <div role="status" aria-busy={!upToDate}>
      <ul class="remarks stack">
        {error && <li class="fault">{error}</li>}
        {verdict?.problems.length === 0 && <li class="legal">✓ A legal deck</li>}
        {verdict?.problems.map((problem) => (
          <li key={problem} class="fault">
            {problem}
          </li>
        ))}
        {verdict?.tips.map(({ message, add, remove }) => (
          <li key={message} class="caution advice-tip">
            <span>
              <b>Tip:</b> {message}
            </span>
            {add.map(fixButton("Add"))}
            {remove.map(fixButton("Take out"))}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  deck: OwnDeck;
  toggle: (id: string) => void;
  change: (cards: DeckCards) => void;
}

export function Contents({ deck, toggle, change }: Props) {
  const { cards } = deck;
  const catalogue = useCatalogue();
  const { limits } = useBuilder().guide;
  const stepper = (id: string, key: "smash" | "team_up") => {
    const step = (by: number, label: string, sign: string, atLimit: boolean) => (
      <Button
        aria-label={`One ${catalogue.cards[id]?.name} ${label}`}
        aria-disabled={atLimit}
        data-repeats
        onClick={() => atLimit || change({ ...cards, [key]: cards[key] + by })}
      >
        {sign}
      </Button>
    );
    return (
      <li class="line">
        <CardRow id={id} />
        {step(-1, "fewer", "−", cards[key] <= 0)}
        <b class="copies">{cards[key]}</b>
        {step(1, "more", "+", cards[key] >= (limits[key] ?? 0))}
      </li>
    );
  };
  return (
    <>
      {PILES.map((pile) => (
        <div key={pile}>
          <h2>
            {PILE_TITLES[pile]}
            <small>
              {cards[pile].length}
              {pile === "characters" && ` of ${limits.characters}`}
            </small>
          </h2>
          <ul class="card-rows" aria-label={PILE_TITLES[pile]}>
            {cards[pile].map((id) => (
              <li key={id} class="line">
                <CardRow id={id} name={lastKnownName(deck, id)} />
                <button
                  type="button"
                  class="take-out"
                  aria-label={`Take out ${catalogue.cards[id]?.name ?? lastKnownName(deck, id)}`}
                  onClick={() => toggle(id)}
                >
                  ✕
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div>
        <h2>
          Attacks <small>{cards.smash + cards.team_up}</small>
        </h2>
        <ul class="card-rows">
          {stepper("smash", "smash")}
          {stepper("team-up", "team_up")}
        </ul>
      </div>
      <h2>
        Besides Characters
        <small>
          {deckSize(cards)} of {limits.cards}
        </small>
      </h2>
    </>
  );
}
