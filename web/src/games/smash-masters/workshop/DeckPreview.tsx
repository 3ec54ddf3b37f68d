import { CardPreview } from "../../../features/editor/CardPreview.tsx";
import { nameOf, useEditor } from "../../../features/editor/editor.ts";
import { asData, asList, asText, type Path, valueAt } from "../../../features/packs/shape.ts";

/** A presorted deck, by its Characters' faces. */
export function DeckPreview({ path }: { path: Path }) {
  const { draft } = useEditor();
  const deck = asData(valueAt(draft, path));
  const characters = asList(draft.character).map(nameOf);
  return (
    <span class="deck-face stack">
      <b>
        {asText(deck.name)}: {asText(deck.title)}
      </b>
      <span>
        {asList(deck.characters).map((name, index) => {
          const found = characters.indexOf(asText(name));
          return found >= 0 && <CardPreview key={index} path={["character", found]} />;
        })}
      </span>
    </span>
  );
}
