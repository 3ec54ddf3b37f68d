// A deck in a link. It is all after the #, which is never sent to the server.
import { idsOf, newDeck, type OwnDeck } from "./deckStore.ts";
import { PILES } from "./drafts.ts";

export const BUILDER_URL = "/decks";

/** `pack` is the digest of a pack that the server has stored for it. */
export function linkTo({ name, cards }: OwnDeck, pack?: string | null): string {
  const piles = Object.fromEntries(PILES.map((pile) => [pile, cards[pile].join(".")]));
  const counts = { smash: `${cards.smash}`, team_up: `${cards.team_up}` };
  // The name is not last, since messengers leave a link's closing punctuation out.
  return `${BUILDER_URL}#${new URLSearchParams({ deck: "1", name, ...(pack && { pack }), ...piles, ...counts })}`;
}

/** The deck in this page's address, if there is one. Throws if it cannot be read. */
export function linkedDeck(): { deck: OwnDeck; pack: string | null } | undefined {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("deck")) return undefined;
  if (link.get("deck") !== "1") throw new Error("This link is from a newer Capetable. Upgrade to open it.");
  const [smash, team_up] = ["smash", "team_up"].map((key) => /^\d{1,3}$/.exec(link.get(key) ?? "")?.[0]);
  const [characters = [], supers = [], stories = []] = PILES.map((pile) => [
    ...new Set(link.get(pile)?.split(".").filter(Boolean)),
  ]);
  const cards = { characters, supers, stories, smash: Number(smash), team_up: Number(team_up) };
  const pack = link.get("pack");
  const tooLong = idsOf(cards).length > 200 || idsOf(cards).some((id) => id.length > 200);
  if (!smash || !team_up || tooLong || (pack !== null && !/^[0-9a-f]{64}$/.test(pack)))
    throw new Error("This link is damaged, or was cut short. Ask for it again.");
  return { deck: newDeck(link.get("name") ?? "", cards), pack };
}
