// What the builder asks of the server.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type ApiError, openSocket, request, upload } from "../../../api/client.ts";
import type { DeckGuide, DeckReading, DeckVerdict } from "../../../api/schema.ts";
import type { PackChoice } from "../../../features/packs/usePackChoice.ts";
import type { OwnDeck } from "./deckStore.ts";

export const GAME = "smash-masters";
// A little more than a list may have, so that the server can say that it is too large.
const MOST_BYTES = 1024 * 1024;
const PAUSE_MS = 120;

export interface Bench {
  pack: PackChoice;
  guide: DeckGuide;
}

export const BenchContext = createContext<Bench | undefined>(undefined);
export const useBench = () => useContext(BenchContext) as Bench;

/** Names the game and its pack, which is first sent again if the server has lost it. */
export async function queryFor(pack: PackChoice): Promise<string> {
  const digest = await pack.settle();
  return `game=${GAME}${digest ? `&pack=${digest}` : ""}`;
}

export async function readList(pack: PackChoice, list: Blob): Promise<DeckReading> {
  const body = await list
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => {
      throw new Error("That file cannot be read. Choose it again.");
    });
  const query = await queryFor(pack);
  return (await upload(`/page/decks/read?${query}`, body)).json();
}

export interface Checked {
  /** The last one, which stays on show until the next arrives. */
  verdict?: DeckVerdict;
  fresh: boolean;
  error?: string;
}

export function useVerdict({ name, cards }: OwnDeck): Checked {
  const { pack } = useBench();
  const key = JSON.stringify([pack.digest, name, cards]);
  const [result, setResult] = useState<{ key?: string; verdict?: DeckVerdict; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      queryFor(pack)
        .then((query) => request<DeckVerdict>(`/page/decks/check?${query}`, undefined, { name, deck: cards }))
        .then(
          (verdict) => wanted && setResult({ key, verdict }),
          (error: ApiError) => {
            if (!wanted) return;
            setResult({ error: error.message });
            if (error.status !== 422) timer = setTimeout(ask, 2000);
          },
        );
    let timer = setTimeout(ask, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...result, fresh: result.key === key };
}

export interface Followed<Report> {
  report?: Report;
  error?: string;
  running: boolean;
  start: (order: object) => void;
  stop: () => void;
}

/** A rating or a search, as it grows. The server works on it only while this is on the page. */
export function useTrial<Report extends { complete: boolean }>(first?: object): Followed<Report> {
  const { pack } = useBench();
  const [order, setOrder] = useState(first);
  const [heard, setHeard] = useState<{ report?: Report; error?: string }>({});
  useEffect(() => {
    if (!order) return;
    let wanted = true;
    let socket: WebSocket | undefined;
    let report: Report | undefined;
    const end = (reason: string) => {
      if (!wanted) return;
      if (!report?.complete) setHeard({ report, error: reason || "The connection is lost." });
      setOrder(undefined);
    };
    const follow = (query: string) => {
      if (!wanted) return;
      socket = openSocket(`/page/decks/trial?${query}`);
      socket.onopen = () => (wanted ? socket?.send(JSON.stringify(order)) : socket?.close());
      socket.onmessage = ({ data }) => {
        report = JSON.parse(data);
        if (wanted) setHeard({ report });
      };
      socket.onclose = ({ reason }) => end(reason);
    };
    queryFor(pack).then(follow, (error: Error) => end(error.message));
    return () => {
      wanted = false;
      // A browser complains of one that is closed while it opens.
      if (socket?.readyState === WebSocket.OPEN) socket.close();
    };
  }, [order]);
  return {
    ...heard,
    running: Boolean(order),
    start(next) {
      setHeard({});
      setOrder(next);
    },
    stop: () => setOrder(undefined),
  };
}
