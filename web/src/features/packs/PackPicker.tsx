import { Button, ButtonLink } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { useAttempt } from "../../ui/useAttempt.tsx";
import { importFiles } from "./requests.ts";
import type { PackChoice } from "./usePackChoice.ts";

const editorUrlOf = ({ key, name }: PackChoice) =>
  name !== undefined && key.startsWith("mine:") ? `/packs#${key.slice(5)}` : undefined;

/** Why the chosen pack cannot be used, or which of its cards are left out. */
export function PackNotice({ choice }: { choice: PackChoice }) {
  const { error, leftOut = [], choose } = choice;
  if (!error && !leftOut.length) return null;
  const names = leftOut.map(({ kind, name }) => `${name} (${kind})`);
  const editor = editorUrlOf(choice);
  return (
    <div class="caution pack-notice stack" role={error ? "alert" : "status"}>
      <p>{error ?? `These are left out until they are finished: ${names.join(", ")}.`}</p>
      <div class="row">
        {editor && <ButtonLink href={editor}>Fix the pack</ButtonLink>}
        {error && <Button onClick={() => choose("")}>Use the standard pack</Button>}
      </div>
    </div>
  );
}

/** `onGame` is called with an uploaded pack's game, which may differ from the chosen one. */
export function PackPicker({ choice, onGame }: { choice: PackChoice; onGame?: (game: string) => void }) {
  const { available, key, name, choose, loading } = choice;
  const { attempt, busy, problem } = useAttempt();
  const group = (label: string, prefix: string) => {
    const matching = available.filter((offer) => offer.key.startsWith(prefix));
    return (
      matching.length > 0 && (
        <optgroup label={label}>
          {matching.map((offer) => (
            <option key={offer.key} value={offer.key}>
              {offer.name}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const upload = async (files: File[]) => {
    const { id, game } = await importFiles(files);
    choose(`mine:${id}`, game);
    onGame?.(game);
  };
  const editor = editorUrlOf(choice);
  return (
    <div class="pack-picker stack">
      <label class="field">
        <b>Pack of cards</b>
        <select value={key} onChange={(event) => choose(event.currentTarget.value)}>
          {name === undefined && <option value={key}>{loading ? "…" : "Choose a pack"}</option>}
          <option value="">Standard</option>
          {group("My packs", "mine:")}
          {group("This server’s", "server:")}
        </select>
      </label>
      <div class="row">
        <ButtonLink href={editor ?? "/packs"}>{editor ? "Edit its cards" : "Card editor"}</ButtonLink>
        <FileButton multiple disabled={busy} onFiles={(files) => attempt(upload(files))}>
          Upload a pack
        </FileButton>
        {(loading || busy) && <span role="status">Opening…</span>}
      </div>
      {problem}
    </div>
  );
}
