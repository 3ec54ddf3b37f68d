import { useSetting } from "../../ui/settings.tsx";

/** Warnings about a risky move, unless the player has switched them off. */
export function Warnings({ of }: { of: string[] }) {
  const on = useSetting("warnings") === "on";
  return (
    <>
      {on &&
        [...new Set(of)].map((words) => (
          <p key={words} class="warning">
            ⚠ {words}
          </p>
        ))}
    </>
  );
}
