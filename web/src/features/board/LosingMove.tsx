import { useLayoutEffect, useRef } from "preact/hooks";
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
        <button type="button" class="button plain" data-move="confirm" onClick={confirm}>
          Do it anyway
        </button>
        <button ref={safe} type="button" class="button" onClick={back}>
          Go back
        </button>
      </div>
    </div>
  );
}
