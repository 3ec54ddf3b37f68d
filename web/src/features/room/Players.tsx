import { useAttempt } from "../../ui/useAttempt.tsx";
import { isHere, type Party, realName, useNow, useParty } from "./liveTable.ts";
import { Presence, presenceOf } from "./Presence.tsx";

/** Seconds that the game must have waited before any player may hand a seat to a bot. */
const PATIENCE = 60;

/** The token with which this device may have a bot play for someone else, if it may. */
export function mayReplace(party: Party, seat: number, now: number): string | undefined {
  const { table, token } = party.place;
  if (!table.in_play.includes(seat) || isHere(party, seat) || presenceOf(party, seat) !== "offline")
    return undefined;
  const kept = !table.timer && table.waiting.includes(seat) && now - table.since > PATIENCE;
  return party.host ?? (kept ? token : undefined);
}

export function Replace({ seat, token }: { seat: number; token: string }) {
  const { place, call } = useParty();
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <button
        type="button"
        class="button plain wordy"
        disabled={busy}
        onClick={() => attempt(call("POST", `/seats/${seat}/away`, { on: true }, token))}
      >
        Let a bot play for {realName(place.table, seat)}
      </button>
      {problem}
    </>
  );
}

export function Watchers() {
  const count = useParty().company?.spectators;
  return count ? <p class="hint watchers">{count} watching</p> : null;
}

export function Players() {
  const party = useParty();
  const now = useNow();
  const { table } = party.place;
  return (
    <>
      <ol class="player-list" aria-label="Players">
        {table.players.map(({ kind, name, host, conceded }, seat) => {
          const token = mayReplace(party, seat, now);
          return (
            <li key={seat}>
              <b>{name}</b>
              {isHere(party, seat) && <span class="tag">{party.places.length > 1 ? "Here" : "You"}</span>}
              {host && <span class="tag dull">Host</span>}
              {conceded && (
                <span class="tag alarm">{party.info.cooperative ? "Would give up" : "Conceded"}</span>
              )}
              {kind === "human" ? <Presence seat={seat} spelt /> : <small>{kind} bot</small>}
              {token && <Replace seat={seat} token={token} />}
            </li>
          );
        })}
      </ol>
      <Watchers />
    </>
  );
}
