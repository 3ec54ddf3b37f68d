import type { WinRate } from "../../../api/schema.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorMessage } from "../../../ui/ErrorMessage.tsx";
import type { TrialState } from "./requests.ts";

const percent = (rate: number) => `${Math.round(rate * 100)}%`;

/** Win rates, each with its interval drawn against an even chance. */
export function Rates({ rows }: { rows: [string, WinRate][] }) {
  return (
    <table class="rates">
      <thead>
        <tr>
          <td />
          <th scope="col">Wins</th>
          <th scope="col">95% interval</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, { games, win_rate, low, high }]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{games ? percent(win_rate) : "–"}</td>
            <td>
              <span class="interval" style={{ "--low": low, "--high": high, "--rate": win_rate }}>
                <i />
                <i />
              </span>
              <small>
                {percent(low)} to {percent(high)}
              </small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  trial: TrialState<{ progress: number; games: number; complete: boolean }>;
  activity: string;
  /** The button that starts it. */
  label: string;
  onStart: () => void;
}

/** One button starts and cancels, so that the keyboard's focus stays. */
export function JobProgress({ trial: { report, running, error, stop }, activity, label, onStart }: Props) {
  const games = `${(report?.games ?? 0).toLocaleString("en")} games`;
  return (
    <>
      <div class="row running">
        <Button primary={!running && !report} onClick={running ? stop : onStart}>
          {running ? "Cancel" : label}
        </Button>
        {running && <progress aria-label={activity} value={report?.progress ?? 0} />}
        <span>
          <span role="status">{running ? activity : report && (report.complete ? "Done" : "Stopped")}</span>
          {report && `: ${games}`}
        </span>
      </div>
      <ErrorMessage text={error} />
    </>
  );
}
