import type { Summary } from "../../api/schema.ts";

/** What to ask before a table is deleted. A damaged one has no summary. */
export function deleteQuestion(table: Summary | null): string {
  const others = table?.players.some(
    ({ kind, gone }, seat) => kind === "human" && !gone && seat !== table.seat,
  );
  if (!table || !others) return "Delete this table for good?";
  return table.started
    ? "Delete its chat and its link? The other players keep the game in their history."
    : "Delete it for everyone?";
}
