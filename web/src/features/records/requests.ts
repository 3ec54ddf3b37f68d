import { request, upload } from "../../api/client.ts";
import type { PlayedOn, PlayOnFrom, TableMade } from "../../api/schema.ts";
import { storeHost, storeSeat, tableUrl } from "../../api/storage.ts";
import { preferredPace } from "../setup/Pace.tsx";

const MAX_RECORD_BYTES = 4 * 1024 * 1024;

/** Send a record file as it is, and give the id of the table that now holds it. */
export async function openRecord(file: File): Promise<string> {
  if (file.size > MAX_RECORD_BYTES) throw new Error("It is over 4 MB, which no record is.");
  const table: TableMade = await (await upload("/page/records", file)).json();
  storeHost(table.id, table.host_token);
  return table.id;
}

/** Make the new table, and give its address. */
export async function playOn(id: string, from: PlayOnFrom): Promise<string> {
  const table = await request<PlayedOn>(`/page/tables/${id}/play-on`, undefined, from);
  storeSeat(table.id, table.token);
  await request(`/page/tables/${table.id}/settings`, table.token, { pace: preferredPace() }, "PATCH");
  return tableUrl(table.id, [table.token]);
}
