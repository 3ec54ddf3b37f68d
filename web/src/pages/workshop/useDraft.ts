// A pack while it is edited: stored at every change, and checked by the server at every pause.
import { useEffect, useRef, useState } from "preact/hooks";
import { cancellable } from "../../api/cancellable.ts";
import { request } from "../../api/client.ts";
import type { PackCheck, PackKit } from "../../api/schema.ts";
import { mapStrings } from "../../features/editor/editor.ts";
import type { Pictures } from "../../features/packs/packOutbox.ts";
import {
  type OpenPack,
  onPackChange,
  openToEdit,
  picturesToStore,
  savePack,
} from "../../features/packs/packStore.ts";
import { uploadPack } from "../../features/packs/requests.ts";
import type { Data } from "../../features/packs/shape.ts";
import { useListener } from "../../ui/useListener.ts";

const CHECK_DELAY_MS = 250;
// Changes that come this close together, as typing does, are taken back together.
const UNDO_GROUP_MS = 700;
const MAX_UNDOS = 100;

export const loadKit = (game: string) => request<PackKit>(`/page/games/${game}/kit`);

export interface OpenDraft {
  draft: Data;
  pictures: Pictures;
}

export function useDraft(id: string) {
  // Null if there is no such pack.
  const [openDraft, setOpenDraft] = useState<OpenDraft | null>();
  const [problem, setProblem] = useState("");
  const undoHistory = useRef({ drafts: [] as Data[], time: 0, unsaved: false }).current;
  useEffect(() => {
    const show = (open?: OpenPack) => {
      undoHistory.drafts = [];
      setProblem("");
      setOpenDraft(
        open ? { draft: open.pack.draft, pictures: picturesToStore(open.pack.draft, open.pictures) } : null,
      );
    };
    const onError = (error: Error) => {
      setProblem(error.message);
      return 2000;
    };
    const load = () => cancellable(() => openToEdit(id), show, onError);
    let cancel = load();
    const unsubscribe = onPackChange((changed) => {
      if (changed !== id) return;
      cancel();
      cancel = load();
    });
    return () => {
      cancel();
      unsubscribe();
    };
  }, [id]);
  useListener(window, "beforeunload", (event) => undoHistory.unsaved && event.preventDefault());

  const store = (draft: Data, pictures = openDraft?.pictures ?? {}) => {
    setOpenDraft({ draft, pictures });
    savePack(id, draft, pictures)
      .then(
        () => "",
        (error: Error) => `${error.message} Download the pack before you leave.`,
      )
      .then((failure) => {
        undoHistory.unsaved = Boolean(failure);
        setProblem(failure);
      });
  };
  const replace = (draft: Data, pictures?: Pictures) => {
    const typing =
      document.activeElement?.matches("input, textarea") && Date.now() - undoHistory.time < UNDO_GROUP_MS;
    if (openDraft && !typing)
      undoHistory.drafts = [...undoHistory.drafts.slice(1 - MAX_UNDOS), openDraft.draft];
    undoHistory.time = Date.now();
    store(draft, pictures);
  };
  const undo = undoHistory.drafts.length ? () => store(undoHistory.drafts.pop() as Data) : undefined;
  return { openDraft, problem, replace, undo };
}

export interface DraftCheck extends PackCheck {
  /** The draft that was checked, and the one that `catalogue` was made from. */
  draft?: Data;
  renderedDraft?: Data;
  error?: string;
}

export function useDraftCheck({ draft, pictures }: OpenDraft): DraftCheck {
  const [checked, setChecked] = useState<DraftCheck>({ faults: [], catalogue: null });
  useEffect(() => {
    const check = async (): Promise<PackCheck> => {
      // The check does not need the pack's own pictures, so they are not uploaded.
      const withoutOwnPictures = mapStrings(draft, (text, path) =>
        path.at(-1) === "picture" && Object.hasOwn(pictures, text) ? "" : text,
      );
      return (await uploadPack("/page/drafts/check", withoutOwnPictures as Data)).json();
    };
    const onChecked = ({ faults, catalogue }: PackCheck) => {
      const drawing = catalogue ? { catalogue, renderedDraft: draft } : {};
      setChecked((before) => ({ ...before, ...drawing, faults, draft, error: undefined }));
    };
    const onError = (error: Error) => {
      setChecked((before) => ({ ...before, error: error.message }));
      return 3000;
    };
    return cancellable(check, onChecked, onError, checked.draft ? CHECK_DELAY_MS : 0);
  }, [draft]);
  return checked;
}
