import "./home.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { request, startTable } from "../api/client.ts";
import { myName, recall, remember } from "../api/memory.ts";
import type { GameInfo, NewTable } from "../api/schema.ts";
import { useLoaded } from "../api/useLoaded.ts";
import { TimerField } from "../components/Timer.tsx";
import { loadGame } from "../games/index.ts";
import { JoinForm } from "../lobby/Join.tsx";
import { OpenRecord } from "../replay/OpenRecord.tsx";
import { Looker } from "./Looker.tsx";
import { MyGames } from "./MyGames.tsx";

/** A set-up that names no friend has every other seat opened to one. */
function withFriends(table: NewTable): NewTable {
  if (table.seats.lastIndexOf("human") > 0) return table;
  return { ...table, seats: Array(Math.max(table.seats.length, 2)).fill("human") };
}

export function Home() {
  const [games, listError] = useLoaded("games", () => request<GameInfo[]>("/page/games"));
  const [chosen, setChosen] = useState(recall<string>("game"));
  const info = games?.find(({ name }) => name === chosen) ?? games?.[0];
  const [loaded, loadError] = useLoaded(info?.name, () =>
    Promise.all([loadGame(info?.name ?? ""), request(`/page/games/${info?.name}/catalogue`)]),
  );
  const [busy, setBusy] = useState(false);
  const [name, setName] = useState(myName);
  const [timer, setTimer] = useState<number | null>(null);
  const pressed = useRef<string | undefined>(undefined);
  const [startError, setStartError] = useState("");

  // The Back button may bring this page back just as it was left.
  useEffect(() => {
    const wake = (event: PageTransitionEvent) => event.persisted && location.reload();
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  const start = (planned: NewTable) => {
    const table = pressed.current === "friends" ? withFriends(planned) : planned;
    // Bots need no name for their rival. Friends do, and the lobby asks for it.
    const alone = table.seats.lastIndexOf("human") === 0;
    setBusy(true);
    startTable({ ...table, timer }, name.trim() || (alone ? "Player 1" : undefined)).catch((error: Error) => {
      setStartError(error.message);
      setBusy(false);
    });
  };

  const error = listError || loadError || startError;
  const [game, catalogue] = loaded ?? [];
  return (
    <main
      class="home"
      data-game={info?.name}
      onSubmitCapture={({ submitter }) => {
        pressed.current = submitter?.dataset.with;
      }}
    >
      <header class="masthead">
        <h1 class="logo">Capetable</h1>
        <p>Superhero tabletop games, with every rule kept for you.</p>
        <JoinForm />
      </header>
      {error && (
        <p class="banner" role="alert">
          {error}
        </p>
      )}
      {games && <MyGames games={games} />}

      {games && games.length > 1 && (
        <nav class="game-tabs" aria-label="Games">
          {games.map(({ name, title }) => (
            <button
              key={name}
              type="button"
              class={`button ${name === info?.name ? "" : "plain"}`}
              aria-pressed={name === info?.name}
              onClick={() => {
                remember("game", name);
                setChosen(name);
              }}
            >
              {title}
            </button>
          ))}
        </nav>
      )}
      {info && game && (
        <Looker game={game} catalogue={catalogue}>
          <section class="cover panel">
            <img src={`/art/${info.name}/cover.svg`} alt="" />
            <div>
              <h2>{info.title}</h2>
              <p>{game.blurb}</p>
              <div class="row">
                <button type="submit" form="set-up" class="button big" disabled={busy}>
                  Play
                </button>
                <button
                  type="submit"
                  form="set-up"
                  class="button plain friends"
                  data-with="friends"
                  disabled={busy}
                >
                  Play with friends
                </button>
              </div>
            </div>
          </section>
          <game.SetUp info={info} start={start} busy={busy}>
            <label class="field">
              <b>Your name</b>
              <input
                maxLength={40}
                autocomplete="nickname"
                placeholder="if you like"
                value={name}
                onInput={({ currentTarget: { value } }) => {
                  setName(value);
                  remember("name", value.trim());
                }}
              />
            </label>
            <TimerField value={timer} onChange={setTimer} />
          </game.SetUp>
          <footer>
            <OpenRecord />
            <p>{game.credit}</p>
            <p>
              Capetable is unofficial. The rulebook prints almost no cards, so most effects and all pictures
              are ours; each card says which. Pictures use Fluent Emoji (Microsoft, MIT) and game-icons.net
              (CC BY 3.0). <a href="/assets/licences.txt">Licences</a>
            </p>
          </footer>
        </Looker>
      )}
    </main>
  );
}
