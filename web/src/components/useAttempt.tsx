import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Attempt {
  /** Resolves to whether it worked. */
  attempt: (work: Promise<unknown>) => Promise<boolean>;
  busy: boolean;
  /** Why the last one failed, ready to show. */
  problem: ComponentChildren;
}

export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const attempt = async (work: Promise<unknown>) => {
    setBusy(true);
    setError("");
    try {
      await work;
      return true;
    } catch (reason) {
      setError((reason as Error).message);
      return false;
    } finally {
      setBusy(false);
    }
  };
  const problem = error && (
    <p class="problem" role="alert">
      {error}
    </p>
  );
  return { attempt, busy, problem };
}
