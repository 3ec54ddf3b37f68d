import "./review.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Mistake, Review } from "../../api/schema.ts";
import { Button } from "../../ui/Button.tsx";
import { DropdownField } from "../../ui/Dropdown.tsx";
import { ErrorMessage } from "../../ui/ErrorMessage.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { type Coach, useBoard } from "../board/context.ts";
import { plainText, Sentence } from "../board/Sentence.tsx";
import { Advice, percent } from "./Advice.tsx";
import { Chart } from "./Chart.tsx";
import { useReview } from "./useReview.ts";

interface Props {
  seat: number;
  open: boolean;
  onSeat: (seat: number) => void;
  onReview: (review?: Review) => void;
  onClose: () => void;
  goToStep: (step: number) => void;
}

const pointsLost = ({ better, chance }: Mistake) => Math.round((better.chance - chance) * 100);

function summary({ mistakes: { length }, choices }: Review): string {
  if (!choices) return "This seat had no choice to review.";
  const of = `Of ${choices} ${choices > 1 ? "choices" : "choice"}`;
  if (!length) return `${of}, none was clearly a mistake. Any differences were too small to tell from luck.`;
  if (length < 3)
    return `${of}, only ${length === 1 ? "one" : "two"} clearly lowered the chance of winning. Other differences were too small to tell from luck.`;
  return `${of}, these three lowered the chance of winning the most.`;
}

/** The review of one seat's moves. The review keeps running while its dialog is closed. */
export function ReviewPanel({ seat, open, onSeat, onReview, onClose, goToStep }: Props) {
  const { table } = useBoard();
  const { review, error, retry } = useReview(table.id, seat);
  useEffect(() => onReview(review), [review]);
  if (!open) return null;

  const players = table.players.map(({ name }, number) => [number, name] as const);
  const done = review?.progress === 1;
  return (
    <Sheet title="Review" onClose={onClose}>
      <div class="review stack" data-review={done ? "done" : "working"}>
        {table.players.length > 1 && (
          <DropdownField label="Player" value={seat} options={players} onChange={onSeat} />
        )}
        <Chart review={review} goToStep={goToStep} />
        <p class="review-summary" role="status">
          {done ? summary(review) : !error && "The coach is going through the game…"}
        </p>
        {!done && !error && <progress aria-label="Review" value={review?.progress ?? 0} />}
        {error && (
          <div class="row">
            <ErrorMessage text={error} />
            <Button onClick={retry}>Try again</Button>
          </div>
        )}
        <ol class="mistakes stack">
          {review?.mistakes.map((mistake, index) => (
            <li key={mistake.step}>
              <button type="button" class="boxed-row mistake" onClick={() => goToStep(mistake.step)}>
                <span class="rank disc">{index + 1}</span>
                <span class="mistake-text">
                  <span>
                    <small>Played</small> {plainText(table, mistake.played)}
                  </span>
                  <b>
                    <small>Better</small> {plainText(table, mistake.better.label)}
                  </b>
                </span>
                <span class="cost">
                  <b>−{pointsLost(mistake)}</b> points
                </span>
              </button>
            </li>
          ))}
        </ol>
        {review && review.rebuilt < review.last && (
          <p class="caution">
            The current rules can replay only the first {review.rebuilt} moves of this game, so the review
            stops there.
          </p>
        )}
        <p class="hint">
          Each move is judged by what its player could know then. The chances are estimates, from a deeper
          search than a Hint makes.
        </p>
      </div>
    </Sheet>
  );
}

/** The advice to show on the board at `step`, if a costly move was made there. */
export function coachAt(review: Review, step: number, goToStep: (step: number) => void): Coach | undefined {
  const { mistakes } = review;
  const index = mistakes.findIndex((mistake) => mistake.step === step);
  const [mistake, next] = [mistakes[index], mistakes[(index + 1) % mistakes.length]];
  if (!mistake || !next) return undefined;
  const prefix: ComponentChildren = (
    <>
      <span class="lead">
        Played: <Sentence phrases={mistake.played} /> ({percent(mistake.chance)})
      </span>
      Better:{" "}
    </>
  );
  return {
    picks: mistake.better.picks,
    strip: (
      <Advice hint={mistake.better} prefix={prefix}>
        {next !== mistake && (
          <Button aria-label="Next costly move" onClick={() => goToStep(next.step)}>
            Next
          </Button>
        )}
      </Advice>
    ),
  };
}
