import type { SmashDeck } from "../../../api/schema.ts";
import { useStored } from "../../../api/useStored.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { artUrl, useCards, useCatalogue } from "../data.tsx";
import { PILE_TITLES, PILES } from "./drafts.ts";
import { useBuilder } from "./requests.ts";

/** A presorted deck's cards, to tick off while sorting a real box. */
export function Checklist({ name }: { name: string }) {
  const { decks } = useCatalogue();
  const cards = useCards();
  const { smash, team_up } = useBuilder().guide.limits;
  const deck = decks.find((each) => each.name === name) ?? (decks[0] as SmashDeck);
  const [ticks, changeTicks] = useStored(`checklist.${deck.name}`, { ids: [] as string[] });
  const groups = [
    ...PILES.map((pile) => ({ title: PILE_TITLES[pile], ids: deck[pile] })),
    { title: "Attacks", ids: ["smash", "team-up"] },
  ];
  const all = groups.flatMap(({ ids }) => ids);
  const found = all.filter((id) => ticks.ids.includes(id));
  const saveTicks = (ids: string[]) => changeTicks({ ids });

  const labelFor = (id: string): [string, string] => {
    const card = cards(id);
    const others = decks
      .filter((each) => each !== deck && each.stories.includes(id))
      .map((each) => each.name);
    // The rulebook names no Supers, so a real one is known by its Character.
    if (card.character) return [`${cards(card.character).name}’s Super`, ""];
    if (card.kind === "story") return [card.name, others.length ? `also in ${others.join(", ")}` : ""];
    return [card.kind === "character" ? card.name : `${id === "smash" ? smash : team_up} ${card.name}`, ""];
  };
  return (
    <section class="panel checklist stack">
      <nav class="row" aria-label="Presorted decks">
        {decks.map((each) => (
          <ButtonLink
            key={each.name}
            primary={each === deck}
            aria-current={each === deck}
            href={`#${new URLSearchParams({ checklist: each.name })}`}
          >
            {each.name}
          </ButtonLink>
        ))}
      </nav>
      <h2>
        Deck {deck.name}: {deck.title}
      </h2>
      <div class="row tools">
        <Button onClick={() => print()}>Print</Button>
        <Button onClick={() => saveTicks([])}>Clear the ticks</Button>
        <b role="status">
          {found.length === all.length ? "This deck is complete!" : `${found.length} of ${all.length} found`}
        </b>
      </div>
      <div class="groups">
        {groups.map(({ title, ids }) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {ids.map((id) => (
              <label key={id} class="card-row line">
                <input
                  type="checkbox"
                  checked={found.includes(id)}
                  onChange={() =>
                    saveTicks(found.includes(id) ? found.filter((each) => each !== id) : [...found, id])
                  }
                />
                <img src={artUrl(cards(id).picture)} alt="" />
                <b>{labelFor(id)[0]}</b>
                <small>{labelFor(id)[1]}</small>
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </section>
  );
}
