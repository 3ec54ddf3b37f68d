import { RequestButton } from "../../ui/RequestButton.tsx";
import { isOnThisDevice, type LiveTableState, realName, useLiveTable, useNow } from "./liveTable.ts";
import { ManagePlayer } from "./ManagePlayer.tsx";
import { Presence, presenceOf } from "./Presence.tsx";

/** Seconds that the game must have waited before any player may hand a seat to a bot. */
const REPLACE_AFTER_SECONDS = 60;

/** The token that lets this device hand another player's seat to a bot, if that is allowed now. */
export function tokenToReplace(liveTable: LiveTableState, seat: number, now: number): string | undefined {
  const { table, token } = liveTable.seatView;
  if (
    !table.in_play.includes(seat) ||
    isOnThisDevice(liveTable, seat) ||
    presenceOf(liveTable, seat) !== "offline"
  )
    return undefined;
  const overdue = !table.timer && table.waiting.includes(seat) && now - table.since > REPLACE_AFTER_SECONDS;
  return liveTable.hostToken ?? (overdue ? token : undefined);
}

export function ReplaceWithBot({ seat, token }: { seat: number; token: string }) {
  const { seatView, call } = useLiveTable();
  const replace = () => call("POST", `/seats/${seat}/away`, { on: true }, token);
  return (
    <RequestButton class="long-text" request={replace}>
      Let a bot play for {realName(seatView.table, seat)}
    </RequestButton>
  );
}

export function Spectators() {
  const { spectators = 0, spectatorNames = [] } = useLiveTable().roomState ?? {};
  if (!spectators) return null;
  const others = spectators - spectatorNames.length;
  const names = `: ${spectatorNames.join(", ")}${others ? ` and ${others} more` : ""}`;
  return (
    <p class="hint spectators">
      {spectators} watching{spectatorNames.length > 0 && names}
    </p>
  );
}

export function Players() {
  const liveTable = useLiveTable();
  const now = useNow();
  const { table } = liveTable.seatView;
  return (
    <>
      <ol class="player-list" aria-label="Players">
        {table.players.map(({ kind, name, host, conceded, muted }, seat) => {
          const token = tokenToReplace(liveTable, seat, now);
          return (
            <li key={seat} class="row">
              <b>{name}</b>
              {isOnThisDevice(liveTable, seat) && (
                <span class="tag">{liveTable.seatViews.length > 1 ? "Here" : "You"}</span>
              )}
              {host && <span class="tag muted">Host</span>}
              {muted && <span class="tag muted">Muted</span>}
              {conceded && (
                <span class="tag alarm">{liveTable.info.cooperative ? "Would give up" : "Conceded"}</span>
              )}
              {kind === "human" ? <Presence seat={seat} withLabel /> : <small>{kind} bot</small>}
              {token && <ReplaceWithBot seat={seat} token={token} />}
              <ManagePlayer seat={seat} />
            </li>
          );
        })}
      </ol>
      <Spectators />
    </>
  );
}
