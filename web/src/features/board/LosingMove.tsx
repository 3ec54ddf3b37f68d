import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import type { Choice } from "./useChoice.ts";

/** Takes the prompt's place, to ask before a move that loses the game. No setting switches it off. */
export function LosingMove({ warning, confirm, back }: NonNullable<Choice["losing"]>) {
  const safe = useRef<HTMLButtonElement>(null);
  // A key that is pressed once too often must not give the game away.
  useLayoutEffect(() => safe.current?.focus(), []);
  return (
    <div class="prompt-line losing">
      <p class="status wordy" role="alert">
        ⚠ {warning}
      </p>
      <div class="prompt-buttons">
        <Button data-move="confirm" onClick={confirm}>
          Do it anyway
        </Button>
        <Button ref={safe} primary onClick={back}>
          Go back
        </Button>
      </div>
    </div>
  );
}
