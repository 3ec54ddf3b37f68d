import { useSetting } from "../../ui/settings.tsx";

/** What a good friend would point out, unless the player would rather not be told. */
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
