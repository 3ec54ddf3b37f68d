import { useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { SeatTaken } from "../../api/schema.ts";
import { tableLink } from "../../api/seats.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { RequestButton } from "../../ui/RequestButton.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { isOnThisDevice, realName, useLiveTable } from "./liveTable.ts";
import { countsForRatings, PRACTICE_WARNING } from "./Practice.tsx";
import { Share } from "./Share.tsx";

/** What a host can do about a person at another device: mute them, reissue their seat, or remove them. */
export function ManagePlayer({ seat }: { seat: number }) {
  const liveTable = useLiveTable();
  const { table } = liveTable.seatView;
  const [open, setOpen] = useState(false);
  const player = table.players[seat];
  const isPerson = player?.kind === "human" && player.name !== null && player.ready && !player.gone;
  if (!liveTable.hostToken || !isPerson || isOnThisDevice(liveTable, seat)) return null;
  return (
    <>
      <Button aria-label={`Manage ${player.name}`} onClick={() => setOpen(true)}>
        Manage
      </Button>
      {open && (
        <Sheet title={realName(table, seat)} onClose={() => setOpen(false)}>
          <Controls seat={seat} />
        </Sheet>
      )}
    </>
  );
}

function Controls({ seat }: { seat: number }) {
  const { seatView, roomState, hostToken, call } = useLiveTable();
  const { table } = seatView;
  const name = realName(table, seat);
  const muted = table.players[seat]?.muted;
  const [reissued, setReissued] = useState<SeatTaken>();
  const { attempt, problem } = useAttempt();
  const warning = countsForRatings(table) ? ` ${PRACTICE_WARNING}` : "";
  const reissue = async () =>
    setReissued(await request(`/tables/${table.id}/seats/${seat}/reissue`, hostToken, undefined, "POST"));

  if (reissued) {
    return (
      <div class="prose">
        <p class="caution">
          <b>Give this to {name} alone.</b> Whoever opens it sees their hand and can play for them.
        </p>
        <Share path={tableLink(table.id, [reissued.token])} label="The seat’s new link" />
      </div>
    );
  }
  return (
    <div class="left-stack">
      <RequestButton request={() => call("POST", `/seats/${seat}/mute`, { on: !muted }, hostToken)}>
        {muted ? "Unmute" : "Mute"} them
      </RequestButton>
      <p class="hint">A muted player plays on, but cannot chat or point.</p>
      {!table.outcome && !roomState?.online.includes(seat) && (
        <Confirm
          label="Reissue the seat"
          question={`Make a new link to ${name}’s seat? Everyone is told, and the old links stop working.${warning}`}
          yes="Yes, reissue it"
          onYes={() => attempt(reissue())}
        />
      )}
      {!table.outcome && (
        <p class="hint">A player who has lost their seat, and is offline, can be given a new link to it.</p>
      )}
      {table.started && !table.outcome && (
        <Confirm
          label="Remove from the game"
          question={`Remove ${name} for good? A bot takes the seat.${warning}`}
          yes="Yes, remove them"
          onYes={() => attempt(call("POST", `/seats/${seat}/remove`, undefined, hostToken))}
        />
      )}
      {problem}
    </div>
  );
}
