import type { SmashCatalogue } from "../../api/schema.ts";
import type { Term } from "../../features/reference/glossary.ts";
import type { GameModule } from "../types.ts";
import { Chip } from "./Icon.tsx";

const cardsOf = (catalogue: unknown) => Object.values((catalogue as SmashCatalogue).cards);

/** `forms` are separated by "|". Terms that occur in nearly every sentence have none, so are never underlined. */
type Entry = [name: string, meaning: string, forms?: string];

const powerType = (name: string): Entry => [
  name,
  `One of the four Power Types. It does nothing by itself, but some cards single out ${name} Characters.`,
  `${name}|non-${name}`,
];

const ICON_TERMS: Record<string, Entry> = {
  Mutant: powerType("Mutant"),
  Magic: powerType("Magic"),
  Nature: powerType("Nature"),
  Gadget: powerType("Gadget"),
  smash: ["Smash", "The basic card. Attack with it on your turn, or counter with it when you are attacked."],
  "team-up": [
    "Team-Up",
    "A Smash for higher stakes: only a Team-Up answers it, and the loser is defeated. You need two active Characters to play one.",
    "Team-Up|Team-Ups",
  ],
  story: [
    "Story",
    "An event, played as your turn. It strikes every team, yours too, unless it says otherwise.",
    "Story|Stories",
  ],
  super: [
    "Super",
    "One Character’s big move, played as your turn. They must be on the table, unless it says otherwise. If they are stunned, it revives them first.",
    "Super|Supers",
  ],
  shield: [
    "Shield",
    "The next time this Character would be stunned or defeated, the Shield breaks instead.",
    "Shield|Shields|Shielded",
  ],
};

const WORD_TERMS: Record<string, Entry> = {
  character: ["Character", "One of your six heroes. Three start on the table, and three wait in reserve."],
  power: [
    "Power",
    "What a Character can do. If the card says “takes a turn”, tap the Character on your turn to use it, in place of playing a card.",
  ],
  passive: [
    "Passive",
    "A Power that works by itself and costs no turn. It is off while its Character is stunned or waking, or if its player declines it.",
    "passive|Passive",
  ],
  "power-type": [
    "Power Type",
    "Mutant, Magic, Nature or Gadget: a Character’s colour, and the icon in its corner.",
    "Power Type",
  ],
  active: ["Active", "Upright, not stunned. Only an active Character can attack or counter.", "active"],
  stunned: [
    "Stunned",
    "Lying sideways until something revives it. It cannot fight, it has no Power, and any attack defeats it.",
    "stunned|Stunned|stun|Stun|stuns",
  ],
  revive: [
    "Revive",
    "Stand a stunned Character up. It can fight at once, and its Power is back on its player’s next turn.",
    "revive|Revive|revived|Revived|revives",
  ],
  waking: ["Waking", "Just revived. It can fight, but has no Power until its player’s next turn.", "waking"],
  "no-power": ["No Power", "A card has switched its Power off."],
  declined: [
    "Declined",
    "Its player has chosen not to use its passive Power. To decline one of yours, or to use it again, tap the Character.",
  ],
  spent: ["Used", "Its Power works only once a turn, or once a game, and has been used."],
  captured: [
    "Taken",
    "A rival brought it to the game. It fights for this team, and leaves to its owner’s piles.",
  ],
  token: [
    "Token",
    "A mark that a card has put on this Character, for a Power or another card to count.",
    "token|tokens",
  ],
  defeated: [
    "Defeated",
    "Off the table and into the Defeated Pile. If that leaves a team below three, its top reserve takes the spot.",
    "defeated|Defeated|Defeated Pile|defeat|Defeat",
  ],
  battle: [
    "Battle",
    "After an attack, the two sides counter in turn. The first to stop loses, and is stunned; or defeated, once a Team-Up is down.",
  ],
  counter: [
    "Counter",
    "Answer a Smash with a Smash or a Team-Up, or a Team-Up with a Team-Up. You draw at once, and the other side must answer or lose.",
    "counter|counters",
  ],
  hit: [
    "Take the hit",
    "Play no card, and let it happen. You may, even if you could answer: it saves your cards.",
  ],
  demand: [
    "Demand",
    "A card asks for a Smash to save a Character, who is marked “At risk”. A Team-Up will do, if you have two active Characters. A stunned Character cannot be saved.",
    "demand",
  ],
  reserves: [
    "Reserves",
    "Your Character Stack: the heroes who wait, face down. Whenever your team is below three, the top one steps in.",
    "reserve|reserves|Reserves|Character Stack|Stack",
  ],
  retire: [
    "Retire",
    "Spend your turn to send one of your stunned Characters to the Defeated Pile, so that a reserve steps in. You must have a reserve.",
    "Retire|retire|retired",
  ],
  spot: [
    "Spot",
    "Where a Character stands: left, middle or right, as you see each team here. Some cards strike by spot.",
    "spot",
  ],
  beside: ["Beside", "In the next spot on the same team, to the left or to the right.", "beside"],
  teammate: ["Teammate", "Another Character on the same team, on the table.", "teammate|teammates"],
  left: [
    "Characters left",
    "Those on the table and those in reserve. A player with none is out.",
    "Characters left",
  ],
  out: ["Out", "This player has no Characters left, or has conceded. The last team standing wins."],
  turn: ["Turn", "A turn is one thing: attack, use a Power, play a Story or a Super, retire, or discard."],
  skips: ["Skips", "This player loses their next turn. They can still counter."],
  hand: ["Hand", "Whenever you hold fewer than five cards you draw, even in mid-battle. The most is ten."],
  discards: [
    "Discard pile",
    "Where your played and discarded cards go, face up. Discarding a card can be your whole turn.",
    "discard pile",
  ],
  deck: [
    "Deck",
    "The cards that you draw from. When it runs out, your discards are shuffled into a new one.",
  ],
};

/** The spellings of terms that cards introduce. Other such terms are never underlined. */
const PACK_FORMS: Record<string, string> = {
  "Knock down": "Knock down|knock down",
  Flip: "Flip|flip",
  Coin: "Flip a coin|flip a coin",
  "Switch off": "Switch off|switch off",
  Bench: "Bench|bench|benched|Benched",
  Summon: "Summon|summon|summons",
  "Bring back": "Bring back|bring back|brings back",
  "Free attack": "free Smash",
  "Free Team-Up": "free Team-Up",
  "Another turn": "another turn",
  Swap: "Swap|swap",
  "A rival’s card": "Swap hands|swap hands",
  Copy: "Copy|copied",
  Control: "Take control|take control",
  "Trade places": "trade places",
  Cancel: "Cancel|cancel|cancelled|Prevent|prevent",
  "Unless … Smash": "unless its player plays a Smash",
  "Unless … Team-Up": "unless its player plays a Team-Up",
};

const term = (key: string, [name, meaning, forms]: Entry): Term => ({
  key,
  name,
  meaning,
  forms: forms?.split("|"),
  icon: key in ICON_TERMS ? <Chip name={key} /> : undefined,
});

export const glossary: GameModule["glossary"] = (catalogue) => {
  const own = Object.entries({ ...ICON_TERMS, ...WORD_TERMS }).map(([key, entry]) => term(key, entry));
  const cardTerms = new Map(
    cardsOf(catalogue).flatMap(({ terms }) => terms.map(({ word, meaning }) => [word, meaning] as const)),
  );
  for (const { name } of own) cardTerms.delete(name);
  return [...own, ...[...cardTerms].map(([word, meaning]) => term(word, [word, meaning, PACK_FORMS[word]]))];
};

const GALLERY_GROUPS = {
  Characters: ["character"],
  Supers: ["super"],
  Stories: ["story"],
  "Battle cards": ["smash", "team-up"],
};

export const gallery: GameModule["gallery"] = (catalogue) =>
  Object.entries(GALLERY_GROUPS).map(([title, kinds]) => ({
    title,
    cards: cardsOf(catalogue).filter(({ kind }) => kinds.includes(kind)),
  }));
