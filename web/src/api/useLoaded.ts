import { useEffect, useState } from "preact/hooks";

/** The result of `load` for the current `key`, or why it failed. A failure is tried again by itself. */
export function useLoaded<T>(key: string | undefined, load: () => Promise<T>): [T | undefined, string] {
  const [result, setResult] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    if (key === undefined) return;
    let active = true;
    const attempt = () =>
      load().then(
        (value) => active && setResult({ key, value }),
        (error: Error) => {
          if (!active) return;
          setResult({ key, error: error.message });
          setTimeout(() => active && attempt(), 2000);
        },
      );
    attempt();
    return () => {
      active = false;
    };
  }, [key]);
  return result.key === key ? [result.value, result.error ?? ""] : [undefined, ""];
}
