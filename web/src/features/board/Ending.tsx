import type { ComponentChildren } from "preact";

const EMBLEMS = {
  cup: "M14 4h20v12a10 10 0 01-7 9.5V32h6l3 9H12l3-9h6v-6.5A10 10 0 0114 16zM14 8H4c0 9 4 13 11 13l-1-4q-5-1-5-5h5zM34 8h10c0 9-4 13-11 13l1-4q5-1 5-5h-5z",
  mask: "M2 13c9-5 15 2 22 2s13-7 22-2c0 13-4 20-12 20-5 0-6-5-10-5s-5 5-10 5C6 33 2 26 2 13zM9 19q3 9 11 5-4-7-11-5zM39 19q-3 9-11 5 4-7 11-5z",
};

/** A title with more letters than this is shown in smaller type. */
const LONG_TITLE_LETTERS = 18;

interface Props {
  title: string;
  explanation: string;
  reason?: string;
  /** Whether to draw the victory background or the defeat one. */
  won: boolean;
  role?: "alert";
  children?: ComponentChildren;
}

/** The last panel of a game, at the table or in its replay. */
export function Ending({ title, explanation, reason, won, role, children }: Props) {
  return (
    <section class={`result panel ${won ? "won" : "lost"}`} data-outcome={reason} role={role}>
      <header class="column">
        <svg class="emblem" viewBox="0 0 48 44" aria-hidden="true">
          <path d={won ? EMBLEMS.cup : EMBLEMS.mask} />
        </svg>
        <h2 class={title.length > LONG_TITLE_LETTERS ? "long" : ""}>{title}</h2>
      </header>
      <p>{explanation}</p>
      {children}
    </section>
  );
}
