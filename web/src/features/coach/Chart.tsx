import "../../ui/chart.css";
import type { Point, Review } from "../../api/schema.ts";
import { percent } from "./Advice.tsx";

/** Markers closer than this percentage of the chart's width would overlap on a phone. */
const OVERLAP_DISTANCE = 14;

function describeChart([first, ...rest]: Point[]): string {
  if (!first) return "The chance of winning is not known yet.";
  const sorted = [first, ...rest.slice(0, -1)].sort((a, b) => a.chance - b.chance);
  const at = (point = first) => `${percent(point.chance)} at move ${point.step}`;
  return `The chance of winning was ${at(first)}. It was highest, ${at(sorted.at(-1))}, and lowest, ${at(sorted[0])}.`;
}

/** The chance of winning over time. Touching it opens the replay there. */
export function Chart({ review, goToStep }: { review?: Review; goToStep: (step: number) => void }) {
  const { points = [], mistakes = [], last = 1 } = review ?? {};
  const x = (step: number) => (100 * step) / Math.max(last, 1);
  const y = (chance: number) => 100 - 100 * chance;
  const line = points.map(({ step, chance }) => `${x(step)},${y(chance)}`).join(" ");
  const [start, end] = [points[0], points.at(-1)].map((point) => x(point?.step ?? 0));
  const marks = mistakes.map(({ step, better }) => {
    const chance = points.find((point) => point.step === step)?.chance ?? better.chance;
    // Marks that would overlap are offset vertically, towards the side that has room.
    const overlapping = mistakes.filter(
      (other) => other.step < step && x(step - other.step) < OVERLAP_DISTANCE,
    ).length;
    return { step, chance, lift: chance > 0.6 ? -overlapping : overlapping };
  });
  const open = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (review) goToStep(Math.round((last * (event.clientX - left)) / width));
  };
  return (
    <figure class="chart">
      <div class="chart-scale" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <div class="chart-plot outlined">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider does the same by keyboard. */}
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={describeChart(points)}
          onClick={open}
        >
          {line && <polygon points={`${start},100 ${line} ${end},100`} />}
          <path d="M0 25H100M0 50H100M0 75H100" />
          <polyline points={line} />
        </svg>
        {marks.map(({ step, chance, lift }, index) => (
          <button
            key={step}
            type="button"
            class="chart-mark centred"
            style={{
              left: `${x(step)}%`,
              top: `${y(chance)}%`,
              "--offset": lift,
            }}
            aria-description={`After move ${step}`}
            onClick={() => goToStep(step)}
          >
            <span class="visually-hidden">Costly move </span>
            <span class="rank disc">{index + 1}</span>
          </button>
        ))}
      </div>
      <figcaption>
        <span>Start</span>
        <b>Chance of winning</b>
        <span>{review ? `Move ${last}` : "End"}</span>
      </figcaption>
    </figure>
  );
}
