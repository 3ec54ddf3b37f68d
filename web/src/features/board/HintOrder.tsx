import { useBoard } from "./context.ts";

/** Returns a function that gives a pick's position in the suggested move, counting from 1, or 0 if it is not in it. */
export const useHintOrder = () => {
  const picks = useBoard().coach?.picks ?? [];
  return (pick: string) => picks.indexOf(pick) + 1;
};

export function HintOrder({ order }: { order: number }) {
  return order ? (
    <span class="hint-order disc" aria-hidden="true">
      {order}
    </span>
  ) : null;
}
