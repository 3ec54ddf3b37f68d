import type { Player } from "../../api/schema.ts";
import { useLiveTable } from "../../features/room/liveTable.ts";
import { ManagePlayer } from "../../features/room/ManagePlayer.tsx";
import { Presence } from "../../features/room/Presence.tsx";
import { SeatKind } from "../../features/setup/SeatKind.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import type { OwnSeats } from "./useOwnSeats.ts";

export function Seats({ leaveSeat }: Pick<OwnSeats, "leaveSeat">) {
  const { game, seatView, seatViews, hostToken, info, call } = useLiveTable();
  const { table } = seatView;
  const { attempt, busy, problem } = useAttempt();
  const decks = info.decks ? game.decks : undefined;
  const resolveDeck = decks?.useChosenDeck();

  const row = ({ kind, name, ready, host: hosting, muted }: Player, seat: number) => {
    const own = seatViews.find((each) => each.table.seat === seat)?.token;
    const taken = kind === "human" && name !== null;
    const label = `Seat ${seat + 1}`;
    const change = (body: object, token = hostToken) => attempt(call("PATCH", `/seats/${seat}`, body, token));
    const deckToken = own ?? (kind === "human" ? undefined : hostToken);
    return (
      <li key={seat} class={`row ${name !== null && ready ? "filled" : ""}`}>
        <span class="seat-number disc">{seat + 1}</span>
        <div class="seat-player row">
          {hostToken && !taken ? (
            <SeatKind
              label={label}
              bots={info.bots}
              value={kind}
              onChange={(kind) => change({ kind, unless_taken: true })}
            />
          ) : (
            <b>{name ?? "Open seat"}</b>
          )}
          {own && <span class="tag">{seatViews.length > 1 ? "This device" : "You"}</span>}
          {hosting && <span class="tag muted">Host</span>}
          {muted && <span class="tag muted">Muted</span>}
          {taken && ready && <Presence seat={seat} withLabel />}
          {kind === "human" && !(taken && ready) && (
            <small>{taken ? "has not joined yet" : "waiting…"}</small>
          )}
        </div>
        {decks && name !== null && (
          <decks.Choice
            label={`${label}: deck`}
            value={decks.deckOf(table, seat)}
            onChange={deckToken ? (deck) => change({ deck: resolveDeck?.(deck) }, deckToken) : undefined}
          />
        )}
        {own && <Button onClick={() => attempt(leaveSeat(own))}>Leave seat</Button>}
        <ManagePlayer seat={seat} />
        {hostToken && taken && !own && (
          <Confirm
            label="Free seat"
            question={`Remove ${name} from this seat?`}
            yes="Free the seat"
            onYes={() => change({ kind: "human" })}
          />
        )}
        {hostToken && !taken && table.players.length > info.min_players && (
          <Button
            aria-label={`Remove seat ${seat + 1}`}
            disabled={busy}
            onClick={() => attempt(call("DELETE", `/seats/${seat}?unless_taken=true`, undefined, hostToken))}
          >
            Remove
          </Button>
        )}
      </li>
    );
  };
  return (
    <>
      <ol class="lobby-seats stack" aria-label="Seats">
        {table.players.map(row)}
      </ol>
      {problem}
    </>
  );
}
