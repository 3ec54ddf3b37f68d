import "./packs.css";
import "./forms.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { GameInfo } from "../../api/schema.ts";
import { useLoaded } from "../../api/useLoaded.ts";
import type { StoredPack } from "../../features/packs/packOutbox.ts";
import { deletePack, onPackChange, saveNewPack, storedPacks } from "../../features/packs/packStore.ts";
import { importFiles } from "../../features/packs/requests.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { ErrorMessage } from "../../ui/ErrorMessage.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { useEventValue } from "../../ui/useListener.ts";
import { PackEditor } from "./PackEditor.tsx";
import { loadKit } from "./useDraft.ts";

/** The page at /packs. After the # come a pack's id, then a tab or the place of a card. */
export default function PacksPage() {
  const hash = useEventValue(window, "hashchange", () => location.hash);
  useEffect(() => {
    document.title = "Card editor · Capetable";
  }, []);

  const [id, ...route] = hash.slice(1).split("/");
  return id ? <PackEditor key={id} id={id} route={route} /> : <MyPacks />;
}

function MyPacks() {
  const [games = [], error] = useLoaded("games", () => request<GameInfo[]>("/page/games"));
  const [packs, setPacks] = useState<StoredPack[]>([]);
  const { attempt, busy, problem } = useAttempt();
  const list = () => storedPacks().then(setPacks);
  useEffect(() => {
    attempt(list());
    return onPackChange(list);
  }, []);

  const create = async (game: string) => {
    const names = packs.map(({ draft }) => draft.name);
    let name = "My box";
    for (let count = 2; names.includes(name); count++) name = `My box ${count}`;
    location.hash = await saveNewPack({ ...(await loadKit(game)).standard, name });
  };
  const open = async (files: File[]) => {
    location.hash = (await importFiles(files)).id;
  };
  return (
    <main class="packs page">
      <header class="row">
        <a class="logo" href="/">
          Capetable
        </a>
        <h1>Card editor</h1>
      </header>
      <p class="lead">
        Play with the cards in your own box, or invent new ones. A new pack starts as a copy of the standard
        cards, so you can change them one at a time and keep playing.
      </p>
      <ErrorMessage banner text={error} />
      {packs.length > 0 && (
        <section class="panel my-packs">
          <h2>My packs</h2>
          <ul>
            {packs.map(({ id, draft, updated, revision }) => (
              <li key={id} class="boxed-row">
                <img class="framed" src={`/art/${draft.game}/cover.svg`} alt="" />
                <p>
                  <b>{String(draft.name)}</b>
                  <span class="hint">
                    {games.find(({ name }) => name === draft.game)?.title} ·{" "}
                    {new Date(updated).toLocaleDateString()}
                  </span>
                </p>
                <ButtonLink primary href={`#${id}`}>
                  Edit
                </ButtonLink>
                <Confirm
                  label="Delete"
                  question={`Delete ${draft.name} from your profile? Games already begun keep their cards.`}
                  yes="Yes, delete"
                  onYes={() => attempt(deletePack(id, revision).then(list))}
                />
              </li>
            ))}
          </ul>
          <p class="hint">
            Your packs are kept in <a href="/profile">your profile</a>. Download a pack to pass it on.
          </p>
        </section>
      )}
      <div class="new-packs">
        {games.map(({ name, title }) => (
          <section key={name} class="panel left-stack" aria-label={title}>
            <img class="framed" src={`/art/${name}/cover.svg`} alt="" />
            <h2>{title}</h2>
            <Button primary disabled={busy} onClick={() => attempt(create(name))}>
              Start a pack
            </Button>
          </section>
        ))}
      </div>
      <section class="panel prose">
        <h2>Have a pack already?</h2>
        <div class="row">
          <FileButton multiple disabled={busy} onFiles={(files) => attempt(open(files))}>
            Open a zip or TOML file
          </FileButton>
          <FileButton multiple folder disabled={busy} onFiles={(files) => attempt(open(files))}>
            Open a folder
          </FileButton>
        </div>
        {problem}
      </section>
    </main>
  );
}
