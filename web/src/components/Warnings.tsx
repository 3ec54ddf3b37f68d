import { useSetting } from "./Switch.tsx";

/** What a good friend would point out, unless the player would rather not be told. */
export function Warnings({ of }: { of: string[] }) {
  const on = useSetting("warnings");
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
