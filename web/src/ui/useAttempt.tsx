import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useErrorMessage } from "../api/outage.ts";
import { ErrorMessage } from "./ErrorMessage.tsx";

interface Attempt {
  /** Resolves to whether it worked. */
  attempt: (task: Promise<unknown>) => Promise<boolean>;
  busy: boolean;
  /** Why the last one failed, as text and as an element. */
  error: string;
  problem: ComponentChildren;
}

export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useErrorMessage();
  const attempt = async (task: Promise<unknown>) => {
    setBusy(true);
    setError(undefined);
    try {
      await task;
      return true;
    } catch (reason) {
      setError(reason as Error);
      return false;
    } finally {
      setBusy(false);
    }
  };
  const problem = error && <ErrorMessage text={error} />;
  return { attempt, busy, error, problem };
}
