import { useBoard } from "../../features/board/context.ts";
import { useMotion } from "../../features/board/useMotion.ts";
import { fly, soundWord } from "../../ui/motion.ts";
import { splash } from "../../ui/splash.ts";
import { art, seatAt, useCards } from "./data.tsx";
import { momentAt } from "./moments.ts";

const SOUNDS: Record<string, [tone: "hit" | "help", ...words: string[]]> = {
  stunned: ["hit", "Pow!", "Bonk!", "Thwack!", "Biff!"],
  defeated: ["hit", "Ka-boom!", "K.O.!", "Splat!", "Krunch!"],
  left: ["hit", "Bye!"],
  unshielded: ["hit", "Klang!"],
  depowered: ["hit", "Fzzzt!"],
  recalled: ["help", "Zoink!"],
  revived: ["help", "Ta-da!", "Boing!"],
  shielded: ["help", "Shing!"],
  saved: ["help", "Phew!", "Nope!"],
  "used-power": ["help", "Zap!", "Shazoom!"],
};

const EVENT_SOUNDS = {
  "teams-shown": "reveal",
  smashed: "card",
  "teamed-up": "card",
  countered: "card",
  played: "card",
} as const;

// Milliseconds for the teams to turn over, before their panel covers them.
const TURNING_OVER = 900;

/** Acts out the log on the table. */
export function useAnimation(): void {
  const { table } = useBoard();
  const cards = useCards();
  useMotion(table.log, EVENT_SOUNDS, ({ kind, about, phrases }, index, delay) => {
    const moment = momentAt(table, index, cards);
    // What follows starts as the panel leaves.
    if (moment) return splash(moment, delay + (kind === "teams-shown" ? TURNING_OVER : 0)) - 200;

    const spot = `spot:${about.spot}`;
    const seat = about.seat ?? seatAt(Number(about.spot));
    const send = (card: unknown, from: string, to: string) =>
      fly(art(typeof card === "string" ? cards(card).picture : "card-back"), from, to, delay);
    const [tone, ...words] = SOUNDS[kind] ?? [];
    if (tone) soundWord(words[index % words.length] as string, tone, spot, delay);

    switch (kind) {
      case "smashed":
      case "teamed-up":
        send(kind === "smashed" ? "smash" : "team-up", spot, `spot:${about.target}`);
        return 350;
      case "countered":
      case "saved":
      case "played":
        send(about.answer ?? about.card, `hand-of:${seat}`, kind === "saved" ? spot : "stage");
        return kind === "played" ? 350 : 0;
      case "discarded":
        send(phrases.find(({ card }) => card)?.card, `hand-of:${seat}`, `discards-of:${seat}`);
        return 100;
      case "turned-over":
        send(about.card, `deck-of:${seat}`, "stage");
        return 400;
      case "drew":
      case "drew-extra":
      case "searched":
      case "salvaged":
        send(about.card, `${kind === "salvaged" ? "discards" : "deck"}-of:${seat}`, `hand-of:${seat}`);
        return 40;
      case "defeated":
      case "left":
      case "recalled":
        send(about.card, spot, `${kind === "recalled" ? "stack" : "defeated"}-of:${seat}`);
        return 200;
      case "came-back":
        send(about.card, `defeated-of:${seat}`, `stack-of:${seat}`);
        return 200;
    }
    return tone ? 160 : 0;
  });
}
