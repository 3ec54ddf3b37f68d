import { type Path, valueAt } from "../packs/shape.ts";
import { nameOf, useEditor } from "./editor.ts";

/** Draws the card at a path as it looks in play, or a placeholder if it has errors. */
export function CardPreview({ path }: { path: Path }) {
  const { game, draft, cardIdAt, faults } = useEditor();
  const id = cardIdAt(path);
  if (id) return <game.Card id={id} />;
  const faulty = faults.some(({ place }) => place[0] === path[0] && place[1] === path[1]);
  return (
    <span class="unfinished">
      <b>{nameOf(valueAt(draft, path))}</b>
      {faulty ? "Not finished" : "…"}
    </span>
  );
}
