import { useEditor } from "../../../features/editor/editor.ts";
import { linkTo, titleOf } from "../../../features/editor/navigation.ts";
import { unusedCards } from "./presortedDecks.ts";

/** Warns of new cards that no presorted deck holds, once the pack has no faults. */
export function UnusedCards() {
  const editor = useEditor();
  const leftOut = editor.faults.length ? [] : unusedCards(editor);
  if (!leftOut.length) return null;
  return (
    <div class="caution fault-list" role="status">
      <b>A new card is not dealt until a deck holds it.</b>
      {leftOut.map((entryPath) => (
        <a key={String(entryPath)} href={linkTo(editor, entryPath)}>
          Put {titleOf(editor, entryPath)} in a deck
        </a>
      ))}
    </div>
  );
}
