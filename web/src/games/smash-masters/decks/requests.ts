// What the builder asks of the server.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { cancellable } from "../../../api/cancellable.ts";
import { type ApiError, closeSocket, openSocket, request, upload } from "../../../api/client.ts";
import type { DeckGuide, DeckReading, DeckVerdict, UnreadLine } from "../../../api/schema.ts";
import type { PackChoice } from "../../../features/packs/usePackChoice.ts";
import type { DeckCards, OwnDeck } from "./deckStore.ts";

export const GAME = "smash-masters";
// A little more than a list may have, so that the server can say that it is too large.
const MAX_LIST_BYTES = 1024 * 1024;
const CHECK_DELAY_MS = 120;

export interface BuilderState {
  pack: PackChoice;
  guide: DeckGuide;
  save: (deck: OwnDeck) => void;
  /** Makes a deck, and opens it in the builder. */
  create: (name: string, cards: DeckCards, unread?: UnreadLine[]) => void;
}

export const BuilderContext = createContext<BuilderState | undefined>(undefined);
export const useBuilder = () => useContext(BuilderContext) as BuilderState;

/** The query string for the game and its pack. The pack is uploaded again first if the server has dropped it. */
export async function packQuery(pack: PackChoice): Promise<string> {
  const digest = await pack.ensureUploaded();
  return `game=${GAME}${digest ? `&pack=${digest}` : ""}`;
}

export async function readList(pack: PackChoice, list: Blob): Promise<DeckReading> {
  const body = await list
    .slice(0, MAX_LIST_BYTES)
    .arrayBuffer()
    .catch(() => {
      throw new Error("That file cannot be read. Choose it again.");
    });
  const query = await packQuery(pack);
  return (await upload(`/page/decks/read?${query}`, body)).json();
}

export interface DeckCheck {
  /** The latest result, which is shown until the next one arrives. */
  verdict?: DeckVerdict;
  upToDate: boolean;
  error?: string;
}

export function useDeckCheck({ name, cards }: OwnDeck): DeckCheck {
  const { pack } = useBuilder();
  const key = JSON.stringify([pack.digest, name, cards]);
  const [result, setResult] = useState<{ key?: string; verdict?: DeckVerdict; error?: string }>({});
  useEffect(() => {
    const check = async () =>
      request<DeckVerdict>(`/page/decks/check?${await packQuery(pack)}`, undefined, { name, deck: cards });
    const onError = (error: ApiError) => {
      setResult({ error: error.message });
      return error.status === 422 ? undefined : 2000;
    };
    return cancellable(check, (verdict) => setResult({ key, verdict }), onError, CHECK_DELAY_MS);
  }, [key]);
  return { ...result, upToDate: result.key === key };
}

export interface TrialState<Report> {
  report?: Report;
  error?: string;
  running: boolean;
  start: (job: object) => void;
  stop: () => void;
}

/** Follows a rating or search job. The job is cancelled when its WebSocket closes. */
export function useTrial<Report extends { complete: boolean }>(first?: object): TrialState<Report> {
  const { pack } = useBuilder();
  const [job, setJob] = useState(first);
  const [progress, setProgress] = useState<{ report?: Report; error?: string }>({});
  useEffect(() => {
    if (!job) return;
    let active = true;
    let socket: WebSocket | undefined;
    let report: Report | undefined;
    const end = (reason: string) => {
      if (!active) return;
      if (!report?.complete) setProgress({ report, error: reason || "The connection is lost." });
      setJob(undefined);
    };
    const connect = (query: string) => {
      if (!active) return;
      socket = openSocket(`/page/decks/trial?${query}`);
      socket.onopen = () => socket?.send(JSON.stringify(job));
      socket.onmessage = ({ data }) => {
        report = JSON.parse(data);
        setProgress({ report });
      };
      socket.onclose = ({ reason }) => end(reason);
    };
    packQuery(pack).then(connect, (error: Error) => end(error.message));
    return () => {
      active = false;
      if (socket) closeSocket(socket);
    };
  }, [job]);
  return {
    ...progress,
    running: Boolean(job),
    start(next) {
      setProgress({});
      setJob(next);
    },
    stop: () => setJob(undefined),
  };
}
