// Rewords the rules for the modes that a table uses.
import type { SquadCatalogue, Table } from "../../api/schema.ts";

export interface Modes {
  groupChat: boolean;
  notebook: boolean;
  solo: boolean;
  multiverse: boolean;
}

/** Away from a table there are no `modes`, and the reference describes them all. */
export type Catalogue = SquadCatalogue & { modes?: Modes };

/** The catalogue, worded for a table's modes. */
export function catalogueFor(data: unknown, { options, players }: Table): Catalogue {
  const catalogue = data as SquadCatalogue;
  const groupChat = Boolean(options.group_chat);
  const solo = players.length === 1;
  const [words, cards] = [{ ...catalogue.words }, { ...catalogue.cards }];
  for (const [mode, rewording] of Object.entries(catalogue.rewordings)) {
    if (!(mode === "solo" ? solo : groupChat)) continue;
    for (const [key, word] of Object.entries(words))
      words[key] = { ...word, meaning: rewording.words[key] ?? word.meaning };
    for (const [id, card] of Object.entries(cards))
      cards[id] = { ...card, text: rewording.cards[id] ?? card.text };
  }
  const notebook = Boolean(options.notebook) && !groupChat;
  return {
    ...catalogue,
    words,
    cards,
    modes: { groupChat, notebook, solo, multiverse: Boolean(options.multiverse) },
  };
}

/** For each mode, the glossary's meanings that it changes. Null is for a term that it does not have. */
// biome-ignore format: A row for each term.
const MEANINGS: Record<keyof Modes, Record<string, string | null>> = {
  notebook: {
    chat: "Peek at a hidden trait of a Classmate with the Interest shown. Your notebook keeps it. With a friend, get their Help instead.",
    cube: "It shows who has peeked at a trait.",
  },
  groupChat: {
    trait: "Each Classmate has a Funny, a Sad and a Flirty one, face down at first. A Chat turns one up for good, and a Meetup asks for the rest.",
    chat: "Turn up a trait of a Classmate with the Interest shown, for good. With a friend, get their Help instead.",
    meetup: "Guess a Classmate’s face-down traits to become friends and earn a Rumor. Each guess turns its trait up, and one miss ends the Meetup.",
    cube: null,
  },
  solo: {
    student: "Who you are in class. It turns Marks into a favour, at any time, and takes no action.",
    "last-call": "The game waits if you could use your Student ID: before Crimes get away, before grades and before the villain fight.",
    ko: "With no health left you cannot fight until you Heal. You can still go to school and meet Classmates.",
    help: "Once a Classmate is your friend, a Chat or Meetup with them gives you the icon on their card. A hurt Classmate gives none.",
    crime: "It has two tasks, and taking either one stops it. If it is still there when this Time of Day ends, it puts two damage tokens on the Scheme.",
    showdown: "It comes at the end of the Day of the unmasking. You take the Villain’s task. A Time is a Bruise. A KO costs a damage token, as Damage does. Keep one token, and you win.",
    rooftops: "Tokens stand here after a Patrol or a Crime, until the Day ends.",
    leader: null,
    teamwork: null,
  },
  multiverse: {
    crime: "It has two tasks, and each takes an action. Any task still open when this Time of Day ends puts a damage token on the Scheme. In a city with one hero, one task stops it.",
    showdown: "It comes at the end of the Day of the unmasking. Each hero of that city takes one task, and can then help with the rest. A Time is a Bruise. A KO costs a damage token, as Damage does. Keep one token, and the city is saved. Save both, and you win.",
  },
};

/** The terms that only one mode has. */
const ONLY_IN: Record<string, keyof Modes> = {
  notebook: "notebook",
  "group-chat": "groupChat",
  rift: "multiverse",
  portal: "multiverse",
  counterpart: "multiverse",
  wildcard: "multiverse",
};

/** A term's meaning in these modes, or null if they do not have it. */
export function meaningIn(modes: Modes | undefined, key: string, defaultMeaning: string): string | null {
  if (!modes) return defaultMeaning;
  const needed = ONLY_IN[key];
  if (needed && !modes[needed]) return null;
  const changed = (Object.keys(MEANINGS) as (keyof Modes)[]).find(
    (mode) => modes[mode] && key in MEANINGS[mode],
  );
  return changed ? (MEANINGS[changed][key] ?? null) : defaultMeaning;
}
