// A short account of one action: who did what, and to whose Characters.
import type { Event, Phrase, SmashCard, Table } from "../../api/schema.ts";
import { seatAt, viewOf } from "./data.tsx";

type Cards = (id: string) => SmashCard;

/** What a long account can do without, since the table or the next sentence shows it. */
const ASIDES = ["chose", "won-battle", "joined", "revealed", "drew-extra"];
/** The fates that are listed together when several Characters share one. */
const TALLIED = {
  defeated: "Defeated",
  stunned: "Stunned",
  unshielded: "Lost a Shield",
  depowered: "Lost a Power",
  recalled: "Benched",
  revived: "Revived",
  shielded: "Shielded",
  saved: "Saved",
};
const OPENERS = ["smashed", "teamed-up"];
// More of the rivals' Characters than this are counted by player. The reader's own are always named.
const MOST_NAMED = 4;
const MOST_DISCARDERS = 2;

const ownerOf = ({ about }: Event) => seatAt(Number(about.spot));
const text = (words: string): Phrase => ({ text: words });
const whose = (seat: number): Phrase[] => [{ text: "", seat }, text("’s ")];
const link = ({ id, name }: SmashCard): Phrase => ({ text: name, card: id });
const joined = (parts: Phrase[][], gap: string) =>
  parts.flatMap((part, index) => (index ? [text(gap), ...part] : part));

/** The sentences for the events of an action. */
export function recap(table: Table, events: Event[], cards: Cards): Phrase[][] {
  const brief = events.length > 3;
  let told = events.filter((event, at) =>
    event.kind === "countered" ? decides(events, at) : !(brief && ASIDES.includes(event.kind)),
  );

  const tallies: Phrase[][] = [];
  const ownTallies: Phrase[][] = [];
  const battle = events.some(({ kind }) => OPENERS.includes(kind));
  // A battle is told in order, so that each fate follows its cause.
  for (const [fate, heading] of battle ? [] : Object.entries(TALLIED)) {
    const sharing = told.filter(({ kind }) => kind === fate);
    if (sharing.length < 2) continue;
    const own = sharing.some((event) => ownerOf(event) === table.seat);
    (own ? ownTallies : tallies).push([
      text(`${heading}: `),
      ...tally(sharing, table.seat, cards),
      text("."),
    ]);
    told = told.filter(({ kind }) => kind !== fate);
  }

  const discards = told.filter(({ kind, about }) => kind === "discarded" && about.seat !== table.seat);
  const discarders = new Set(discards.map(({ about }) => about.seat)).size;
  if (discarders > MOST_DISCARDERS) {
    told = told.filter((event) => !discards.includes(event));
    tallies.push([text(`${discarders} other players discarded.`)]);
  }

  const sentences = told.flatMap((event) => {
    const cause = battleTwist(table, events, event, cards);
    return cause ? [event.phrases, cause] : [event.phrases];
  });
  // A phone shows only the first lines, so the reader's own losses come straight after what caused them.
  return [...sentences.slice(0, 1), ...ownTallies, ...sentences.slice(1), ...tallies];
}

/** Whether a counter was the last of its battle, or the one that raised it to a Team-Up. */
function decides(events: Event[], at: number): boolean {
  const ofBattle = ({ kind }: Event) => kind === "countered" || OPENERS.includes(kind);
  const [before, after] = [events.slice(0, at).findLast(ofBattle), events.slice(at + 1).find(ofBattle)];
  return after?.kind !== "countered" || (isTeamUp(events[at]) && !isTeamUp(before));
}

const isTeamUp = (event?: Event) => event?.kind === "teamed-up" || event?.about.answer === "team-up";

/** The Characters that shared a fate, by player, with the reader's first. */
function tally(sharing: Event[], reader: number | null, cards: Cards): Phrase[] {
  const seats = [...new Set(sharing.map(ownerOf))].sort(
    (a, b) => Number(b === reader) - Number(a === reader),
  );
  const crowd = sharing.filter((event) => ownerOf(event) !== reader).length > MOST_NAMED;
  const groups = seats.map((seat): Phrase[] => {
    const team = sharing.filter((event) => ownerOf(event) === seat);
    if (crowd && seat !== reader) return [text(`${team.length} of `), { text: "", seat }, text("’s")];
    const names = team.map(({ about }) => [link(cards(String(about.card)))]);
    return [...whose(seat), ...joined(names, " and ")];
  });
  return joined(groups, ", ");
}

/** For the fate of a battle's loser: the Power that made it a stun and not a defeat, or the other way round. */
function battleTwist(table: Table, events: Event[], fate: Event, cards: Cards): Phrase[] | undefined {
  const before = events.slice(0, events.indexOf(fate));
  const result = before.at(-1);
  if (result?.kind !== "won-battle") return undefined;
  const opener = before.findLastIndex(({ kind }) => OPENERS.includes(kind));
  const effect = before
    .slice(0, opener)
    .findLast(({ kind }) => ["played", "used-power", "copied"].includes(kind));
  const deadlyAttack = effect && cards(String(effect.about.card)).battle_trait === "deadly";
  const raised = deadlyAttack || before.slice(opener).some(isTeamUp);

  const blame = (trait: string, fighter: unknown, spot: unknown, outcome: string) => {
    // A pack's Power may give the trait to teammates.
    const seat = seatAt(Number(spot));
    const team = viewOf(table).players[seat]?.team.flatMap(({ card }) => card ?? []) ?? [];
    const card = [String(fighter), ...team].map(cards).find(({ battle_trait }) => battle_trait === trait);
    return (
      card && [...whose(seat), { text: card.power_name ?? "", card: card.id }, text(` turned ${outcome}.`)]
    );
  };
  const { card, spot, victim, target } = result.about;
  if (fate.kind === "stunned")
    return raised ? blame("tough", victim, target, "the defeat into a stun") : undefined;
  if (fate.kind !== "defeated" || raised || wasStunned(table.log, result)) return undefined;
  return blame("deadly", card, spot, "the stun into a defeat");
}

/** Whether the loser of a battle lay stunned already, which is reason enough for its defeat. */
function wasStunned(log: Event[], result: Event): boolean {
  const changes = ["stunned", "revived", "joined"];
  const last = log
    .slice(0, log.indexOf(result))
    .findLast(({ kind, about }) => changes.includes(kind) && about.spot === result.about.target);
  return last?.kind === "stunned";
}
