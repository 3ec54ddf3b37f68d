import { Face } from "../../../features/editor/CardPreview.tsx";
import { nameOf, useEditing } from "../../../features/editor/editing.ts";
import { asData, asList, asText, at, type Path } from "../../../features/packs/shape.ts";

/** A presorted deck, by its Characters' faces. */
export function DeckFace({ path }: { path: Path }) {
  const { draft } = useEditing();
  const deck = asData(at(draft, path));
  const characters = asList(draft.character).map(nameOf);
  return (
    <span class="deck-face">
      <b>
        {asText(deck.name)}: {asText(deck.title)}
      </b>
      <span>
        {asList(deck.characters).map((name, index) => {
          const found = characters.indexOf(asText(name));
          return found >= 0 && <Face key={index} path={["character", found]} />;
        })}
      </span>
    </span>
  );
}
