import "@fontsource/atkinson-hyperlegible/latin-400.css";
import "@fontsource/atkinson-hyperlegible/latin-400-italic.css";
import "@fontsource/atkinson-hyperlegible/latin-700.css";
import "@fontsource/bangers/latin-400.css";
import "./shell/base.css";
import "./shell/cards.css";
import { render } from "preact";
import { Home } from "./shell/Home.tsx";
import { TablePage } from "./shell/TablePage.tsx";

const tableId = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
render(tableId ? <TablePage id={tableId} /> : <Home />, document.getElementById("app") as HTMLElement);
