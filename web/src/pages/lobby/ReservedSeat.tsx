import { useListings } from "../../api/listings.ts";
import { joinRematch } from "../../api/seats.ts";
import { useLiveTable } from "../../features/room/liveTable.ts";
import { RequestButton } from "../../ui/RequestButton.tsx";

const POLL_SECONDS = 30;

/** Offers a reserved seat to a player who opens a rematch by its link, and has a token only for the previous table. */
export function ReservedSeat() {
  const { table } = useLiveTable().seatView;
  const [listings] = useListings(POLL_SECONDS);

  const last = listings.find(({ invited_to }) => invited_to === table.id);
  return (
    <section class="take-seat stack panel">
      <h2>A rematch</h2>
      {last ? (
        <RequestButton primary data-move="sit" request={() => joinRematch(last.id, last.held.seats)}>
          Take my seat
        </RequestButton>
      ) : (
        <p>
          The seats are reserved for the last game’s players. If one is yours, use the device that you played
          on, or ask the host to free it.
        </p>
      )}
    </section>
  );
}
