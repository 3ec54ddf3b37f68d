import { useEffect } from "preact/hooks";
import { setSeatMoving, tableLink } from "../../api/storage.ts";
import { realName, useIsSharedDevice, useLiveTable } from "../../features/room/liveTable.ts";
import { Share } from "../../features/room/Share.tsx";
import { Confirm } from "../../ui/Confirm.tsx";

/** The link that opens the current seat on another device. */
export function MoveSeat() {
  const { seatView, removeFromDevice } = useLiveTable();
  const { table, token } = seatView;
  const shared = useIsSharedDevice();
  const name = realName(table, table.seat);
  useEffect(() => {
    if (shared && table.seat !== null) setSeatMoving(table.id, table.seat, true);
  }, []);
  if (!token) return null;
  return (
    <div class="prose">
      <p class="caution">
        <b>Keep this to yourself.</b> Whoever opens it sees {name}’s hand and can play for them.
      </p>
      <Share path={tableLink(table.id, [token])} label="This seat’s link" />
      <p>
        {shared
          ? "This device is shared, so the seat leaves it as soon as another device opens the link."
          : "The seat stays on this device too, unless you remove it."}
      </p>
      <Confirm
        label="Remove from this device"
        question={`Remove ${name}’s seat from this device? Only its link can bring it back.`}
        yes="Yes, remove it"
        onYes={() => removeFromDevice(seatView)}
      />
    </div>
  );
}
