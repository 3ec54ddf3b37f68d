import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import type { Choice } from "./useChoice.ts";

/** Takes the prompt's place, to ask before a move that loses the game. No setting switches it off. */
export function LosingMove({ warning, confirm, cancel }: NonNullable<Choice["losingMove"]>) {
  const backButton = useRef<HTMLButtonElement>(null);
  // A key that is pressed once too often must not give the game away.
  useLayoutEffect(() => backButton.current?.focus(), []);
  return (
    <div class="prompt-line losing">
      <p class="status long-text" role="alert">
        ⚠ {warning}
      </p>
      <div class="prompt-buttons">
        <Button data-move="confirm" onClick={confirm}>
          Do it anyway
        </Button>
        <Button ref={backButton} primary onClick={cancel}>
          Go back
        </Button>
      </div>
    </div>
  );
}
