import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import type { Choice } from "./useChoice.ts";

/** Replaces the prompt, to confirm a move that loses the game. No setting turns this off. */
export function LosingMove({ warning, confirm, cancel }: NonNullable<Choice["losingMove"]>) {
  const backButton = useRef<HTMLButtonElement>(null);
  // Focus the safe button, so that an extra key press cannot lose the game.
  useLayoutEffect(() => backButton.current?.focus(), []);
  return (
    <div class="prompt-line box line losing">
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
