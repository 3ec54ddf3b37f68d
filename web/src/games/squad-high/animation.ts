import { useBoard } from "../../features/board/context.ts";
import { useLogAnimation } from "../../features/board/useLogAnimation.ts";
import { fly, soundWord } from "../../ui/motion.ts";
import { splash } from "../../ui/splash.ts";
import { artUrl, useCards } from "./data.tsx";
import { splashAt } from "./moments.ts";

// `where` is a key of the event's `about` that says where the word appears, or else a fixed `data-at`.
const SOUND_WORDS: Record<string, [tone: "hit" | "help", where: string, ...words: string[]]> = {
  stopped: ["help", "foe", "Pow!", "Zap!", "Wham!", "Nope!"],
  bruised: ["hit", "seat", "Oof!", "Ouch!"],
  delayed: ["hit", "seat", "Late!"],
  healed: ["help", "seat", "Ahh!"],
  "used-student": ["help", "other", "Thanks!"],
  swapped: ["help", "seat", "Vworp!"],
  "location-damaged": ["hit", "place", "Krash!"],
  "classmate-damaged": ["hit", "classmate", "Eek!"],
  "token-lost": ["hit", "supply", "Kra-koom!"],
  "crime-stopped": ["help", "stage", "Busted!"],
  studied: ["help", "seat", "Done!"],
};

const EVENT_SOUNDS = {
  rolled: "dice",
  played: "card",
  visited: "card",
  besties: "help",
  sweethearts: "help",
  "city-saved": "help",
  "knocked-out": "hit",
  "got-away": "hit",
  portal: "hit",
  clue: "reveal",
  unmasked: "reveal",
  showdown: "reveal",
} as const;

/** Animates each new event in the log. */
export function useAnimation(): void {
  const { table } = useBoard();
  const cards = useCards();
  useLogAnimation(table.log, EVENT_SOUNDS, ({ kind, about }, index, delay) => {
    const panel = splashAt(table, index, cards);
    if (panel) return splash(panel, delay);

    const flyCard = (card: unknown, from: string, to: string) =>
      fly(artUrl(cards(String(card)).picture), from, to, delay);
    const hand = about.seat === table.seat ? "hand" : `seat:${about.seat}`;
    if (kind === "played") flyCard(about.costume, hand, "plays");
    if (kind === "prepped") flyCard(about.costume, "stage", hand);
    if (kind === "crime") flyCard(about.crime, "supply", `card:${about.neighborhood}`);

    const [tone, where = "", ...words] = SOUND_WORDS[kind] ?? [];
    if (!tone) return kind === "played" ? 250 : 0;
    const detail = about[where];
    const at = detail === undefined ? where : `${typeof detail === "number" ? "seat" : "card"}:${detail}`;
    soundWord(words[index % words.length] as string, tone, at, delay);
    return 300;
  });
}
