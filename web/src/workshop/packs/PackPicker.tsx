import "./picker.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import { recall, remember } from "../../api/memory.ts";
import type { PackInfo } from "../../api/schema.ts";
import { useAttempt } from "../../components/useAttempt.tsx";
import { keptPacks, onChange } from "./kept.ts";
import { OpenPack } from "./OpenPack.tsx";
import { bring, shelve } from "./requests.ts";

/** Its key is "mine:" and an id, or "server:" and a digest. */
interface Offer {
  key: string;
  game: string;
  name: string;
}

export interface PackChoice {
  game: string;
  offers: Offer[];
  /** "" for the standard pack. */
  key: string;
  choose: (key: string, game?: string) => void;
  loading: boolean;
  error?: string;
  /** Neither is there for the standard pack. */
  digest?: string;
  catalogue?: unknown;
  /** The digest for a new table. The server may have let the pack go since it was chosen. */
  settle: () => Promise<string | undefined>;
}

export const choosePack = (game: string, key: string) => remember(`pack.${game}`, key || undefined);

async function listOffers(): Promise<Offer[]> {
  const [mine, served] = await Promise.all([
    keptPacks().catch(() => []),
    request<PackInfo[]>("/page/packs").catch(() => []),
  ]);
  return [
    ...mine.map(({ id, draft }) => ({
      key: `mine:${id}`,
      game: String(draft.game),
      name: String(draft.name),
    })),
    ...served.map(({ digest, game, name }) => ({ key: `server:${digest}`, game, name })),
  ];
}

async function digestOf(key: string): Promise<string | undefined> {
  const [where, id] = key.split(":");
  return where === "mine" && id ? shelve(id) : id;
}

/** The pack that a host has chosen for a game. The standard one waits for nothing. */
export function usePackChoice(game: string): PackChoice {
  const [all, setAll] = useState<Offer[]>();
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [loaded, setLoaded] = useState<{
    key?: string;
    digest?: string;
    catalogue?: unknown;
    error?: string;
  }>({});
  const list = () => listOffers().then(setAll);
  useEffect(() => {
    list();
    return onChange(list);
  }, []);

  const wanted = chosen[game] ?? recall<string>(`pack.${game}`) ?? "";
  const key = !all || all.some((offer) => offer.key === wanted) ? wanted : "";
  useEffect(() => {
    if (!key || !all) return;
    let current = true;
    digestOf(key)
      .then(async (digest) => ({ digest, catalogue: await request(`/page/packs/${digest}/catalogue`) }))
      .catch((error: Error) => ({ error: error.message }))
      .then((result) => current && setLoaded({ key, ...result }));
    return () => {
      current = false;
    };
  }, [key, all]);

  return {
    ...(loaded.key === key ? loaded : {}),
    game,
    key,
    offers: all?.filter((offer) => offer.game === game) ?? [],
    loading: Boolean(key) && loaded.key !== key,
    settle: () => digestOf(key),
    choose: async (next, ofGame = game) => {
      if (!all?.some((offer) => offer.key === next)) await list();
      choosePack(ofGame, next);
      setChosen((before) => ({ ...before, [ofGame]: next }));
    },
  };
}

/** `onGame` hears of an uploaded pack's game, which may be another. */
export function PackPicker({ choice, onGame }: { choice: PackChoice; onGame?: (game: string) => void }) {
  const { offers, key, choose, loading, error } = choice;
  const { attempt, busy, problem } = useAttempt();
  const group = (label: string, start: string) => {
    const some = offers.filter((offer) => offer.key.startsWith(start));
    return (
      some.length > 0 && (
        <optgroup label={label}>
          {some.map((offer) => (
            <option key={offer.key} value={offer.key}>
              {offer.name}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const upload = async (files: File[]) => {
    const { id, game } = await bring(files);
    choose(`mine:${id}`, game);
    onGame?.(game);
  };
  const mine = key.startsWith("mine:") && key.slice(5);
  return (
    <div class="pack-picker">
      <label class="field">
        <b>Pack of cards</b>
        <select value={key} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">Standard</option>
          {group("My packs", "mine:")}
          {group("This server’s", "server:")}
        </select>
      </label>
      <div class="row">
        <a class="button plain" href={mine ? `/packs#${mine}` : "/packs"}>
          {mine ? "Edit its cards" : "Card editor"}
        </a>
        <OpenPack disabled={busy} onFiles={(files) => attempt(upload(files))}>
          Upload a pack
        </OpenPack>
        {(loading || busy) && <span role="status">Opening…</span>}
      </div>
      {problem}
      {error && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
