import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../api/schema.ts";
import { readSetting, writeSetting } from "../../api/settings.ts";
import { Button } from "../../ui/Button.tsx";
import type { Coach } from "../board/context.ts";
import { GlossaryText } from "../reference/GlossaryText.tsx";
import { Pointer } from "./Pointer.tsx";

export interface Lesson {
  /** The picks of the only move allowed now. It is empty while there is a tip to read. */
  requiredPicks?: string[];
  /** What to show on the board after the player has made `picked` of those picks. */
  coach: (picked: number) => Coach;
}

/** The tutorial for a guided first game, unless this is an ordinary game or the player has skipped it. */
export function useLesson(table: Table): Lesson | undefined {
  const { id, game, lesson, version, outcome } = table;
  const [ended, setEnded] = useState(() => readSetting<boolean>(`unguided.${id}`));
  const [progress, setProgress] = useState({ step: -1, tipsRead: 0 });
  useEffect(() => {
    if (lesson && (ended || lesson.last)) writeSetting(`learnt.${game}`, true);
  }, [ended, lesson?.last]);
  if (!lesson || ended || (outcome && !lesson.last)) return undefined;

  // The bot keeps playing during the last tips, so its moves must not restart them.
  const step = lesson.last ? Infinity : version;
  const tipsRead = progress.step === step ? progress.tipsRead : 0;
  const tip = lesson.tips[tipsRead];
  const picks = (!tip && table.actions.find((move) => move.id === lesson.action)?.picks) || [];
  const final = lesson.last && tipsRead === lesson.tips.length - 1;
  const topic = tip?.idea ?? lesson.idea;
  const end = () => {
    writeSetting(`unguided.${id}`, true);
    setEnded(true);
  };

  const coach = (picked: number): Coach => ({
    picks: picks.slice(picked, picked + 1),
    subject: tip?.at,
    strip: (
      <section class={`lesson outlined printed ${tip ? "reading" : ""}`} aria-label="The guide">
        <h2 class="line">
          {lesson.ideas[topic]}
          <span class="progress-dots" role="img" aria-label={`, part ${topic + 1} of ${lesson.ideas.length}`}>
            {lesson.ideas.map((each, index) => (
              <i key={each} class={index <= topic ? "done" : ""} />
            ))}
          </span>
        </h2>
        <p>
          <GlossaryText text={tip?.text ?? lesson.words[picked] ?? lesson.words[0] ?? ""} />
        </p>
        <div class="lesson-buttons">
          {tip && (
            <Button
              key={`${step} ${tipsRead}`}
              primary
              data-move="next"
              onClick={final ? end : () => setProgress({ step, tipsRead: tipsRead + 1 })}
            >
              {final ? (outcome ? "Done" : "Play on") : "Next"}
            </Button>
          )}
          {!final && (
            <button type="button" class="skip" onClick={end}>
              Skip<span class="visually-hidden"> the guide</span>
            </button>
          )}
        </div>
        {tip?.at && <Pointer key={`${step} ${tipsRead}`} at={tip.at} />}
        {picks[picked] && <Pointer key={`${version} ${picked}`} at={picks[picked]} touch />}
      </section>
    ),
  });
  return { requiredPicks: picks, coach };
}
