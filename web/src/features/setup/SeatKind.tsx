import { Dropdown } from "../../ui/Dropdown.tsx";

interface Props {
  label: string;
  bots: string[];
  value: string;
  onChange: (kind: string) => void;
}

/** Chooses who takes a seat: a friend, or a bot of some level. */
export function SeatKind({ label, bots, value, onChange }: Props) {
  const options = [["human", "a friend"] as const, ...bots.map((bot) => [bot, `${bot} bot`] as const)];
  return <Dropdown label={label} value={value} options={options} onChange={onChange} />;
}

export const botOptions = (bots: string[]) => bots.map((bot) => [bot, `${bot} bots`] as const);

const LEVELS: Record<string, string> = {
  random: "plays anything legal",
  easy: "plays like a beginner",
  normal: "plays sound moves at once",
  hard: "takes a moment to look ahead",
};

/** A guest bot is a class of the server's operator, and not one of the levels. */
export const isGuest = (kind: string) => kind !== "human" && !Object.hasOwn(LEVELS, kind);

/** A remembered choice may name a guest bot that the server no longer offers. */
export const stillOffered = (kind: string, bots: string[]) =>
  kind === "human" || bots.includes(kind) ? kind : "normal";

/** Explains what each level of bot does. */
export function BotLevels({ bots }: { bots: string[] }) {
  const guests = bots.filter(isGuest);
  const levels = bots.filter((bot) => !isGuest(bot));
  return (
    <p class="hint bot-levels">
      {levels.map((bot) => (
        <span key={bot}>
          <b>{bot}</b> {LEVELS[bot]}.{" "}
        </span>
      ))}
      {guests.length > 0 &&
        `This server’s own bots play unrated games: ${new Intl.ListFormat("en-GB").format(guests)}.`}
    </p>
  );
}
