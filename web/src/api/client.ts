import { rememberSeat } from "./memory.ts";
import type { NewTable, SeatTaken, TableMade } from "./schema.ts";

/** A refusal, in the server's words. Status 0 means that the server did not answer. */
export class ApiError extends Error {
  status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export async function request<T>(path: string, token?: string, body?: unknown): Promise<T> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const init =
    body === undefined
      ? { headers }
      : {
          method: "POST",
          headers: { ...headers, "Content-Type": "application/json" },
          body: JSON.stringify(body),
        };
  const response = await fetch(`/api${path}`, init).catch(() => {
    throw new ApiError(0, "The server is not answering. Is Capetable still running?");
  });
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.detail ?? `The server answered ${response.status}.`);
}

export async function takeSeat(id: string, name: string): Promise<string> {
  const { token } = await request<SeatTaken>(`/tables/${id}/seats`, undefined, { name });
  rememberSeat(id, token);
  return token;
}

/** Make a table, sit at it, and go there. The token rides along in case this browser stores nothing. */
export async function startTable(table: NewTable, name: string): Promise<void> {
  const { id } = await request<TableMade>("/tables", undefined, table);
  location.assign(`/t/${id}#token=${await takeSeat(id, name)}`);
}
