// A short account of one action: who did what, and to whose Characters.
import type { Event, Phrase, SmashCard, Table } from "../../api/schema.ts";
import { seatAt, viewOf } from "./data.tsx";

type Cards = (id: string) => SmashCard;

/** What a long account can do without, since the table or the next sentence shows it. */
const ASIDES = ["chose", "won-battle", "joined", "revealed", "drew-extra"];
/** What a long account lists by fate: the harms, which come early, and the rest, which come last. */
const HARMS = {
  defeated: "Defeated",
  stunned: "Stunned",
  unshielded: "Lost a Shield",
  depowered: "Lost a Power",
};
const OTHER_FATES = { recalled: "Benched", revived: "Revived", shielded: "Shielded", saved: "Saved" };
const OPENERS = ["smashed", "teamed-up"];
// As many sentences as a crowded phone can show at once.
const SHORT = 2;
const MOST_DISCARDERS = 2;

const ownerOf = ({ about }: Event) => seatAt(Number(about.spot));
const text = (words: string): Phrase => ({ text: words });
const whose = (seat: number): Phrase[] => [{ text: "", seat }, text("’s ")];
const link = ({ id, name }: SmashCard): Phrase => ({ text: name, card: id });

/** The sentences for the events of an action. A long account leads with what a reader most needs to know. */
export function recap(table: Table, events: Event[], cards: Cards): Phrase[][] {
  const kept = events.filter((event, at) => event.kind !== "countered" || decides(events, at));
  const told = kept.filter(({ kind }) => kept.length <= SHORT || !ASIDES.includes(kind));
  const twists = (event: Event) =>
    [battleTwist(table, events, event, cards) ?? []].filter(({ length }) => length);
  if (told.length <= SHORT) return told.flatMap((event) => [event.phrases, ...twists(event)]);

  const discards = told.filter(({ kind, about }) => kind === "discarded" && about.seat !== table.seat);
  const discarders = new Set(discards.map(({ about }) => about.seat)).size;
  const crowd = discarders > MOST_DISCARDERS;
  const [opening = [], ...story] = told.flatMap((event) => {
    const listed = event.kind in HARMS || event.kind in OTHER_FATES || (crowd && discards.includes(event));
    return listed ? twists(event) : [event.phrases];
  });

  const list = (fates: Record<string, string>, some: Event[]) => byFate(fates, some, table.seat, cards);
  const mine = told.filter((event) => ownerOf(event) === table.seat);
  const theirs = told.filter((event) => !mine.includes(event));
  // A battle has one result, which is its headline. A Story may have twenty.
  const battle = events.some(({ kind }) => OPENERS.includes(kind));
  return [
    ...list(HARMS, mine),
    ...(battle ? [...list(HARMS, theirs), opening] : [opening, ...list(HARMS, theirs)]),
    ...story,
    ...(crowd ? [[text(`${discarders} other players discarded.`)]] : []),
    ...list(OTHER_FATES, told),
  ];
}

/** A sentence for each fate, such as "Stunned: your Cat Lady; Gizmo’s Seagal and El Bow." The reader's come first. */
function byFate(
  fates: Record<string, string>,
  events: Event[],
  reader: number | null,
  cards: Cards,
): Phrase[][] {
  return Object.entries(fates).flatMap(([fate, heading]) => {
    const sharing = events.filter(({ kind }) => kind === fate);
    const seats = [...new Set(sharing.map(ownerOf))].sort(
      (a, b) => Number(b === reader) - Number(a === reader),
    );
    const teams = seats.flatMap((seat, index) => {
      const team = sharing.filter((event) => ownerOf(event) === seat);
      const names = team.flatMap(({ about }, at) => [
        ...(at ? [text(at < team.length - 1 ? ", " : " and ")] : []),
        link(cards(String(about.card))),
      ]);
      return [text(index ? "; " : `${heading}: `), ...whose(seat), ...names];
    });
    return teams.length ? [[...teams, text(".")]] : [];
  });
}

/** Whether a counter was the last of its battle, or the one that raised it to a Team-Up. */
function decides(events: Event[], at: number): boolean {
  const ofBattle = ({ kind }: Event) => kind === "countered" || OPENERS.includes(kind);
  const [before, after] = [events.slice(0, at).findLast(ofBattle), events.slice(at + 1).find(ofBattle)];
  return after?.kind !== "countered" || (isTeamUp(events[at]) && !isTeamUp(before));
}

const isTeamUp = (event?: Event) => event?.kind === "teamed-up" || event?.about.answer === "team-up";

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
