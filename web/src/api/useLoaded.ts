import { useEffect, useState } from "preact/hooks";
import { cancellable } from "./cancellable.ts";

/** The result of `load` for the current `key`, or why it failed. A failure is tried again by itself. */
export function useLoaded<T>(key: string | undefined, load: () => Promise<T>): [T | undefined, string] {
  const [result, setResult] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    if (key === undefined) return;
    const onError = (error: Error) => {
      setResult({ key, error: error.message });
      return 2000;
    };
    return cancellable(load, (value) => setResult({ key, value }), onError);
  }, [key]);
  return result.key === key ? [result.value, result.error ?? ""] : [undefined, ""];
}
