// What can be pointed at, and what is private.
import type { SquadCatalogue, Table } from "../../api/schema.ts";
import { realName } from "../../features/room/liveTable.ts";
import { capital } from "../../ui/text.ts";
import type { PointerTarget } from "../types.ts";
import { CITY_NAMES, viewOf } from "./data.tsx";

/** The face-down traits that this seat can see. */
export const privateKeys = (table: Table) =>
  viewOf(table).cities.flatMap(({ classmates }) =>
    classmates.flatMap(({ pick, traits }) =>
      traits.flatMap(({ type, card, face_up }) => (card && !face_up ? [`${pick} ${type}`] : [])),
    ),
  );

/** Names what is pointed at. A player's own board and offers are on no other screen, so they have no names. */
export function nameTarget({ table, catalogue, at, scope }: PointerTarget): string | undefined {
  const { cards, words } = catalogue as SquadCatalogue;
  const { cities, heroes, fight } = viewOf(table);
  const names = new Map<string, string | undefined>();
  const number = cities.findIndex((_, each) => scope === `city${each}`);
  const city = cities[number];

  if (!city) {
    for (const { pick, seat } of heroes) names.set(pick, realName(table, seat));
    for (const { pick, face } of fight?.dice ?? []) names.set(pick, `a ${words[`danger-${face}`]?.name} die`);
    if (fight) names.set("foe", "the task in hand").set("dice", "the dice").set("plays", "the cards played");
    return names.get(at);
  }

  const card = (id: string) => names.set(`card:${id}`, cards[id]?.name);
  names.set("supply", "the damage supply").set("clues", "the Clue track");
  for (const place of [
    ...city.classes,
    city.study_hall,
    ...city.neighborhoods.flatMap(({ locations }) => locations),
  ]) {
    card(place.card);
    for (const { pick, icon, time } of place.spaces)
      names.set(
        pick,
        [cards[place.card]?.name, time && capital(time), words[icon]?.name].filter(Boolean).join(", "),
      );
  }
  for (const { pick, icon } of city.rests) names.set(pick, words[icon]?.name);
  for (const { card: id, patrol, portal_pick, tear, crimes } of city.neighborhoods) {
    card(id);
    names.set(patrol.pick, `the Patrol in ${cards[id]?.name}`);
    if (tear) names.set(portal_pick, `the ${capital(tear)} over ${cards[id]?.name}`);
    for (const crime of crimes) {
      card(crime.card);
      const { name, tasks } = cards[crime.card] ?? {};
      for (const [index, { pick }] of crime.tasks.entries())
        names.set(pick, `${name}: ${tasks?.[index]?.name}`);
    }
  }
  for (const { pick, card: id } of city.classmates) card(id).set(pick, cards[id]?.name);
  const name = names.get(at);
  return name && cities.length > 1 ? `${name} (${CITY_NAMES[number]})` : name;
}
