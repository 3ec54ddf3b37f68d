import "./styles.ts";
import { render } from "preact";
import { useOtherTables } from "../features/alerts/alerts.ts";
import { LazyDecks } from "../games/smash-masters/decks/LazyDecks.tsx";
import { Home } from "../pages/home/Home.tsx";
import { JoinPage } from "../pages/lobby/Join.tsx";
import { LazyReplay } from "../pages/replay/LazyReplay.tsx";
import { TablePage } from "../pages/table/TablePage.tsx";
import { LazyPacks } from "../pages/workshop/LazyPacks.tsx";
import { followTheme } from "../ui/settings.tsx";
import { ignoreDoubleTaps } from "./doubleTap.ts";
import { scheduleRendering } from "./renderScheduler.ts";

/** Keeps turn alerts running when a replay is the only open tab. */
function Alerts() {
  useOtherTables();
  return null;
}

function Page() {
  const [, kind, key = "", more] = location.pathname.split("/");
  if (kind === "j") return <JoinPage code={key.replaceAll("%20", " ")} />;
  if (kind === "packs") return <LazyPacks />;
  if (kind === "decks") return <LazyDecks />;
  if (kind !== "t") return <Home />;
  if (more !== "replay") return <TablePage id={key} />;
  return (
    <>
      <LazyReplay id={key} />
      <Alerts />
    </>
  );
}

followTheme();
ignoreDoubleTaps();
scheduleRendering();
render(<Page />, document.getElementById("app") as HTMLElement);
