import { request, upload } from "../../api/client.ts";
import type { PlayedOn, PlayOnFrom, TableMade } from "../../api/schema.ts";
import { storeHost, storeSeat, tableUrl } from "../../api/storage.ts";
import { usualPace } from "../setup/Pace.tsx";

const LARGEST_RECORD = 4 * 1024 * 1024;

/** Send a record file as it is, and give the id of the table that now holds it. */
export async function openRecord(file: File): Promise<string> {
  if (file.size > LARGEST_RECORD) throw new Error("It is over 4 MB, which no record is.");
  const answer: TableMade = await (await upload("/page/records", file)).json();
  storeHost(answer.id, answer.host_token);
  return answer.id;
}

/** Make the new table, and give its address. */
export async function playOn(id: string, from: PlayOnFrom): Promise<string> {
  const made = await request<PlayedOn>(`/page/tables/${id}/play-on`, undefined, from);
  storeSeat(made.id, made.token);
  await request(`/page/tables/${made.id}/settings`, made.token, { pace: usualPace() }, "PATCH");
  return tableUrl(made.id, [made.token]);
}
