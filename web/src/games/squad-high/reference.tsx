// The glossary, and the groups of the card gallery.
import type { SquadCard } from "../../api/schema.ts";
import type { Term } from "../../features/reference/glossary.ts";
import { capital } from "../../ui/text.ts";
import type { GameModule } from "../types.ts";
import { type Catalogue, meaningIn } from "./modes.ts";
import { GameSymbol, Icon } from "./pieces.tsx";

/** A term's name, its symbol if it has one, its meaning, and then how sentences write it. */
type Entry = [name: string, symbol: string, meaning: string, ...forms: string[]];

const INTERESTS = ["trendy", "geeky", "edgy", "artsy"];
const TRAITS = ["funny", "sad", "flirty"];

function ruleTerms({ health, damage_tokens, grades, modes }: Catalogue): Record<string, Entry> {
  const failing = grades.at(-1)?.letter;
  const allowances = grades.slice(0, -1).map(({ letter, allowance }) => `${allowance} for ${letter}`);
  // biome-ignore format: A row for each term.
  return {
    day: ["Day", "", "Morning, Afternoon and Night, with two actions for each hero in each. Unmask the villain before the last Day ends, or you all lose.", "Time of Day"],
    morning: ["Morning", "morning", "The first Time of Day. Each hero has two actions, and the school’s Morning spaces are open."],
    afternoon: ["Afternoon", "afternoon", "The second Time of Day. Each hero has two actions, and the school’s Afternoon spaces are open."],
    night: ["Night", "night", "The last Time of Day. Each hero has two actions. School is shut, and the Locations round the city are open."],
    "end-of-day": ["End of Day", "", "Grades are checked. Each hero refreshes their Allowance of Costumes, takes back their tokens and gets new schoolwork. New Classes are dealt.", "End of Day"],
    token: ["Action token", "", "A hero has six: two for each Time of Day. One goes down each turn, and keeps its space until the Day ends. One on its side was lost to a Time.", "action token"],
    leader: ["Leader", "leader", "Goes first in each Time of Day. The Leader token moves on when the Day ends.", "Leader"],
    school: ["School", "", "Its Classes change each Day, and Study Hall stays. Their spaces are for the Morning or the Afternoon, and are never damaged.", "Study Hall"],
    neighborhood: ["Neighborhood", "", "A quarter of the city, with its own Locations, Classmates and Rooftops. A Crime’s damage lands there first.", "neighborhood"],
    location: ["Location", "", "A place in a neighborhood, with spaces for the Night. A damage token closes it for good.", "Location"],

    schoolwork: ["Schoolwork", "study", "Each token that you have not done covers a grade, from the best down. Study at a space of its colour to turn it into a Mark.", "schoolwork"],
    grade: ["Grade", "", `The best one that schoolwork does not cover, so Study to raise it. It sets your Allowance. If any hero ends a Day on ${failing}, you all lose.`, "grade", "grades"],
    allowance: ["Allowance", "", `How many Costumes you refresh at the End of Day: ${allowances.join(", ")}.`, "Allowance"],
    study: ["Study", "study", "Finish one schoolwork of the space’s colour. That uncovers a better grade, and earns a Mark.", "Study"],
    prep: ["Prep", "prep", "Draw two Costumes of the space’s colour and keep one. Or refresh one of that colour.", "Prep"],
    mark: ["Mark", "mark", "Finished schoolwork. Marks pay for your Student ID.", "Mark", "Marks"],
    student: ["Student ID", "", "Who you are in class. It turns Marks into a favour for you or another hero, at any time, and takes no action.", "Student ID"],
    "last-call": ["Last call", "", "The game waits for anyone who could use a Student ID: before Crimes get away, before grades and before the villain fight.", "Last call"],
    like: ["Like", "like", "Likes pay for your Power. This icon gains you one.", "Like", "Likes"],
    power: ["Power", "", "Who you are in costume: two abilities, paid for with Likes. Most are for fights.", "Power", "Powers"],
    health: ["Health", "health", `A hero has ${health}. A Bruise takes one, and a Heal gives it back. With none you are KO’ed.`],
    ko: ["KO", "", "A hero with no health left cannot fight or help until they Heal. They can still go to school and meet Classmates.", "KO", "KO’ed"],
    costume: ["Costume", "prep", "A card that stops Dangers in a fight. Play it for its suit symbols, or else for the second symbol after the dashed line.", "Costume", "Costumes"],
    laundry: ["Laundry", "laundry", "Played Costumes wait here until you refresh them, by a Patrol, a Prep or your Allowance.", "Laundry"],

    classmate: ["Classmate", "", "One of the eight is the villain. Each has an Interest, three hidden traits, and a Help icon for when they are a friend."],
    interest: ["Interest", "", "Trendy, Geeky, Edgy or Artsy. Two Classmates have each. A Chat or Meetup space is for the Interest that it shows.", "Interest"],
    ...Object.fromEntries(INTERESTS.map((key) => [key, [capital(key), key, `An Interest of two Classmates. It takes a Chat or Meetup with this sign to reach them.`]])),
    trait: ["Trait", "", "Each Classmate has a Funny, a Sad and a Flirty one, face down. Chat to see them, and name all three at a Meetup.", "trait", "traits"],
    ...Object.fromEntries(TRAITS.map((key) => [key, [capital(key), key, `One of a Classmate’s three traits. There are eight ${capital(key)} pictures, one for each Classmate.`]])),
    chat: ["Chat", "chat", "Peek at a hidden trait of a Classmate with the Interest shown, and remember it. With a friend, get their Help instead.", "Chat", "Chats"],
    cube: ["Memory cube", "", "It shows who has peeked at a trait. Give yours up for good to have a second look, which takes no action.", "memory cube", "memory cubes"],
    meetup: ["Meetup", "meetup", `Name a Classmate’s three traits to become friends and earn a Rumor. ${modes?.solo ? "" : "Heroes who have seen one can suggest it. "}One miss ends the Meetup.`, "Meetup"],
    relationship: ["Relationship", "", "A Classmate whom you have won over: a Bestie or a Sweetheart. Each Classmate has one at most. Your own friend’s Help comes with a bonus.", "relationship"],
    bestie: ["Bestie", "bestie", "A friend. When you get your own Bestie’s Help, you gain a Like too.", "Bestie", "Besties"],
    sweetheart: ["Sweetheart", "sweetheart", "A friend. When you get your own Sweetheart’s Help, you heal a Bruise too.", "Sweetheart", "Sweethearts"],
    help: ["Help", "", "Once a Classmate is anyone’s friend, a Chat or Meetup with them gives any hero the icon on their card. A hurt Classmate gives none.", "Help"],
    notebook: ["Notebook", "", "An option. The table remembers the traits that you have seen, so you need no second look.", "notebook"],
    "group-chat": ["Group Chat", "", "A mode with nothing to remember. A Chat turns a trait up for good, and a Meetup asks only for those still face down.", "Group Chat"],

    rumor: ["Rumor", "rumor", "Each new friend brings one, and it fills the next place on the Clue track. Some places turn over a Clue.", "Rumor", "Rumors"],
    clue: ["Clue", "clue", "Rumors turn over three: the Villain, the Scheme and the Motive. Each clears half of the suspects, so the third unmasks the villain.", "Clue", "Clues"],
    villain: ["Villain", "", "The first Clue. It names two Interests, which leaves four suspects."],
    scheme: ["Scheme", "", "The second Clue. It names four seats, which leaves two suspects. Crimes that get away put damage on it, and each two tokens there cost every hero something before the villain fight.", "Scheme"],
    motive: ["Motive", "", "The third Clue. It ranks one type of trait. Of the last two suspects, the one whose trait comes first is the villain.", "Motive"],
    cleared: ["Cleared", "", "The Clues show that this Classmate is not the villain. They still make a good friend."],
    showdown: ["Villain fight", "", "It comes at the end of the Day of the unmasking. Each hero takes one task, and can then help with the rest. A Time is a Bruise. A KO costs a damage token, as Damage does. Keep one token, and you win.", "villain fight"],

    crime: ["Crime", "", `It has two tasks, and each takes an action. Any task still open when this Time of Day ends puts a damage token on the Scheme.${modes ? "" : " In Solo, one task stops it."}`, "Crime", "Crimes"],
    task: ["Task", "", "It shows the suit that works on it, how many Danger dice you roll, and your reward. You always finish it: the dice say at what cost.", "task"],
    suit: ["Suit", "", "Punch, Zap, Protect or Investigate. On a task that shows a suit, each such symbol on a Costume stops any one Danger.", "suit"],
    danger: ["Danger dice", "change", "A task rolls this many. Each shows a Danger: a Bruise, a Time, Location Damage or Classmate Damage. You take those that nobody stops.", "Danger", "Dangers"],
    damage: ["Damage tokens", "damage", `The city has ${damage_tokens}. Damage to a Location or a Classmate takes one, and so does a task that nobody took, or a KO in the villain fight. When the last goes, you all lose.`, "damage token", "damage tokens"],
    teamwork: ["Teamwork", "", "A hero with a token on a neighborhood’s Rooftops, or on a Crime there, can play Costumes and Powers in others’ fights there.", "Teamwork"],
    rooftops: ["Rooftops", "", "Tokens stand here after a Patrol or a Crime. Until the Day ends, their heroes can help in this neighborhood’s fights.", "Rooftops"],
    double: ["Time Double", "", "Time Jump’s extra token. It can use any empty space, whatever the Time of Day.", "Time Double"],
    "kept-die": ["Kept die", "", "Eidetic Memory can give it up to stop a Danger like it."],

    rift: ["Rift", "rift", "In Multiverse, a Crime tears one over its neighborhood. Rifts over the same neighborhood in both cities make a Portal.", "Rift", "Rifts"],
    portal: ["Portal", "portal", "Heroes can help through it, but with three open you all lose. Closing one takes an action, and you then swap boards with your counterpart.", "Portal", "Portals"],
    counterpart: ["Counterpart", "", "The hero on the matching board in the other city. You begin with the same Student ID or the same Power.", "counterpart"],
    wildcard: ["Wildcard Hero", "", "The hero with no counterpart, who can swap with anyone in the other city.", "Wildcard Hero"],
  };
}

// How sentences write the catalogue's words, where it is not by their names. A skill comes beside “schoolwork”.
const FORMS: Record<string, string[]> = {
  refresh: ["Refresh", "refresh", "refreshed"],
  "danger-bruise": ["Bruise", "Bruises"],
  "danger-time": ["a Time"],
  punch: ["Punch", "Punches"],
  zap: ["Zap", "Zaps"],
  athletics: [],
  science: [],
  tools: [],
  reason: [],
  "second-refresh": [],
  "second-like": [],
};

export const glossary: GameModule["glossary"] = (data) => {
  const catalogue = data as Catalogue;
  const terms = new Map<string, Term>();
  for (const [key, { name, meaning }] of Object.entries(catalogue.words)) {
    const icon = key.startsWith("danger-") ? (
      <GameSymbol name={key.slice("danger-".length)} />
    ) : (
      <Icon name={key} />
    );
    const second = key.startsWith("second-") ? "A Costume’s second symbol. " : "";
    terms.set(key, { key, name, meaning: second + meaning, forms: FORMS[key] ?? [name], icon });
  }
  for (const [key, [name, symbol, defaultMeaning, ...forms]] of Object.entries(ruleTerms(catalogue))) {
    const meaning = meaningIn(catalogue.modes, key, defaultMeaning);
    if (meaning) terms.set(key, { key, name, meaning, forms, icon: symbol && <GameSymbol name={symbol} /> });
  }
  return [...terms.values()];
};

const GALLERY_GROUPS: [title: string, ...kinds: string[]][] = [
  ["Powers", "power"],
  ["Student IDs", "student"],
  ["Costumes", "costume"],
  ["Crimes", "crime"],
  ["Classmates", "classmate"],
  ["Traits", "trait"],
  ["Meetups", "meetup"],
  ["Clues: Villains", "villain"],
  ["Clues: Schemes", "scheme"],
  ["Clues: Motives", "motive"],
  ["School", "class", "study-hall"],
  ["The city", "neighborhood", "location"],
];

/** The kinds of card that are split into several groups. */
function subgroupOf({ kind, colour, tier, type }: SquadCard): string | undefined {
  if (kind === "crime") return tier === 1 ? "early" : "later";
  return colour ?? (type && capital(type));
}

export const gallery: GameModule["gallery"] = (catalogue) => {
  const { cards: byId, modes } = catalogue as Catalogue;
  // Group Chat plays without the Meetup cards.
  const all = Object.values(byId).filter(({ kind }) => !(modes?.groupChat && kind === "meetup"));
  return GALLERY_GROUPS.flatMap(([title, ...kinds]) => {
    const cards = all.filter(({ kind }) => kinds.includes(kind));
    return [...new Set(cards.map(subgroupOf))].map((part) => ({
      title: part ? `${title}: ${part}` : title,
      cards: cards.filter((card) => subgroupOf(card) === part),
    }));
  });
};
