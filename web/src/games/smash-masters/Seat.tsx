import type { SmashPlayer } from "../../api/schema.ts";
import { nameOf, useBoard } from "../../features/board/context.ts";
import { Touchable } from "../../features/board/Touchable.tsx";
import { realName, useIsSharedDevice } from "../../features/room/liveTable.ts";
import { Presence } from "../../features/room/Presence.tsx";
import { classNames } from "../../ui/classNames.ts";
import { artUrl, useCards, useView } from "./data.tsx";
import { Piles } from "./Piles.tsx";
import { PowerNote } from "./PowerNote.tsx";
import { LineUpSpots, Spot } from "./Spot.tsx";

/** A player's part of the table: name, team and piles. */
export function Seat({ seat, near }: { seat: number; near?: boolean }) {
  const { table, choice } = useBoard();
  const view = useView();
  const cards = useCards();
  const player = view.players[seat] as SmashPlayer;
  const name = (useIsSharedDevice() ? realName : nameOf)(table, seat);
  const kind = table.players[seat]?.kind;
  const charactersLeft = player.team.filter(({ card }) => card).length + player.stack.length;
  const pick = `seat:${seat}`;
  const active = view.turn === seat && !table.outcome;
  const showsPowers = (near || view.players.length === 2) && player.team.length < 4 && !player.out;

  return (
    <section
      class={`seat outlined ${classNames({ near, far: !near, out: player.out, active, "with-powers": showsPowers, large: player.team.length > 4, "all-cards-up": player.open_hand })}`}
      aria-label={name}
      data-at={`player:${seat}`}
    >
      <header class="line">
        <span class="name-plate line">
          <Presence seat={seat} />
          <b class="player-name ellipsis">{name}</b>
        </span>
        {active && (
          <span class="tag" data-term="turn">
            Turn
          </span>
        )}
        {player.out && (
          <span class="tag muted" data-term="out">
            Out
          </span>
        )}
        {player.skips_turn && !player.out && (
          <span class="tag muted" data-term="skips">
            Skips
          </span>
        )}
        <span class="seat-info ellipsis">
          {player.deck ? `Deck ${player.deck}` : "Own deck"}
          {kind !== "human" && ` · ${kind} bot`}
        </span>
        {!player.out && (
          <span class="characters-left" data-term="left">
            {charactersLeft} <span class="visually-hidden">Characters </span>left
          </span>
        )}
      </header>
      <div class={`team ${player.out ? "fallen" : ""}`}>
        {view.prompt === "team" ? (
          <LineUpSpots seat={seat} />
        ) : player.out ? (
          player.defeated.map((id) => <img key={id} class="framed" src={artUrl(cards(id).picture)} alt="" />)
        ) : (
          player.team.map((spot) => (
            <div key={spot.spot} class="member" style={{ "--place": spot.spot % 6 }}>
              <Spot spot={spot} owner={name} />
              {spot.card && showsPowers && <PowerNote spot={spot} />}
            </div>
          ))
        )}
      </div>
      <Piles seat={seat} />
      {choice.state(pick) !== "idle" && (
        <Touchable pick={pick} label={`${name}:`} class="whole-seat">
          <span class="tag">{choice.state(pick) === "picked" ? "Chosen" : "Choose"}</span>
        </Touchable>
      )}
    </section>
  );
}
