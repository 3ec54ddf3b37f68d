import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { request, startTable } from "../api/client.ts";
import { recall, remember } from "../api/memory.ts";
import type { GameInfo, NewTable } from "../api/schema.ts";
import { useLoaded } from "../api/useLoaded.ts";
import { loadGame } from "../games/index.ts";
import { Looker } from "./Looker.tsx";
import { MyGames } from "./MyGames.tsx";

export function Home() {
  const [games, listError] = useLoaded("games", () => request<GameInfo[]>("/page/games"));
  const [chosen, setChosen] = useState(recall<string>("game"));
  const info = games?.find(({ name }) => name === chosen) ?? games?.[0];
  const [loaded, loadError] = useLoaded(info?.name, () =>
    Promise.all([loadGame(info?.name ?? ""), request(`/page/games/${info?.name}/catalogue`)]),
  );
  const [busy, setBusy] = useState(false);
  const [startError, setStartError] = useState("");

  // The Back button may bring this page back just as it was left.
  useEffect(() => {
    const wake = (event: PageTransitionEvent) => event.persisted && location.reload();
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  const start = (table: NewTable) => {
    setBusy(true);
    startTable(table, "Player 1").catch((error: Error) => {
      setStartError(error.message);
      setBusy(false);
    });
  };

  const error = listError || loadError || startError;
  const [game, catalogue] = loaded ?? [];
  return (
    <main class="home" data-game={info?.name}>
      <header class="masthead">
        <h1 class="logo">Capetable</h1>
        <p>Superhero tabletop games, with every rule kept for you.</p>
      </header>
      {error && (
        <p class="banner" role="alert">
          {error}
        </p>
      )}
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
      {games && <MyGames games={games} />}
      {info && game && (
        <Looker game={game} catalogue={catalogue}>
          <section class="cover panel">
            <img src={`/art/${info.name}/cover.svg`} alt="" />
            <div>
              <h2>{info.title}</h2>
              <p>{game.blurb}</p>
              <button type="submit" form="set-up" class="button big" disabled={busy}>
                Play
              </button>
            </div>
          </section>
          <game.SetUp info={info} start={start} busy={busy} />
          <footer>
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
