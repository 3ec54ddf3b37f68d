import { useEffect, useRef, useState } from "preact/hooks";
import type { NewSeat } from "../../api/schema.ts";
import { myName, writeStored } from "../../api/storage.ts";
import { hasLearnt, LearnButton } from "../../features/lesson/LearnButton.tsx";
import { useLiveTable } from "../../features/room/liveTable.ts";
import type { GameModule } from "../../games/types.ts";
import { Button } from "../../ui/Button.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";

interface Props {
  game: GameModule;
  /** The seat that would be taken. */
  seat: number;
  sit: (seat: NewSeat) => Promise<void>;
  onCancel: () => void;
}

/** A name and a deck come first, since play starts when the last seat is taken. */
export function SitDown({ game, seat, sit, onCancel }: Props) {
  const { seatView, info } = useLiveTable();
  const { table } = seatView;
  const first = table.seat === null;
  const [name, setName] = useState(first ? myName() : "");
  const [picked, pick] = useState<string>();
  const { attempt, busy, problem } = useAttempt();
  const decks = info.decks ? game.decks : undefined;
  const brought = decks?.useChosenDeck();
  const deck = picked || decks?.of(table, seat);
  const holders = (which: string) =>
    table.players.flatMap((player, at) => (player.name && decks?.of(table, at) === which ? player.name : []));
  const field = useRef<HTMLInputElement>(null);
  // On a phone this form opens far above the button that asked for it.
  useEffect(() => {
    if (!first) field.current?.focus();
  }, []);

  const sitWithDeck = async () => sit({ name, deck: deck && brought?.(deck) });
  const submit = async (event: Event) => {
    event.preventDefault();
    // The reason stands under the name, which on a phone is far above the button.
    if (!(await attempt(sitWithDeck()))) field.current?.focus();
    else if (first) writeStored("name", name.trim());
  };
  return (
    <form class="sit-down panel" onSubmit={submit}>
      <h2>{first ? "Pull up a chair" : "Another player on this device"}</h2>
      {first && info.lesson && !hasLearnt(info.name) && (
        <div class="row">
          <LearnButton info={info} class="button plain" />
          <p class="hint">Then come back to this link.</p>
        </div>
      )}
      <label class="field">
        <b>{first ? "Your name" : "Their name"}</b>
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
      {decks && <decks.Picker value={deck} holders={holders} onChange={pick} />}
      <div class="row">
        <Button type="submit" primary data-move="sit" disabled={busy}>
          Take a seat
        </Button>
        <Button onClick={onCancel}>{first ? "Just watch" : "Cancel"}</Button>
      </div>
    </form>
  );
}
