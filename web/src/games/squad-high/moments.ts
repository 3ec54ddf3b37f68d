// Splash panels for the major events.
import type { Event, SquadCard, Table } from "../../api/schema.ts";
import { nameOf } from "../../features/board/context.ts";
import { plainText } from "../../features/board/Sentence.tsx";
import type { Splash } from "../../ui/splash.ts";
import { artUrl, CITY_NAMES, viewOf } from "./data.tsx";

/** The panel for the event at a place in the log, if it deserves one. */
export function splashAt(table: Table, index: number, cards: (id: string) => SquadCard): Splash | undefined {
  const { kind, about, phrases } = table.log[index] as Event;
  const { heroes, cities } = viewOf(table);
  const later = table.log.slice(index + 1);
  const picture = (id: unknown) => artUrl(cards(String(id)).picture);
  const face = (seat: unknown) => picture(heroes.find((hero) => hero.seat === seat)?.student);
  const line = plainText(table, phrases);
  // The result and the unmasking must not be delayed by panels for earlier events.
  if (table.outcome || later.some((each) => each.kind === "unmasked")) return undefined;

  switch (kind) {
    case "besties":
    case "sweethearts":
      return {
        title: kind === "besties" ? "Besties!" : "Sweethearts!",
        line,
        pictures: [face(about.seat), picture(about.classmate)],
        tone: kind === "besties" ? "gold" : "love",
      };
    case "clue": {
      const { name, text } = cards(String(about.clue));
      return {
        title: "A Clue!",
        line: `${cities.length > 1 ? `${CITY_NAMES[Number(about.city)]}: ` : ""}${name}. ${text.split(".")[0]}.`,
        pictures: [picture(about.clue)],
        tone: "night",
      };
    }
    case "unmasked":
      return {
        title: "Unmasked!",
        line,
        pictures: [picture(about.classmate), picture(about.clue)],
        tone: "red",
      };
    case "end-of-day": {
      const graded = later.slice(0, heroes.length).filter((each) => each.kind === "graded");
      return {
        title: `Day ${about.day}: report card`,
        line: graded
          .map((each) => `${nameOf(table, Number(each.about.seat))}: ${each.about.grade}`)
          .join(" · "),
        pictures: graded.map((each) => face(each.about.seat)),
      };
    }
    case "got-away":
      return {
        title: "Got away!",
        line,
        pictures: [picture(about.crime), artUrl("symbol-damage")],
        tone: "red",
      };
    case "knocked-out":
      return { title: "K.O.!", line, pictures: [face(about.seat)], tone: "red" };
    case "portal":
      return {
        title: "A Portal!",
        line: `${line} With three open, you all lose.`,
        pictures: [artUrl("symbol-portal"), picture(about.neighborhood)],
        tone: "red",
      };
    case "showdown": {
      const squad = cities[Number(about.city)]?.heroes.map((number) => face(heroes[number]?.seat)) ?? [];
      return {
        title: "The villain fight!",
        line,
        pictures: [...squad, null, picture(about.clue)],
        tone: "night",
      };
    }
    case "city-saved":
      return { title: "A city is saved!", line, pictures: [picture(about.clue)] };
  }
}
