const ORIGINS = {
  printed: "printed in the rulebook",
  inferred: "inferred from what is published",
  original: "our own design",
  pack: "this pack’s own",
};

export type Source = Record<string, keyof typeof ORIGINS>;

export const describeSource = (source: Source) =>
  Object.entries(source).map(([part, origin]) => `The ${part}: ${ORIGINS[origin]}.`);

export function Sources({ source }: { source: Source }) {
  return (
    <>
      <h3>Where it comes from</h3>
      <ul>
        {describeSource(source).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}
