// Splash panels for the major events. The engine's present/pace.py makes the bots wait for them.
import type { Event, SmashCard, Table } from "../../api/schema.ts";
import { nameOf } from "../../features/board/context.ts";
import { plainText } from "../../features/board/Sentence.tsx";
import type { Splash } from "../../ui/splash.ts";
import { artUrl, viewOf } from "./data.tsx";

const LONG_BATTLE = 5;

/** The attack and the counters of the battle that ends at an event. */
function hitsBefore(log: Event[], end: number): number {
  const before = log.slice(0, end);
  const start = before.findLastIndex(({ kind }) => kind === "smashed" || kind === "teamed-up");
  return 1 + before.slice(start).filter(({ kind }) => kind === "countered").length;
}

export function splashAt(table: Table, index: number, cards: (id: string) => SmashCard): Splash | undefined {
  // Nothing may cover the game's result.
  if (table.outcome) return undefined;
  const { kind, about, phrases } = table.log[index] as Event;
  const { players } = viewOf(table);
  const seat = Number(about.seat);
  const [name, mine] = [nameOf(table, seat), seat === table.seat];
  const pictures = (ids: unknown[]) => ids.map((id) => artUrl(cards(id as string).picture));

  if (kind === "teams-shown") {
    const teams = players.map(({ team }) => pictures(team.flatMap(({ card }) => card ?? []).slice(0, 3)));
    const [own = []] = teams.splice(table.seat ?? 0, 1);
    const sides =
      teams.length === 1 ? [own, teams.flat()] : [own.slice(0, 1), teams.flatMap((team) => team.slice(0, 1))];
    return {
      title: "Let’s smash!",
      line: `${name} ${mine ? "go" : "goes"} first.`,
      pictures: sides.flatMap((side, at) => (at ? [null, ...side] : side)),
      tone: "red",
    };
  }
  if (kind === "played") {
    const card = cards(about.card as string);
    if (!card.character) return undefined;
    return {
      title: card.name,
      line: `${name} played the Super of ${mine ? "your" : "their"} ${cards(card.character).name}!`,
      pictures: pictures([card.character, card.id]),
    };
  }
  if (kind === "won-battle") {
    const hits = hitsBefore(table.log, index);
    if (hits < LONG_BATTLE) return undefined;
    return {
      title: `${hits}-hit battle!`,
      line: plainText(table, phrases),
      pictures: pictures([about.card]),
      tone: "red",
    };
  }
  if (kind !== "out") return undefined;
  return {
    title: `${name} ${mine ? "are" : "is"} out!`,
    line: `${players.filter(({ out }) => !out).length} teams fight on.`,
    pictures: pictures(players[seat]?.defeated ?? []),
    tone: "night",
  };
}
