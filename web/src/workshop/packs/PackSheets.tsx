// What the server can do with a sound pack: play it at random, and print it.
import { useEffect, useState } from "preact/hooks";
import type { PackTrial } from "../../api/schema.ts";
import { Sheet } from "../../components/Sheet.tsx";
import { useAttempt } from "../../components/useAttempt.tsx";
import { facesIn, nameOf, useEditing } from "./editing.ts";
import { whole } from "./kept.ts";
import { linkTo } from "./places.ts";
import { digestOf, download, send } from "./requests.ts";
import { at } from "./shape.ts";
import { inWords } from "./wording.ts";

const PAPERS = { a4: "A4", letter: "Letter" };

function useJob(): (job: string) => Promise<Response> {
  const { draft, pictures } = useEditing();
  return async (job) => send(`/page/packs/${await digestOf(whole(draft, pictures))}/${job}`);
}

export function Trial({ onClose }: { onClose: () => void }) {
  const editing = useEditing();
  const { draft, shape } = editing;
  const run = useJob();
  const [trial, setTrial] = useState<PackTrial>();
  const { attempt, busy, problem } = useAttempt();
  useEffect(() => {
    attempt(run("trial").then(async (answer) => setTrial(await answer.json())));
  }, []);
  const placeOf = (card: string | null) =>
    facesIn(draft, shape).find((face) => nameOf(at(draft, face)) === card);
  return (
    <Sheet title="Trying it out" onClose={onClose}>
      <div class="prose">
        <p role="status">
          {busy &&
            "Playing random games, to catch cards that can never be played and effects that never end…"}
          {trial && `${trial.games} random games found ${trial.findings.length ? "this:" : "nothing wrong."}`}
        </p>
        {trial?.findings.map(({ card, message }, index) => (
          <div key={index} class="caution to-mend">
            <a href={linkTo(editing, placeOf(card) ?? [])}>
              {card && <b>{card}:</b>} {inWords(editing.wording, message)}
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
  const run = useJob();
  const [lacking, setLacking] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const print = async (paper: string) => {
    const answer = await run(`sheets/${paper}`);
    setLacking(decodeURIComponent(answer.headers.get("Lacking-Letters") ?? ""));
    await download(answer, `${file}.pdf`);
  };
  return (
    <Sheet title="Print your cards" onClose={onClose}>
      <div class="prose">
        <p>A PDF of the new and changed cards, poker size with cut marks. Print it at actual size.</p>
        <div class="row">
          {Object.entries(PAPERS).map(([paper, name]) => (
            <button
              key={paper}
              type="button"
              class="button"
              disabled={busy}
              onClick={() => attempt(print(paper))}
            >
              {name} paper
            </button>
          ))}
          <span role="status">{busy && "Drawing the sheets. A whole box takes a minute…"}</span>
        </div>
        {lacking && (
          <p class="caution" role="status">
            Our fonts lack {lacking}, so each is printed as a question mark.
          </p>
        )}
        {problem}
      </div>
    </Sheet>
  );
}
