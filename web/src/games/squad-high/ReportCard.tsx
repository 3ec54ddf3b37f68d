import type { Event } from "../../api/schema.ts";
import { nameOf, useBoard } from "../../features/board/context.ts";
import { useCatalogue } from "./data.tsx";

/** The grades given at the latest End of Day, until the next Day or the villain fight begins. */
export function gradesOf(log: Event[]): { seat: number; grade: string }[] {
  const from = log.findLastIndex(({ kind }) => ["end-of-day", "day", "showdown"].includes(kind));
  return log
    .slice(from + 1)
    .flatMap(({ kind, about }) =>
      kind === "graded" ? [{ seat: Number(about.seat), grade: String(about.grade) }] : [],
    );
}

export function ReportCard() {
  const { table } = useBoard();
  const { grades } = useCatalogue();
  const failing = grades.at(-1)?.letter;
  const given = gradesOf(table.log);
  if (!given.length) return null;
  return (
    <ul class="sq-report centred-row" aria-label="The report card">
      {given.map(({ seat, grade }) => (
        <li key={seat} class={`line framed ${grade === failing ? "failed" : ""}`} data-term="allowance">
          <b>{grade}</b>
          <span>
            {nameOf(table, seat)}
            <small>
              {grade === failing
                ? "Failed"
                : `Allowance ${grades.find(({ letter }) => letter === grade)?.allowance}`}
            </small>
          </span>
        </li>
      ))}
    </ul>
  );
}
