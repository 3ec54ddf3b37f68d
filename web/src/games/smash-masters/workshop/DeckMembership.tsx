// Putting a Smash Masters card into a presorted deck.
import { useState } from "preact/hooks";
import { Select } from "../../../features/editor/controls.tsx";
import { nameOf, newEntry, useEditor } from "../../../features/editor/editor.ts";
import { linkTo } from "../../../features/editor/navigation.ts";
import { asData, asList, asText, type Data, type Path, valueAt } from "../../../features/packs/shape.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { heldBy, holdersOf, KEYS, type Kind, supersOf as supersIn } from "./presortedDecks.ts";

export function DeckMembership({ path }: { path: Path }) {
  const editor = useEditor();
  const { draft, set } = editor;
  const [chosen, setChosen] = useState(0);
  const [replacedName, setReplacedName] = useState("");
  if (path[0] === "deck") return null;
  const card = asData(valueAt(draft, path));
  const decks = asList(draft.deck).map(asData);
  const deck = decks[chosen] ?? {};
  const supers = asList(draft.super).map(asData);
  const supersOf = (characters: string[]) => supersIn(draft, characters);
  const held = (deck: Data, of: Kind) => heldBy(draft, deck, of);

  const holders = holdersOf(draft, path);
  const owner = asList(draft.character).findIndex((each) => nameOf(each) === card.character);
  // A Super is useless without its Character, so the Character is added, and brings the Super along.
  const bringsCharacter =
    owner >= 0 && !card.anywhere && !held(deck, "character").includes(asText(card.character));
  const kind = bringsCharacter ? "character" : (path[0] as Kind);
  const name = asText(bringsCharacter ? card.character : card.name);
  const partner =
    path[0] === "character" ? supers.findIndex((each) => nameOf(each) === supersOf([name])[0]) : -1;
  // A Character's second Super joins their deck automatically, which leaves the deck one card too large.
  const hasExtraSuper =
    kind === "super" && !deck.supers && held(deck, kind).length > held(deck, "character").length;
  const replaceable = [...held(deck, kind), ...(kind === "super" ? held(deck, "story") : [])].filter(
    (each) => each !== name,
  );
  const leaving = replaceable.includes(replacedName) ? replacedName : (replaceable[0] ?? "");

  const swap = () => {
    const without = (names: string[], ...gone: string[]) => names.filter((each) => !gone.includes(each));
    const { source, ...next } = deck;
    if (kind === "super") {
      next.supers = [...without(held(deck, kind), leaving, name), name];
      next.stories = without(held(deck, "story"), leaving);
    } else {
      next[KEYS[kind]] = held(deck, kind).map((each) => (each === leaving ? name : each));
      const [newSuper] = bringsCharacter ? [nameOf(card)] : supersOf([name]);
      const oldSuper =
        kind === "character" && held(deck, "super").find((each) => supersOf([leaving]).includes(each));
      if ((deck.supers || supersOf([name]).length > 1) && oldSuper && newSuper)
        next.supers = [...without(held(deck, "super"), oldSuper, newSuper), newSuper];
    }
    set(["deck", chosen], next);
  };
  const createSuper = () => {
    set(
      ["super"],
      [...supers, newEntry(editor, ["super"], { name: `${name.slice(0, 70)}’s Super`, character: name })],
    );
    location.hash = linkTo(editor, ["super", supers.length]);
  };
  return (
    <fieldset class="group outlined stack in-play">
      <legend>In play</legend>
      <p role="status" class={holders.length ? "" : "caution"}>
        {holders.length
          ? `It is in deck ${holders.map(nameOf).join(" and ")}.`
          : "It is in no presorted deck yet, so it will not be dealt."}
      </p>
      {partner >= 0 && (
        <ButtonLink class="long-text" href={linkTo(editor, ["super", partner])}>
          Their Super: {nameOf(supers[partner])}
        </ButtonLink>
      )}
      {owner >= 0 && (
        <ButtonLink class="long-text" href={linkTo(editor, ["character", owner])}>
          Its Character: {nameOf(valueAt(draft, ["character", owner]))}
        </ButtonLink>
      )}
      {path[0] === "character" && partner < 0 ? (
        <div class="row">
          <span>A Character brings a Super to their deck.</span>
          <Button primary onClick={createSuper}>
            Write their Super
          </Button>
        </div>
      ) : (
        <div class="sentence row">
          <span class="control-group">
            Deck
            <Select
              label="Deck to put it in"
              value={chosen}
              options={decks.map((each, index) => [index, `${nameOf(each)}: ${asText(each.title)}`])}
              onChange={(index) => setChosen(Number(index))}
            />
          </span>
          {(hasExtraSuper || bringsCharacter || !holders.includes(deck)) && (
            <>
              <span class="control-group">
                {bringsCharacter && `with ${name}, `}in place of
                <Select
                  label="In place of"
                  value={leaving}
                  options={replaceable.map((each) => [each, each])}
                  onChange={(each) => setReplacedName(String(each))}
                />
              </span>
              <Button primary={!holders.length} onClick={swap}>
                Put it in
              </Button>
            </>
          )}
        </div>
      )}
    </fieldset>
  );
}
