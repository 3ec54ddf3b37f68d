import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameInfo, PastGame, RatingHistory } from "../../api/schema.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { dateOf } from "../../ui/text.ts";
import { matches, verdict } from "./history.ts";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 25;

interface Props {
  infos: GameInfo[];
  games: PastGame[];
  rating: RatingHistory;
}

/** What each rated game did to the rating, by its table's id. */
function ratingChanges({ points, start }: RatingHistory): Map<string, string> {
  const latest = new Map<string, number>();
  return new Map(
    points.map(({ table_id, game, rating }) => {
      const change = rating - (latest.get(game) ?? start);
      latest.set(game, rating);
      return [table_id, `Rating ${change < 0 ? "−" : "+"}${Math.abs(change)}`];
    }),
  );
}

function describe({ infos, games, rating }: Props) {
  const changes = ratingChanges(rating);
  return games.map((game) => {
    const { table, played_with } = game;
    const info = infos.find(({ name }) => name === table.game) as GameInfo;
    const names = table.players.flatMap(({ name, kind }, at) =>
      at === table.seat ? [] : kind === "human" ? name : `${name} (${kind} bot)`,
    );
    const counted = changes.get(table.id) ?? (table.practice.length && !info.cooperative ? "Practice" : "");
    const details = [
      names.length ? `With ${names.join(", ")}` : "Solo",
      ...Object.values(played_with),
      dateOf(table.updated),
      counted,
    ];
    return {
      table,
      title: info.title,
      result: verdict(game, info.cooperative),
      details: details.filter(Boolean).join(" · "),
    };
  });
}

export function GameList(props: Props) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(FIRST_SHOWN);
  const rows = useMemo(() => describe(props), [props.games]);
  const found = rows.filter(({ title, result, details }) => matches(`${title} ${result} ${details}`, search));
  const section = useRef<HTMLElement>(null);
  // The list arrives too late for the browser's own jump to it.
  useEffect(() => {
    if (location.hash === "#history") section.current?.scrollIntoView();
  }, []);
  return (
    <section ref={section} id="history" class="past-games my-tables panel stack">
      <h2>Your games</h2>
      <label class="field stacked">
        <b>Search</b>
        <input
          type="search"
          placeholder="a name, deck, Power, month, won…"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <p class="hint" role="status">
        {found.length} of {rows.length}
      </p>
      <ul>
        {found.slice(0, shown).map(({ table, title, result, details }) => (
          <li key={table.id} class="boxed-row">
            <img class="framed" src={`/art/${table.game}/cover.svg`} alt="" />
            <p>
              <b>{title}</b> <span class={`tag ${result === "Won" ? "" : "muted"}`}>{result}</span>
              <br />
              {details}
            </p>
            <div class="row">
              <ButtonLink href={`/t/${table.id}/replay`}>Replay</ButtonLink>
              <ButtonLink href={`/t/${table.id}/replay#seat=${table.seat}&review=${table.seat}`}>
                Review
              </ButtonLink>
            </div>
          </li>
        ))}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + MORE_SHOWN)}>Show more</Button>}
    </section>
  );
}
