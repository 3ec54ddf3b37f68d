// The dialogs that test a valid pack in random games and print it.
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { PackTrial } from "../../api/schema.ts";
import { cardPaths, type Editor, nameOf, useEditor } from "../../features/editor/editor.ts";
import { linkTo } from "../../features/editor/navigation.ts";
import { faultMessage } from "../../features/editor/wording.ts";
import { withPictures } from "../../features/packs/packStore.ts";
import { uploadDraft, uploadPack } from "../../features/packs/requests.ts";
import { valueAt } from "../../features/packs/shape.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";

const PAPERS = { a4: "A4", letter: "Letter" };

/** Returns a function that uploads the pack and gives the API path of a job on it. */
function useJobPath(): (job: string) => Promise<string> {
  const { draft, pictures } = useEditor();
  return async (job) => `/page/packs/${await uploadDraft(withPictures(draft, pictures))}/${job}`;
}

function linkToCard(editor: Editor, name: string | null): string {
  const { draft, shape } = editor;
  return linkTo(editor, cardPaths(draft, shape).find((face) => nameOf(valueAt(draft, face)) === name) ?? []);
}

export function Trial({ onClose }: { onClose: () => void }) {
  const editor = useEditor();
  const pathOf = useJobPath();
  const [trial, setTrial] = useState<PackTrial>();
  const { attempt, busy, problem } = useAttempt();
  useEffect(() => {
    attempt(
      pathOf("trial")
        .then(uploadPack)
        .then(async (answer) => setTrial(await answer.json())),
    );
  }, []);
  return (
    <Sheet title="Trying it out" onClose={onClose}>
      <div class="prose">
        <p role="status">
          {busy &&
            "Playing random games, to catch cards that can never be played and effects that never end…"}
          {trial && `${trial.games} random games found ${trial.findings.length ? "this:" : "nothing wrong."}`}
        </p>
        {trial?.findings.map(({ card, message }, index) => (
          <div key={index} class="caution fault-list">
            <a href={linkToCard(editor, card)}>
              {card && <b>{card}:</b>} {faultMessage(editor.wording, message)}
            </a>
          </div>
        ))}
        {Boolean(trial?.untried.length) && <p>There was no time to try {trial?.untried.join(", ")}.</p>}
        {problem}
      </div>
    </Sheet>
  );
}

export function Print({ file, onClose }: { file: string; onClose: () => void }) {
  const editor = useEditor();
  const pathOf = useJobPath();
  const [missingLetters, setMissingLetters] = useState<[card: string, letters: string][]>();
  const { attempt, busy, problem } = useAttempt();
  useEffect(() => {
    const check = async () => request<Record<string, string>>(await pathOf("lacking-letters"));
    attempt(check().then((byCard) => setMissingLetters(Object.entries(byCard))));
  }, []);
  const print = async (paper: string) =>
    download(await (await uploadPack(await pathOf(`sheets/${paper}`))).blob(), `${file}.pdf`);
  return (
    <Sheet title="Print your cards" onClose={onClose}>
      <div class="prose">
        <p>A PDF of the new and changed cards, poker size with cut marks. Print it at actual size.</p>
        {missingLetters && missingLetters.length > 0 && (
          <div class="caution fault-list" role="status">
            <b>The built-in fonts lack these letters, so each would be printed as a question mark.</b>
            {missingLetters.map(([card, letters]) => (
              <a key={card} href={linkToCard(editor, card)} onClick={onClose}>
                <b>{card}:</b> {letters}
              </a>
            ))}
            <span>
              To print them, download the pack and run <code>capetable pack print --font FILE</code> on it.
            </span>
          </div>
        )}
        <div class="row">
          {Object.entries(PAPERS).map(([paper, name]) => (
            <Button
              key={paper}
              primary
              disabled={busy || !missingLetters}
              onClick={() => attempt(print(paper))}
            >
              {name} paper
            </Button>
          ))}
          <span role="status">
            {busy &&
              (missingLetters
                ? "Drawing the sheets. A full set of cards takes about a minute…"
                : "Checking the letters…")}
          </span>
        </div>
        {problem}
      </div>
    </Sheet>
  );
}
