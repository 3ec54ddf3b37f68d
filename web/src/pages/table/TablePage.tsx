import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { GameInfo } from "../../api/schema.ts";
import { hostTokenFor } from "../../api/storage.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import type { Place } from "../../api/useTable.ts";
import { useOtherTables, useTableAlerts, useTitle } from "../../features/alerts/alerts.ts";
import { Looker } from "../../features/reference/CardProvider.tsx";
import { type Party, PartyContext } from "../../features/room/liveTable.ts";
import { loadGame } from "../../games/registry.ts";
import type { GameModule } from "../../games/types.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { type OwnSeats, useOwnSeats } from "../lobby/useOwnSeats.ts";
import { Gathering } from "./LiveTable.tsx";
import { Cover } from "./PassDevice.tsx";
import { useHotSeat } from "./useHotSeat.ts";

interface Kit {
  game: GameModule;
  catalogue: unknown;
  info: GameInfo;
}

async function loadKit(id: string, name: string): Promise<Kit> {
  const [game, catalogue, games] = await Promise.all([
    loadGame(name),
    request(`/page/tables/${id}/catalogue`),
    request<GameInfo[]>("/page/games"),
  ]);
  return { game, catalogue, info: games.find((each) => each.name === name) as GameInfo };
}

/** The page at /t/ID: a lobby, then the game. */
export function TablePage({ id }: { id: string }) {
  const seats = useOwnSeats(id);
  const { connection, loss } = seats;
  const { places, online, refusal } = connection;
  const table = places[0]?.table;
  const [kit, loadError] = useLoaded(table?.game, () => loadKit(id, table?.game ?? ""));

  useEffect(() => {
    if (table?.archived) location.replace(`/t/${id}/replay`);
  }, [table?.archived]);

  const myMove = useTableAlerts(
    id,
    table,
    places.flatMap((each) => each.table.seat ?? []),
  );
  const elsewhere = useOtherTables(id);
  useTitle(myMove ? "Your move" : elsewhere && "Another table waits");

  if (refusal && (!table || refusal.status === 404)) {
    return (
      <Notice title={table ? "This table was deleted" : "This table cannot be opened"}>
        {!table && <p role="alert">{refusal.message}</p>}
      </Notice>
    );
  }
  if (loss?.why === "wrong link") {
    return (
      <Notice title="That seat cannot be opened">
        <p role="alert">Its link is wrong, or the host has freed the seat.</p>
        <button type="button" class="button" onClick={seats.dismiss}>
          {seats.hasSeat ? "Go to my own seat" : "Watch instead"}
        </button>
      </Notice>
    );
  }
  // Whoever moved their seat is still holding the device, so the next hand waits for a tap.
  if (loss?.why === "moved") {
    return (
      <Notice title={`${loss.name}’s seat has left this device`}>
        <p role="alert">
          {seats.hasSeat ? "Pass the device on before going back." : "It is still in the game."}
        </p>
        <button type="button" class="button" onClick={seats.dismiss}>
          {seats.hasSeat ? "Back to the table" : "Watch instead"}
        </button>
      </Notice>
    );
  }
  // Play may start before the answer to the last sitter comes, and it may be another's hand that is known here.
  if (!table || !kit || table.archived || (seats.unsure && table.started)) {
    return (
      <Notice title="Setting the table…">
        <p role="status">{online ? loadError : "The server is not answering. Trying again…"}</p>
      </Notice>
    );
  }
  if (places.every((each) => each.table.view)) return <InPlay seats={seats} kit={kit} />;
  return (
    <WithParty seats={seats} kit={kit} place={places[0] as Place}>
      <Looker game={kit.game} catalogue={kit.catalogue} table={places[0]?.table}>
        <Lobby game={kit.game} seats={seats} />
      </Looker>
    </WithParty>
  );
}

interface Props {
  seats: OwnSeats;
  kit: Kit;
}

function InPlay({ seats, kit }: Props) {
  const { game, catalogue, info } = kit;
  const { places, online } = seats.connection;
  const hotSeat = useHotSeat(places, game, info.secret_hands, seats.linked);
  const news = seats.news && (
    <div class="strip urgent">
      <b role="alert">{seats.news}</b>
      <button type="button" class="button plain" onClick={seats.dismiss}>
        OK
      </button>
    </div>
  );
  return (
    <WithParty seats={seats} kit={kit} place={hotSeat.place}>
      {hotSeat.covered ? (
        <Cover game={game} hotSeat={hotSeat} />
      ) : (
        <Gathering game={game} catalogue={catalogue} online={online} hotSeat={hotSeat} news={news} />
      )}
    </WithParty>
  );
}

function WithParty({ seats, kit, place, children }: Props & { place: Place; children: ComponentChildren }) {
  const { places, company } = seats.connection;
  const { id, players } = place.table;
  const party: Party = {
    info: kit.info,
    place,
    places,
    company,
    host: places.find(({ table }) => players[table.seat ?? -1]?.host)?.token ?? hostTokenFor(id),
    call: (method, path, body, token = place.token) =>
      request(`/page/tables/${id}${path}`, token, body, method),
    removeFromDevice: seats.remove,
    hint: (version) => request(`/tables/${id}/hint`, place.token, { version }),
  };
  return <PartyContext.Provider value={party}>{children}</PartyContext.Provider>;
}
