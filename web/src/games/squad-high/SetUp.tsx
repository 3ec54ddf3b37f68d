import type { SquadOptions } from "../../api/schema.ts";
import { useStored } from "../../api/useStored.ts";
import { PlayerCount } from "../../features/setup/PlayerCount.tsx";
import { BotLevels, SeatKind, stillOffered } from "../../features/setup/SeatKind.tsx";
import { Button } from "../../ui/Button.tsx";
import { capital } from "../../ui/text.ts";
import type { SetUpProps } from "../types.ts";
import { ViewableCard } from "./Card.tsx";
import { useCatalogue } from "./data.tsx";

interface Settings extends SquadOptions {
  /** The other seats: "human", or a bot's level. */
  mates: string[];
}

/** What suits a newcomer. A change to the set-up is remembered. */
const DEFAULTS: Settings = {
  mates: ["normal"],
  difficulty: "easy",
  notebook: true,
  group_chat: false,
  free_choice: false,
  multiverse: false,
};
export const MODE_OPTIONS = [
  ["notebook", "Notebook", "The table remembers the traits that you have seen."],
  ["group_chat", "Group Chat", "No memory at all: Chats turn traits face up for everyone."],
  ["free_choice", "Free choice", "Choose from every Student ID and Power, not two of each."],
  ["multiverse", "Multiverse", "Two cities, joined by Portals. For 3 or more, and always above 4."],
] as const;

export function SetUp({ info, start, busy, children }: SetUpProps) {
  const { cards } = useCatalogue();
  const [settings, change] = useStored<Settings>("squad-high", DEFAULTS);

  const { mates: remembered, ...wanted } = settings;
  const mates = remembered.map((kind) => stillOffered(kind, info.bots));
  const players = mates.length + 1;
  const multiverseFixed = players < 3 || players > 4;
  const options = { ...wanted, multiverse: multiverseFixed ? players > 4 : wanted.multiverse };

  const submit = (event: Event) => {
    event.preventDefault();
    start({ game: info.name, seats: ["human", ...mates], options });
  };
  return (
    <form id="set-up" class="sq-set-up" onSubmit={submit}>
      <section class="panel stack">
        <PlayerCount
          info={info}
          value={players}
          onChange={(count) =>
            change({ mates: Array.from({ length: count - 1 }, (_, at) => mates[at] ?? "normal") })
          }
        />
        {players === 1 && <p>Solo: one task stops a Crime, and there is no Teamwork.</p>}
        {mates.map((kind, index) => (
          <div key={index} class="field">
            <b>Teammate {index + 1}</b>
            <SeatKind
              label={`Teammate ${index + 1}`}
              bots={info.bots}
              value={kind}
              onChange={(chosen) => change({ mates: mates.with(index, chosen) })}
            />
          </div>
        ))}
        {players > 1 && <BotLevels bots={info.bots} />}
        {children}
        <Button type="submit" primary disabled={busy}>
          Start the term
        </Button>
      </section>

      <section class="panel stack">
        <fieldset class="sq-levels">
          <legend>Options</legend>
          {["easy", "normal", "hard", "legendary"].map((difficulty) => (
            <label key={difficulty} class="option">
              <input
                type="radio"
                name="difficulty"
                checked={difficulty === settings.difficulty}
                onChange={() => change({ difficulty })}
              />
              {capital(difficulty)}
            </label>
          ))}
        </fieldset>
        <p class="hint">New to the game? Try Easy, with the Notebook.</p>
        {MODE_OPTIONS.map(([key, name, meaning]) => (
          <label key={key} class="sq-switch line">
            <input
              type="checkbox"
              checked={options[key]}
              disabled={key === "multiverse" && multiverseFixed}
              onChange={(event) => change({ [key]: event.currentTarget.checked })}
            />
            <span>
              <b>{name}.</b> {meaning}
            </span>
          </label>
        ))}
      </section>

      <section class="sq-gallery">
        <h3>Which Power will be yours?</h3>
        <div class="card-grid">
          {Object.values(cards).map(({ id, kind }) => kind === "power" && <ViewableCard key={id} id={id} />)}
        </div>
      </section>
    </form>
  );
}
