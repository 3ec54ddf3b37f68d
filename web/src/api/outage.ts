// A message that the server is not answering is true only until it answers again.
import { useEffect, useState } from "preact/hooks";

const SERVER_BACK_EVENT = "capetable-server-back";
/** No answer at all, or a proxy's word that it got none. */
const UNREACHABLE = [0, 502, 504];

export const serverAnswered = () => dispatchEvent(new Event(SERVER_BACK_EVENT));

export const isOutage = (error: unknown) =>
  UNREACHABLE.includes((error as { status?: number })?.status ?? -1);

/** The words of the latest failure. Those of an outage go when the server is back. */
export function useFailure(): [string, (error?: Error) => void] {
  const [error, setError] = useState<Error>();
  useEffect(() => {
    if (!isOutage(error)) return;
    const clear = () => setError(undefined);
    addEventListener(SERVER_BACK_EVENT, clear);
    return () => removeEventListener(SERVER_BACK_EVENT, clear);
  }, [error]);
  return [error?.message ?? "", setError];
}
