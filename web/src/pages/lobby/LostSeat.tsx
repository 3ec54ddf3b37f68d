import { request } from "../../api/client.ts";
import type { LostSeats } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import { RequestButton } from "../../ui/RequestButton.tsx";
import type { OwnSeats } from "./useOwnSeats.ts";

/** Says why the player's seat has gone, and offers to take it back if it was reissued. */
export function LostSeat({ id, seats }: { id: string; seats: OwnSeats }) {
  const players = seats.connection.seatViews[0]?.table.players ?? [];
  const reissued = players.flatMap((player, seat) => (player.reissued ? seat : []));
  const key = seats.hasSeat && !reissued.length ? undefined : `${id} ${reissued}`;
  const [lost] = useLoaded(key, () => request<LostSeats>(`/page/tables/${id}/lost-seats`));
  const reclaim = async (seat: number) => {
    await request(`/tables/${id}/seats/${seat}/reclaim`, undefined, undefined, "POST");
    location.reload();
  };
  const [own] = lost?.reclaimable ?? [];
  if (own) {
    return (
      <div class="strip box line urgent">
        <b role="alert">The host has reissued {own.name}’s seat. If it is yours, you can take it back.</b>
        <RequestButton primary request={() => reclaim(own.seat)}>
          Take it back
        </RequestButton>
      </div>
    );
  }
  if (!lost?.reason || seats.hasSeat || seats.loss) return null;
  return (
    <p class="strip box line" role="status">
      {lost.reason}
    </p>
  );
}
