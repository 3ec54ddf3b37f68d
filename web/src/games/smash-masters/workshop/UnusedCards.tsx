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
      {leftOut.map((place) => (
        <a key={String(place)} href={linkTo(editor, place)}>
          Put {titleOf(editor, place)} in a deck
        </a>
      ))}
    </div>
  );
}
