import { useBoard } from "../../features/board/context.ts";
import { useLogAnimation } from "../../features/board/useLogAnimation.ts";
import { fly, soundWord } from "../../ui/motion.ts";
import { splash } from "../../ui/splash.ts";
import { artUrl, seatAt, useCards } from "./data.tsx";
import { splashAt } from "./moments.ts";

const SOUND_WORDS: Record<string, [tone: "hit" | "help", ...words: string[]]> = {
  stunned: ["hit", "Pow!", "Bonk!", "Thwack!", "Biff!"],
  defeated: ["hit", "Ka-boom!", "K.O.!", "Splat!", "Krunch!"],
  left: ["hit", "Bye!"],
  unshielded: ["hit", "Klang!"],
  depowered: ["hit", "Fzzzt!"],
  recalled: ["help", "Zoink!"],
  revived: ["help", "Ta-da!", "Boing!"],
  shielded: ["help", "Shing!"],
  restored: ["help", "Bzzing!"],
  spared: ["help", "Missed!"],
  resisted: ["help", "Tink!"],
  granted: ["help", "Hum!"],
  moved: ["help", "Whoosh!"],
  "changed-team": ["hit", "Yoink!"],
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
const TEAM_REVEAL_MS = 900;

/** Animates each new event in the log. */
export function useAnimation(): void {
  const { table } = useBoard();
  const cards = useCards();
  useLogAnimation(table.log, EVENT_SOUNDS, ({ kind, about, phrases }, index, delay) => {
    const panel = splashAt(table, index, cards);
    // The next animation starts while the splash panel slides away.
    if (panel) return splash(panel, delay + (kind === "teams-shown" ? TEAM_REVEAL_MS : 0)) - 200;

    const spot = `spot:${about.spot}`;
    const seat = about.seat ?? seatAt(Number(about.spot));
    const flyCard = (card: unknown, from: string, to: string) =>
      fly(artUrl(typeof card === "string" ? cards(card).picture : "card-back"), from, to, delay);
    const [tone, ...words] = SOUND_WORDS[kind] ?? [];
    if (tone) soundWord(words[index % words.length] as string, tone, spot, delay);

    switch (kind) {
      case "smashed":
      case "teamed-up":
        flyCard(kind === "smashed" ? "smash" : "team-up", spot, `spot:${about.target}`);
        return 350;
      case "countered":
      case "saved":
      case "played":
        flyCard(about.answer ?? about.card, `hand-of:${seat}`, kind === "saved" ? spot : "stage");
        return kind === "played" ? 350 : 0;
      case "discarded":
        flyCard(phrases.find(({ card }) => card)?.card, `hand-of:${seat}`, `discards-of:${seat}`);
        return 100;
      case "turned-over":
        flyCard(about.card, `deck-of:${seat}`, "stage");
        return 400;
      case "drew":
      case "drew-extra":
      case "searched":
      case "salvaged":
        flyCard(about.card, `${kind === "salvaged" ? "discards" : "deck"}-of:${seat}`, `hand-of:${seat}`);
        return 40;
      case "defeated":
      case "left":
      case "recalled":
        flyCard(about.card, spot, `${kind === "recalled" ? "stack" : "defeated"}-of:${seat}`);
        return 200;
      case "passed":
      case "passed-face-down":
        flyCard(phrases.find(({ card }) => card)?.card, `hand-of:${seat}`, `hand-of:${about.rival}`);
        return 200;
      case "changed-team":
      case "moved":
        flyCard(about.card, spot, `spot:${Number(about.seat) * 6 + Number(about.place)}`);
        return 200;
      case "came-back":
        flyCard(about.card, `defeated-of:${seat}`, `stack-of:${seat}`);
        return 200;
    }
    return tone ? 160 : 0;
  });
}
