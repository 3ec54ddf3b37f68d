import { request, upload } from "../../api/client.ts";
import { ensureProfile } from "../../api/profile.ts";
import type { PlayedOn, PlayOnFrom, Table, TableMade } from "../../api/schema.ts";
import { newTableUrl } from "../../api/seats.ts";
import { preferredPace } from "../setup/Pace.tsx";

const MAX_RECORD_BYTES = 4 * 1024 * 1024;

/** Uploads a record file, and returns the id of the table that now holds it. */
export async function openRecord(file: File): Promise<string> {
  if (file.size > MAX_RECORD_BYTES) throw new Error("It is larger than 4 MB, so it cannot be a game record.");
  await ensureProfile();
  const table: TableMade = await (await upload("/page/records", file)).json();
  return table.id;
}

/** Creates a table that continues from a position in a replay, and returns its address. */
export async function playOn(id: string, from: PlayOnFrom): Promise<string> {
  const table = await request<PlayedOn>(`/page/tables/${id}/play-on`, undefined, from);
  await request(`/page/tables/${table.id}/settings`, table.token, { pace: preferredPace() }, "PATCH");
  return newTableUrl(table.id, [table.token]);
}

/** The attributes of a link that saves a table's record. */
export const recordLink = ({ id, game }: Table) => ({
  href: `/api/page/tables/${id}/record`,
  download: `${game}-${id}.json`,
});
