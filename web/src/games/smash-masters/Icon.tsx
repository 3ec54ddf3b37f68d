const PATHS = {
  Mutant:
    "M7 2h3c0 3 1 4 2 5 1-1 2-2 2-5h3c0 4-1 6-3 8l3 4c1 2 1 5 1 8h-3c0-4-1-6-3-8-2 2-3 4-3 8H6c0-3 0-6 1-8l3-4C8 8 7 6 7 2z",
  Magic: "M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3z",
  Nature: "M21 3C9 3 3 8 4 16l-2 5 2 1 2-4c9 3 15-3 15-15zM8 15c2-4 5-6 8-7-3 2-5 4-7 8z",
  Gadget:
    "M10 1h4l1 4 3-2 3 3-2 3 4 1v4l-4 1 2 3-3 3-3-2-1 4h-4l-1-4-3 2-3-3 2-3-4-1v-4l4-1-2-3 3-3 3 2zM12 8a4 4 0 100 8 4 4 0 000-8z",
  super: "M12 1l3.2 7.2 7.8.8-5.8 5.2 1.6 7.8-6.8-4-6.8 4 1.6-7.8L1 9l7.8-.8z",
  story: "M2 4c4-1 7 0 9 2v15c-2-2-5-3-9-2zM22 4c-4-1-7 0-9 2v15c2-2 5-3 9-2z",
  smash: "M12 1l2 6 6-4-2 7 5 2-6 3 3 7-7-4-3 5-1-6-7 1 4-6-5-4 7-1z",
  "team-up":
    "M7 3a4 4 0 110 8 4 4 0 010-8zM17 3a4 4 0 110 8 4 4 0 010-8zM0 21c0-11 11-11 12-3 1-8 12-8 12 3z",
  shield: "M12 1l10 4c0 9-3 14-10 18C5 19 2 14 2 5z",
} as Record<string, string>;

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}

/** An icon on its suit's colour, which can be tapped for its meaning. */
export function Chip({ name }: { name: string }) {
  return (
    <span class={`suit-chip ${name}`} data-term={name}>
      <Icon name={name} />
    </span>
  );
}
