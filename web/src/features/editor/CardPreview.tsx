import { type Path, valueAt } from "../packs/shape.ts";
import { nameOf, useEditor } from "./editor.ts";

/** The card at a place, as the table draws it; or what there is of one that has faults. */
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
