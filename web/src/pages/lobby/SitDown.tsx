import { useEffect, useRef, useState } from "preact/hooks";
import type { NewSeat } from "../../api/schema.ts";
import { myName, writeSetting } from "../../api/settings.ts";
import { hasLearnt, LearnButton } from "../../features/lesson/LearnButton.tsx";
import { useLiveTable } from "../../features/room/liveTable.ts";
import { Button } from "../../ui/Button.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";

interface Props {
  /** The seat that would be taken. */
  seat: number;
  join: (seat: NewSeat) => Promise<void>;
  onCancel: () => void;
}

/** A name and a deck come first, since play may start when the last seat is taken. */
export function SitDown({ seat, join, onCancel }: Props) {
  const { game, seatView, info } = useLiveTable();
  const { table } = seatView;
  const isFirstSeat = table.seat === null;
  const [name, setName] = useState(isFirstSeat ? myName() : "");
  const [picked, setPicked] = useState<string>();
  const { attempt, busy, problem } = useAttempt();
  const decks = info.decks ? game.decks : undefined;
  const resolveDeck = decks?.useChosenDeck();
  const deck = picked || decks?.deckOf(table, seat);
  const chosenBy = (which: string) =>
    table.players.flatMap((player, at) =>
      player.name && decks?.deckOf(table, at) === which ? player.name : [],
    );
  const field = useRef<HTMLInputElement>(null);
  // On a phone this form opens far above the button that asked for it.
  useEffect(() => {
    if (!isFirstSeat) field.current?.focus();
  }, []);

  const joinWithDeck = async () => join({ name, deck: deck && resolveDeck?.(deck) });
  const submit = async (event: Event) => {
    event.preventDefault();
    // The error appears under the name field, which on a phone is far above the button.
    if (!(await attempt(joinWithDeck()))) field.current?.focus();
    else if (isFirstSeat) writeSetting("name", name.trim());
  };
  return (
    <form class="take-seat stack panel" onSubmit={submit}>
      <h2>{isFirstSeat ? "Join this table" : "Another player on this device"}</h2>
      {isFirstSeat && info.lesson && !hasLearnt(info.name) && (
        <div class="row">
          <LearnButton info={info} />
          <p class="hint">Then come back to this link.</p>
        </div>
      )}
      <label class="field">
        <b>{isFirstSeat ? "Your name" : "Their name"}</b>
        <input
          ref={field}
          required
          pattern=".*\S.*"
          maxLength={40}
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {problem}
      {decks && <decks.Picker value={deck} chosenBy={chosenBy} onChange={setPicked} />}
      <div class="row">
        <Button type="submit" primary data-move="sit" disabled={busy}>
          Take a seat
        </Button>
        <Button onClick={onCancel}>{isFirstSeat && table.spectators ? "Just watch" : "Cancel"}</Button>
      </div>
    </form>
  );
}
