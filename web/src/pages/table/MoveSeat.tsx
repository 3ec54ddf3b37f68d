import { useEffect } from "preact/hooks";
import type { SeatLink } from "../../api/schema.ts";
import { setSeatMoving, tableLink } from "../../api/seats.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { realName, useIsSharedDevice, useLiveTable } from "../../features/room/liveTable.ts";
import { Share } from "../../features/room/Share.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";

/** The link that opens the current seat on another device. */
export function MoveSeat() {
  const { seatView, removeFromDevice, call } = useLiveTable();
  const { table, token } = seatView;
  const shared = useIsSharedDevice();
  const name = realName(table, table.seat);
  const [link, linkError] = useLoaded(token, () => call<SeatLink>("POST", "/link"));
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    if (shared && table.seat !== null) setSeatMoving(table.id, table.seat, true);
  }, []);
  if (!token) return null;
  const others = link?.other_games ?? 0;
  const rematches = `the ${others > 1 ? `${others} other games` : "other game"} in this run of rematches`;
  return (
    <div class="prose">
      <p class="caution">
        <b>Keep this to yourself.</b> Whoever opens it sees {name}’s hand and can play for them.
        {others > 0 && ` It also opens their seat in ${rematches}.`}
      </p>
      {link ? (
        <Share path={tableLink(table.id, [link.token])} label="This seat’s link" />
      ) : (
        <p role="status">{linkError}</p>
      )}
      <p>
        {shared
          ? "This device is shared, so the seat leaves it as soon as another device opens the link."
          : "The seat stays on this device too, unless you remove it."}{" "}
        To have all your games on another device of your own,{" "}
        <a href="/profile#devices">add it to your profile</a>.
      </p>
      <Confirm
        label="Remove from this device"
        question={`Remove ${name}’s seat from this device and your profile${others ? `, with ${rematches}` : ""}? Only its link can bring it back.`}
        yes="Yes, remove it"
        onYes={() => attempt(removeFromDevice(seatView))}
      />
      {problem}
    </div>
  );
}
