// Problems that the server's verdict cannot show: cards missing from the pack, and imported lines that were not read.
import type { UnreadLine } from "../../../api/schema.ts";
import { Button } from "../../../ui/Button.tsx";
import { useCatalogue } from "../data.tsx";
import {
  cardWithSameStableId,
  idsOf,
  lastKnownName,
  mapIds,
  missingCardMessages,
  missingIds,
  type OwnDeck,
} from "./deckStore.ts";
import { idOf, withCard } from "./drafts.ts";
import { useBuilder } from "./requests.ts";

export function MissingCards({ deck }: { deck: OwnDeck }) {
  const catalogue = useCatalogue();
  const { pack, save } = useBuilder();
  const missing = missingIds(deck, catalogue);
  const originalPack = deck.pack;
  const isAvailable =
    originalPack &&
    originalPack.key !== pack.key &&
    (!originalPack.key || pack.available.some(({ key }) => key === originalPack.key));
  const removeMissing = () =>
    save({ ...mapIds(deck, (id) => (missing.includes(id) ? [] : id)), legal: undefined });
  const replaceButton = (id: string) => {
    const card = cardWithSameStableId(deck, id, catalogue);
    if (!card || idsOf(deck.cards).includes(card.id)) return null;
    const replace = () =>
      save({ ...mapIds(deck, (each) => (each === id ? card.id : each)), legal: undefined });
    return (
      <Button key={id} class="long-text" onClick={replace}>
        Replace {lastKnownName(deck, id)} with {card.name}
      </Button>
    );
  };
  return (
    <div role="status" class="prose">
      <ul class="remarks stack">
        {missingCardMessages(deck, catalogue).map((sentence) => (
          <li key={sentence} class="fault">
            {sentence}
          </li>
        ))}
      </ul>
      {originalPack?.key !== pack.key && (
        <p>
          {originalPack
            ? `The deck was built with the pack “${originalPack.name}”.`
            : "The deck was built with another pack."}
          {!isAvailable && " Choose or upload it at the foot of this page, if you have it."}
        </p>
      )}
      <div class="row">
        {isAvailable && (
          <Button primary onClick={() => pack.choose(originalPack.key)}>
            Use that pack
          </Button>
        )}
        {missing.map(replaceButton)}
        <Button class="long-text" onClick={removeMissing}>
          Take out what is missing
        </Button>
      </div>
    </div>
  );
}

/** The imported lines that could not be read. Each is listed until its card is added or it is dismissed. */
export function UnreadLines({ deck }: { deck: OwnDeck }) {
  const { save } = useBuilder();
  const catalogue = useCatalogue();
  const { cards, unread = [] } = deck;
  const without = (line: UnreadLine) => ({ ...deck, unread: unread.filter((each) => each !== line) });
  const row = (line: UnreadLine, at: number) => {
    const card = catalogue.cards[idOf(line.card ?? "", catalogue)];
    const count = card?.id === "smash" ? "smash" : card?.id === "team-up" ? "team_up" : undefined;
    const withAdded = count
      ? { ...cards, [count]: cards[count] + line.copies }
      : card && withCard(cards, card, catalogue);
    return (
      <li key={at} class="caution advice-tip">
        <span>{line.message}</span>
        {withAdded && (
          <Button
            class="long-text"
            onClick={() => save({ ...without(line), cards: withAdded, legal: undefined })}
          >
            Add {count && `${line.copies} `}
            {card?.name}
          </Button>
        )}
        <Button onClick={() => save(without(line))}>Dismiss</Button>
      </li>
    );
  };
  return unread.length ? (
    <ul class="remarks stack" aria-label="Lines of the list that were not read">
      {unread.map(row)}
    </ul>
  ) : null;
}
