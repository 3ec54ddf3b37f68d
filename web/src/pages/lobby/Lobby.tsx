import { useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import { AlertSwitch } from "../../features/alerts/AlertSwitch.tsx";
import { Chat } from "../../features/chat/Chat.tsx";
import { RulesButton } from "../../features/reference/RulesButton.tsx";
import { DeleteTable } from "../../features/room/DeleteTable.tsx";
import { useLiveTable } from "../../features/room/liveTable.ts";
import { Spectators } from "../../features/room/Players.tsx";
import { PracticeReasons } from "../../features/room/Practice.tsx";
import { Share } from "../../features/room/Share.tsx";
import { timerInWords } from "../../features/room/Timer.tsx";
import { HostSettings } from "../../features/setup/HostSettings.tsx";
import { BotLevels, botOptions } from "../../features/setup/SeatKind.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dropdown } from "../../ui/Dropdown.tsx";
import { ErrorMessage } from "../../ui/ErrorMessage.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { LostSeat } from "./LostSeat.tsx";
import { ReservedSeat } from "./ReservedSeat.tsx";
import { Seats } from "./Seats.tsx";
import { SitDown } from "./SitDown.tsx";
import type { OwnSeats } from "./useOwnSeats.ts";

/** A table before play starts. */
export function Lobby({ seats }: { seats: OwnSeats }) {
  const { formOpen, setFormOpen, join, leaveSeat } = seats;
  const notice = seats.connection.online ? seats.notice : "The connection is lost. Trying again…";
  const { game, seatView, hostToken, info, call } = useLiveTable();
  const { table } = seatView;
  const seated = table.seat !== null;
  const [level, setLevel] = useState("normal");
  const { attempt, busy, problem } = useAttempt();
  const openSeat = table.players.findIndex(({ name }) => name === null);
  const missing = table.players.filter(({ name, ready }) => name === null || !ready).length;

  const start = () => request(`/tables/${table.id}/start`, hostToken, undefined, "POST");
  const startsWhen =
    table.start === "full" ? "the last seat is taken" : hostToken ? "you say so" : "the host says so";
  // A rematch with the same people needs no word from the host.
  const reserved = openSeat < 0 && missing > 0;
  return (
    <main class="lobby page" data-game={table.game}>
      <header class="line">
        <a class="logo" href="/">
          Capetable
        </a>
        <RulesButton />
      </header>
      <section class="lobby-header panel">
        <img src={`/art/${info.name}/cover.svg`} alt="" />
        <div>
          <h1>{info.title}</h1>
          <p role="status">
            <b>
              {missing
                ? `Waiting for ${missing} more ${missing > 1 ? "players" : "player"}.`
                : "Every seat is taken."}
            </b>{" "}
            {!reserved && `Play starts when ${startsWhen}.`}
          </p>
          <p>
            {[
              !table.pack.standard && `Pack: ${table.pack.name}`,
              ...game.describeOptions(table),
              table.timer && `${timerInWords(table.timer)} a move`,
              table.pace !== "normal" && `Bots’ pace: ${table.pace}`,
              !table.hints && "No hints",
              !table.spectators && "No spectators",
              !table.chat && "No chat",
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <PracticeReasons table={table} />
        </div>
      </section>
      <ErrorMessage banner text={notice} />

      <div class="lobby-main">
        <LostSeat id={table.id} seats={seats} />
        {!seated && table.players.some(({ ready }) => !ready) && <ReservedSeat />}
        {formOpen && (
          <SitDown
            key={seated}
            seat={openSeat}
            join={(seat) => join(seat, seated ? undefined : hostToken)}
            onCancel={() => setFormOpen(false)}
          />
        )}
        <section class="panel seats-panel stack">
          <h2>At the table</h2>
          <Seats leaveSeat={leaveSeat} />
          <div class="row">
            {openSeat >= 0 && !formOpen && (
              <Button onClick={() => setFormOpen(true)}>
                {seated ? "Add a player on this device" : "Join in"}
              </Button>
            )}
            {hostToken && table.players.length < info.max_players && (
              <Button disabled={busy} onClick={() => attempt(call("POST", "/seats", undefined, hostToken))}>
                Add a seat
              </Button>
            )}
          </div>
          {hostToken && !missing && (
            <Button primary class="medium" data-move="start" disabled={busy} onClick={() => attempt(start())}>
              Start the game
            </Button>
          )}
          {hostToken && !formOpen && missing > 0 && (
            <>
              <div class="row fill-with-bots">
                <Button
                  primary={seated}
                  data-move="fill"
                  disabled={busy}
                  onClick={() => attempt(call("POST", "/fill", { kind: level }, hostToken))}
                >
                  Fill with bots and start
                </Button>
                <Dropdown
                  label="The bots’ level"
                  value={level}
                  options={botOptions(info.bots)}
                  onChange={setLevel}
                />
              </div>
              <BotLevels bots={info.bots} />
            </>
          )}
          {problem}
          {/* Last, so that it does not move a button as people come and go. */}
          <Spectators />
        </section>
        {hostToken && !formOpen && (
          <section class="panel table-settings stack">
            <h2>The host’s settings</h2>
            <HostSettings />
          </section>
        )}
      </div>

      <div class="lobby-side">
        <section class={`panel invite stack ${hostToken && !formOpen && openSeat >= 0 ? "first" : ""}`}>
          <h2>Invite friends</h2>
          <Share path={`/j/${table.code}`} label="The table’s link" code={table.code} />
          {hostToken && missing === 1 && openSeat >= 0 && table.players.length < info.max_players && (
            <p class="hint">There is one seat left. If more friends are coming, add seats first.</p>
          )}
        </section>
        {!seats.connection.invited && (
          <section class="panel lobby-chat stack">
            <h2>Chat</h2>
            <Chat />
          </section>
        )}
        <section class="panel extras wrap">
          <AlertSwitch />
          <DeleteTable />
        </section>
      </div>
    </main>
  );
}
