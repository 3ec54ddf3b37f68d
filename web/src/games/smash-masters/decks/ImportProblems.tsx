// Problems that the server's verdict cannot show: cards missing from the pack, and imported lines that were not read.
import type { UnreadLine } from "../../../api/schema.ts";
import { Button } from "../../../ui/Button.tsx";
import { useCatalogue } from "../data.tsx";
import {
  counterpart,
  idsOf,
  lastName,
  missingCards,
  missingIds,
  type OwnDeck,
  withIds,
} from "./deckStore.ts";
import { idOf, withCard } from "./drafts.ts";
import { useBuilder } from "./requests.ts";

interface Props {
  deck: OwnDeck;
  keep: (deck: OwnDeck) => void;
}

export function MissingCards({ deck, keep }: Props) {
  const catalogue = useCatalogue();
  const { pack } = useBuilder();
  const missing = missingIds(deck, catalogue);
  const built = deck.pack;
  const atHand =
    built && built.key !== pack.key && (!built.key || pack.offers.some(({ key }) => key === built.key));
  const takeOut = () =>
    keep({ ...withIds(deck, (id) => (missing.includes(id) ? [] : id)), legal: undefined });
  const replacer = (id: string) => {
    const card = counterpart(deck, id, catalogue);
    if (!card || idsOf(deck.cards).includes(card.id)) return null;
    const replace = () =>
      keep({ ...withIds(deck, (each) => (each === id ? card.id : each)), legal: undefined });
    return (
      <Button key={id} class="wordy" onClick={replace}>
        Replace {lastName(deck, id)} with {card.name}
      </Button>
    );
  };
  return (
    <div role="status" class="prose">
      <ul class="remarks">
        {missingCards(deck, catalogue).map((sentence) => (
          <li key={sentence} class="fault">
            {sentence}
          </li>
        ))}
      </ul>
      {built?.key !== pack.key && (
        <p>
          {built
            ? `The deck was built with the pack “${built.name}”.`
            : "The deck was built with another pack."}
          {!atHand && " Choose or upload it at the foot of this page, if you have it."}
        </p>
      )}
      <div class="row">
        {atHand && (
          <Button primary onClick={() => pack.choose(built.key)}>
            Use that pack
          </Button>
        )}
        {missing.map(replacer)}
        <Button class="wordy" onClick={takeOut}>
          Take out what is missing
        </Button>
      </div>
    </div>
  );
}

/** Each stays until its card is added or it is dismissed. */
export function UnreadLines({ deck, keep }: Props) {
  const catalogue = useCatalogue();
  const { cards, unread = [] } = deck;
  const without = (line: UnreadLine) => ({ ...deck, unread: unread.filter((each) => each !== line) });
  const row = (line: UnreadLine, at: number) => {
    const card = catalogue.cards[idOf(line.card ?? "", catalogue)];
    const count = card?.id === "smash" ? "smash" : card?.id === "team-up" ? "team_up" : undefined;
    const more = count
      ? { ...cards, [count]: cards[count] + line.copies }
      : card && withCard(cards, card, catalogue);
    return (
      <li key={at} class="caution advice-tip">
        <span>{line.message}</span>
        {more && (
          <Button class="wordy" onClick={() => keep({ ...without(line), cards: more, legal: undefined })}>
            Add {count && `${line.copies} `}
            {card?.name}
          </Button>
        )}
        <Button onClick={() => keep(without(line))}>Dismiss</Button>
      </li>
    );
  };
  return unread.length ? (
    <ul class="remarks" aria-label="Lines of the list that were not read">
      {unread.map(row)}
    </ul>
  ) : null;
}
