import { asData, asList, asText, at, type Path } from "../packs/shape.ts";
import { nameOf, useEditing } from "./editing.ts";

/** The card at a place, as the table draws it; or what there is of one that has faults. */
export function Face({ path }: { path: Path }) {
  const { game, draft, cardAt, faults } = useEditing();
  const id = cardAt(path);
  if (id) return <game.Card id={id} />;
  const faulty = faults.some(({ place }) => place[0] === path[0] && place[1] === path[1]);
  return (
    <span class="unfinished">
      <b>{nameOf(at(draft, path))}</b>
      {faulty ? "Not finished" : "…"}
    </span>
  );
}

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
