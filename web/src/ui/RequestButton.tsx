import type { ComponentProps } from "preact";
import { Button } from "./Button.tsx";
import { useAttempt } from "./useAttempt.tsx";

/** A button that is disabled while its request runs, and is followed by the error if the request fails. */
export function RequestButton({
  request,
  ...rest
}: ComponentProps<typeof Button> & { request: () => Promise<unknown> }) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <Button {...rest} disabled={busy} onClick={() => attempt(request())} />
      {problem}
    </>
  );
}
