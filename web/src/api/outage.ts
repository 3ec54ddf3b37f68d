// A message that the server is not answering is true only until it answers again.
import { useEffect, useState } from "preact/hooks";

const BACK = "capetable-server-back";
/** No answer at all, or a proxy's word that it got none. */
const UNREACHABLE = [0, 502, 504];

export const serverAnswered = () => dispatchEvent(new Event(BACK));

export const isOutage = (error: unknown) =>
  UNREACHABLE.includes((error as { status?: number })?.status ?? -1);

/** The words of the latest failure. Those of an outage go when the server is back. */
export function useFailure(): [string, (error?: Error) => void] {
  const [error, setError] = useState<Error>();
  useEffect(() => {
    if (!isOutage(error)) return;
    const clear = () => setError(undefined);
    addEventListener(BACK, clear);
    return () => removeEventListener(BACK, clear);
  }, [error]);
  return [error?.message ?? "", setError];
}
