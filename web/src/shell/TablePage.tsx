import "./table.css";
import "../party/party.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useOtherTables, useTableAlerts, useTitle } from "../api/alerts.ts";
import { request, takeSeat } from "../api/client.ts";
import { dropFromLink, forgetSeat, hostTokenFor, linkedTokens, tokensFor } from "../api/memory.ts";
import type { GameInfo, NewSeat } from "../api/schema.ts";
import { useLoaded } from "../api/useLoaded.ts";
import { type Connection, type Place, useTable } from "../api/useTable.ts";
import { type Party, PartyContext } from "../components/party.ts";
import { type GameModule, loadGame } from "../games/index.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import { Cover } from "../party/Cover.tsx";
import { Gathering } from "../party/Gathering.tsx";
import { useHotSeat } from "../party/useHotSeat.ts";
import { Looker } from "./Looker.tsx";
import { Notice } from "./Notice.tsx";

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
  const [tokens, setTokens] = useState(() => tokensFor(id));
  const [linked, setLinked] = useState(() => linkedTokens());
  const [lost, setLost] = useState<"freed" | "wrong">();
  const [sitting, setSitting] = useState(false);
  const leaving = useRef(new Set<string>()).current;

  const drop = (token: string) => {
    forgetSeat(id, token);
    dropFromLink(token);
    setTokens((all) => all.filter((each) => each !== token));
  };
  const connection: Connection = useTable(id, tokens, (token) => {
    if (!leaving.has(token))
      setLost(connection.places.some((each) => each.token === token) ? "freed" : "wrong");
    drop(token);
  });
  const { places, online, refusal } = connection;
  const table = places[0]?.table;
  const [kit, loadError] = useLoaded(table?.game, () => loadKit(id, table?.game ?? ""));

  useEffect(() => {
    const follow = () => {
      const added = linkedTokens();
      setLinked(added);
      setTokens((all) => [...new Set([...all, ...added])]);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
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
  if (lost === "wrong") {
    return (
      <Notice title="That seat cannot be opened">
        <p role="alert">Its link is wrong, or the host has freed the seat.</p>
        <button type="button" class="button" onClick={() => setLost(undefined)}>
          {tokens.length ? "Go to my own seat" : "Watch instead"}
        </button>
      </Notice>
    );
  }
  // Play may start before the answer to the last sitter comes, and it may be another's hand that is known here.
  if (!table || !kit || table.archived || (sitting && table.started)) {
    return (
      <Notice title="Setting the table…">
        <p role="status">{online ? loadError : "The server is not answering. Trying again…"}</p>
      </Notice>
    );
  }
  if (places.every((each) => each.table.view))
    return <InPlay connection={connection} kit={kit} linked={linked} />;

  const standUp = async (token: string) => {
    leaving.add(token);
    await request(`/page/tables/${id}/leave`, token, undefined, "POST");
    drop(token);
  };
  const sit = async (seat: NewSeat, host?: string) => {
    setSitting(true);
    try {
      const token = await takeSeat(id, seat, host);
      setLost(undefined);
      // Whoever came by a link may no longer be the one who holds the device.
      setLinked([]);
      setTokens((all) => [...all, token]);
    } finally {
      setSitting(false);
    }
  };
  const news = online ? lost && "The host has freed your seat." : "The connection is lost. Trying again…";
  return (
    <WithParty connection={connection} kit={kit} place={places[0] as Place}>
      <Looker game={kit.game} catalogue={kit.catalogue} table={places[0]?.table}>
        <Lobby game={kit.game} news={news} sit={sit} standUp={standUp} />
      </Looker>
    </WithParty>
  );
}

interface Props {
  connection: Connection;
  kit: Kit;
}

function InPlay({ connection, kit, linked }: Props & { linked: string[] }) {
  const { game, catalogue, info } = kit;
  const hotSeat = useHotSeat(connection.places, game, info.secret_hands, linked);
  return (
    <WithParty connection={connection} kit={kit} place={hotSeat.place}>
      {hotSeat.covered ? (
        <Cover game={game} hotSeat={hotSeat} />
      ) : (
        <Gathering game={game} catalogue={catalogue} online={connection.online} hotSeat={hotSeat} />
      )}
    </WithParty>
  );
}

function WithParty({
  connection,
  kit,
  place,
  children,
}: Props & { place: Place; children: ComponentChildren }) {
  const { places, company } = connection;
  const { id, players } = place.table;
  const party: Party = {
    info: kit.info,
    place,
    places,
    company,
    host: places.find(({ table }) => players[table.seat ?? -1]?.host)?.token ?? hostTokenFor(id),
    call: (method, path, body, token = place.token) =>
      request(`/page/tables/${id}${path}`, token, body, method),
    hint: (version) => request(`/tables/${id}/hint`, place.token, { version }),
  };
  return <PartyContext.Provider value={party}>{children}</PartyContext.Provider>;
}
