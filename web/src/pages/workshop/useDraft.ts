// A pack while it is edited: stored at every change, and checked by the server at every pause.
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../api/client.ts";
import type { PackCheck, PackKit } from "../../api/schema.ts";
import { withTexts } from "../../features/editor/editing.ts";
import {
  keep,
  keptPack,
  keptPictures,
  onChange,
  type Pictures,
  worthKeeping,
} from "../../features/packs/packStore.ts";
import { send } from "../../features/packs/requests.ts";
import type { Data } from "../../features/packs/shape.ts";

const PAUSE = 250;
// Changes that come this close together, as typing does, are taken back together.
const BURST = 700;
const UNDOS = 100;

export const loadKit = (game: string) => request<PackKit>(`/page/games/${game}/kit`);

export interface Held {
  draft: Data;
  pictures: Pictures;
}

export function useDraft(id: string) {
  // Null if there is no such pack.
  const [held, setHeld] = useState<Held | null>();
  const [problem, setProblem] = useState("");
  const past = useRef({ drafts: [] as Data[], time: 0, unsaved: false }).current;
  useEffect(() => {
    const load = async () => {
      const [kept, pictures] = await Promise.all([keptPack(id), keptPictures(id)]);
      past.drafts = [];
      setHeld(kept ? { draft: kept.draft, pictures: worthKeeping(kept.draft, pictures) } : null);
    };
    load().catch((error: Error) => setProblem(error.message));
    const warn = (event: Event) => past.unsaved && event.preventDefault();
    addEventListener("beforeunload", warn);
    const stop = onChange((changed) => changed === id && load());
    return () => {
      stop();
      removeEventListener("beforeunload", warn);
    };
  }, [id]);

  const store = (draft: Data, pictures?: Pictures) => {
    setHeld({ draft, pictures: pictures ?? held?.pictures ?? {} });
    keep(id, draft, pictures ?? (past.unsaved ? held?.pictures : undefined))
      .then(
        () => "",
        (error: Error) => `${error.message} Download the pack before you leave.`,
      )
      .then((failure) => {
        past.unsaved = Boolean(failure);
        setProblem(failure);
      });
  };
  const replace = (draft: Data, pictures?: Pictures) => {
    const typing = document.activeElement?.matches("input, textarea") && Date.now() - past.time < BURST;
    if (held && !typing) past.drafts = [...past.drafts.slice(1 - UNDOS), held.draft];
    past.time = Date.now();
    store(draft, pictures);
  };
  const undo = past.drafts.length ? () => store(past.drafts.pop() as Data) : undefined;
  return { held, problem, replace, undo };
}

export interface Checked extends PackCheck {
  /** The draft that was checked, and the one that `catalogue` was made from. */
  draft?: Data;
  drawn?: Data;
  error?: string;
}

export function useCheck({ draft, pictures }: Held): Checked {
  const [checked, setChecked] = useState<Checked>({ faults: [], catalogue: null });
  useEffect(() => {
    let wanted = true;
    const check = async () => {
      try {
        // The pack's own pictures stay here.
        const bare = withTexts(draft, (text, path) =>
          path.at(-1) === "picture" && Object.hasOwn(pictures, text) ? "" : text,
        );
        const { faults, catalogue }: PackCheck = await (
          await send("/page/drafts/check", bare as Data)
        ).json();
        const drawing = catalogue ? { catalogue, drawn: draft } : {};
        if (wanted) setChecked((before) => ({ ...before, ...drawing, faults, draft, error: undefined }));
      } catch (error) {
        if (!wanted) return;
        setChecked((before) => ({ ...before, error: (error as Error).message }));
        timer = setTimeout(check, 3000);
      }
    };
    let timer = setTimeout(check, checked.draft ? PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);
  return checked;
}
