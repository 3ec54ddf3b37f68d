import type { ComponentChildren } from "preact";
import type { Hint } from "../../api/schema.ts";
import { Sentence } from "../board/Sentence.tsx";

/** Formats a chance. It never shows 0% or 100%, because it is an estimate. */
export const percent = (chance: number) => `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;

export const Bulb = () => (
  <svg class="bulb" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M9 17c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0113 0C18.5 13 15 14 15 17zM9.5 21h5" />
  </svg>
);

interface Props {
  hint: Hint;
  /** Text to show before the move. */
  prefix?: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** A suggested move. It has a strip of its own, so that it covers none of the highlighted elements. */
export function Advice({ hint, prefix, children }: Props) {
  return (
    <section class="advice outlined line" aria-label="The coach">
      <p class="odds">
        <b>{percent(hint.chance)}</b> to win
      </p>
      <p class="words">
        {prefix}
        <b class="move">
          <Sentence phrases={hint.label} />
        </b>{" "}
        <span class="reason">
          <Sentence phrases={hint.reason} />
        </span>
      </p>
      <div class="advice-buttons">{children}</div>
    </section>
  );
}
