import { serverAnswered } from "./outage.ts";
import type { Found, Listing, NewSeat, NewTable, TableMade } from "./schema.ts";
import {
  clearPendingToken,
  createPendingToken,
  pendingToken,
  removeTable,
  storeHost,
  storeSeat,
  tableUrl,
} from "./storage.ts";

/** An error response, with the server's message. Status 0 means that the server did not answer. */
export class ApiError extends Error {
  status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Every HTTP request to the API goes through here. Throws an `ApiError` unless it succeeds. */
async function fetchApi(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`/api${path}`, init).catch(() => {
    throw new ApiError(0, "The server is not answering. Is Capetable still running?");
  });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new ApiError(response.status, problem.detail ?? `The server answered ${response.status}.`);
  }
  serverAnswered();
  return response;
}

/** Sends and receives JSON. */
export async function request<T>(
  path: string,
  token?: string,
  body?: unknown,
  method: Method = body === undefined ? "GET" : "POST",
): Promise<T> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  const response = await fetchApi(path, { method, headers, body: JSON.stringify(body) });
  return response.status === 204 ? (undefined as T) : response.json();
}

/** Posts bytes unchanged. The response may be JSON or a file. */
export const upload = (path: string, body: Blob | ArrayBuffer) => fetchApi(path, { method: "POST", body });

let latestMessage: MessageEvent | undefined;

/** Every WebSocket to the API is opened here. */
export function openSocket(path: string): WebSocket {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api${path}`);
  socket.addEventListener("message", (event) => {
    latestMessage = event;
  });
  return socket;
}

/** Closes a socket without calling its handlers. */
export function closeSocket(socket: WebSocket): void {
  socket.onmessage = socket.onclose = null;
  // Browsers log an error if a socket is closed while it is still connecting.
  if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
  else socket.close();
}

/** Whether the caller is running in a handler of a socket's message. */
export const isHandlingMessage = () => latestMessage?.eventPhase === Event.AT_TARGET;

/** With the host's token, the seat gets the host's powers. */
export async function takeSeat(id: string, seat: NewSeat, hostToken?: string): Promise<string> {
  const token = createPendingToken(id);
  await request(`/tables/${id}/seats`, hostToken, { ...seat, token });
  storeSeat(id, token);
  clearPendingToken(id);
  return token;
}

/** Checks whether a seat request that seemed to fail did succeed, and if so stores the seat's token. */
export async function findPendingSeat(id: string): Promise<boolean> {
  const token = pendingToken(id) ?? "";
  const [listing] = await request<Listing[]>("/page/listings", undefined, {
    tables: [{ id, tokens: [token] }],
  });
  if (listing) storeSeat(id, token);
  return Boolean(listing);
}

/** Creates a table and navigates to it. Without a name, the lobby asks for one. */
export async function startTable(table: NewTable, name?: string): Promise<void> {
  const { id, host_token } = await request<TableMade>("/tables", undefined, table);
  storeHost(id, host_token);
  try {
    const tokens = name ? [await takeSeat(id, { name }, host_token)] : [];
    location.assign(tableUrl(id, tokens, host_token));
  } catch (error) {
    // The name was refused, and the next try makes a new table.
    if ((error as ApiError).status === 422) {
      await request(`/page/tables/${id}`, host_token, undefined, "DELETE");
      removeTable(id);
    }
    throw error;
  }
}

/** Moves each of this device's seats from table `id` to its rematch, where the same tokens work. */
export async function joinRematch(id: string, tokens: string[]): Promise<void> {
  let next = "";
  for (const token of tokens) {
    next = (await request<Found>(`/page/tables/${id}/rematch`, token, undefined, "POST")).id;
    storeSeat(next, token);
  }
  location.assign(tableUrl(next, tokens));
}
