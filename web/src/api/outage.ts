// Clears "the server is not answering" messages once the server answers again.
import { useState } from "preact/hooks";
import { useListener } from "../ui/useListener.ts";

const SERVER_BACK_EVENT = "capetable-server-back";
/** The statuses that mean no response, or a proxy reporting that it got none. */
const UNREACHABLE = [0, 502, 504];

export const serverAnswered = () => dispatchEvent(new Event(SERVER_BACK_EVENT));

const isOutage = (error: unknown) => UNREACHABLE.includes((error as { status?: number })?.status ?? -1);

/** The latest error's message, and its setter. An outage's message is cleared when the server is back. */
export function useErrorMessage(): [string, (error?: Error) => void] {
  const [error, setError] = useState<Error>();
  useListener(window, SERVER_BACK_EVENT, () => isOutage(error) && setError(undefined));
  return [error?.message ?? "", setError];
}
