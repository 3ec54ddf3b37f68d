import "../../ui/chart.css";
import type { RatingHistory, RatingPoint } from "../../api/schema.ts";
import { dateOf } from "../../ui/text.ts";

/** The chart shows at least this much above and below the line, so that the nearest bots are in it. */
const HEADROOM = 200;
/** As a percentage of the chart's height. A label with less room above its line goes below it. */
const LABEL_HEIGHT = 12;

/** The rating after each rated game, beside those of the bots. */
export function RatingChart({ points, start, bots }: RatingHistory) {
  const [first, last] = [points[0], points.at(-1)] as [RatingPoint, RatingPoint];
  const ratings = [start, ...points.map(({ rating }) => rating)];
  const sorted = ratings.toSorted((a, b) => a - b);
  const [lowest, highest] = [sorted[0], sorted.at(-1)] as [number, number];
  const [bottom, top] = [
    Math.floor((lowest - HEADROOM) / 50) * 50,
    Math.ceil((highest + HEADROOM) / 50) * 50,
  ];
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = ratings.map((rating, at) => `${(100 * at) / points.length},${y(rating)}`).join(" ");
  const levels = Object.entries(bots).filter(([, rating]) => bottom < rating && rating < top);
  const count = points.length > 1 ? `${points.length} rated games` : "1 rated game";
  return (
    <>
      <p>
        <b class="rating">{last.rating}</b> is your rating, give or take {last.margin}.
      </p>
      <figure class="chart rating-chart">
        <div class="chart-scale" aria-hidden="true">
          <span>{top}</span>
          <span>{bottom}</span>
        </div>
        <div class="chart-plot outlined">
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            role="img"
            aria-label={`Over ${count}, your rating has been between ${lowest} and ${highest}.`}
          >
            <polygon points={`0,100 ${line} 100,100`} />
            <path d={levels.map(([, rating]) => `M0 ${y(rating)}H100`).join("")} />
            <polyline points={line} />
          </svg>
          {levels.map(([level, rating]) => (
            <small
              key={level}
              class={y(rating) < LABEL_HEIGHT ? "below-line" : ""}
              style={{ top: `${y(rating)}%` }}
            >
              {level} bot {rating}
            </small>
          ))}
        </div>
        <figcaption>
          <span>{dateOf(first.ended)}</span>
          <b>{count}</b>
          <span>{dateOf(last.ended)}</span>
        </figcaption>
      </figure>
    </>
  );
}
