import "@fontsource/atkinson-hyperlegible/latin-400.css";
import "@fontsource/atkinson-hyperlegible/latin-400-italic.css";
import "@fontsource/atkinson-hyperlegible/latin-700.css";
import "@fontsource/bangers/latin-400.css";
import "./shell/base.css";
import "./shell/cards.css";
import "./shell/old-browser.css";
import { render } from "preact";
import { useOtherTables } from "./api/alerts.ts";
import { ignoreDoubleTaps } from "./components/doubleTap.ts";
import { followTheme } from "./components/settings.tsx";
import { JoinPage } from "./lobby/Join.tsx";
import { LazyReplay } from "./replay/LazyReplay.tsx";
import { Home } from "./shell/Home.tsx";
import { paceRedrawing } from "./shell/redrawing.ts";
import { TablePage } from "./shell/TablePage.tsx";
import { LazyDecks } from "./workshop/decks/LazyDecks.tsx";
import { LazyPacks } from "./workshop/packs/LazyPacks.tsx";

/** Alerts go on while a replay is the only tab. */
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
paceRedrawing();
render(<Page />, document.getElementById("app") as HTMLElement);
