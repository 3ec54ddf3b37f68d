import { useSetting } from "../../ui/settings.tsx";

/** Warnings about a risky move, unless the player has switched them off. */
export function Warnings({ warnings }: { warnings: string[] }) {
  const enabled = useSetting("warnings") === "on";
  return (
    enabled &&
    [...new Set(warnings)].map((warning) => (
      <p key={warning} class="warning outlined">
        ⚠ {warning}
      </p>
    ))
  );
}
