import type { GameInfo } from "../../api/schema.ts";

interface Props {
  info: GameInfo;
  value: number;
  onChange: (count: number) => void;
}

/** Radio buttons for the number of players. */
export function PlayerCount({ info: { min_players, max_players }, value, onChange }: Props) {
  const counts = Array.from({ length: max_players - min_players + 1 }, (_, index) => min_players + index);
  return (
    <fieldset class="counts">
      <legend>Players</legend>
      {counts.map((count) => (
        <label key={count} class="option">
          <input type="radio" name="players" checked={count === value} onChange={() => onChange(count)} />
          {count}
        </label>
      ))}
    </fieldset>
  );
}
