import { useBoard } from "./context.ts";

/** Where a pick comes in the move that the coach suggests, from 1; or 0. */
export const useHintOrder = () => {
  const picks = useBoard().coach?.picks ?? [];
  return (pick: string) => picks.indexOf(pick) + 1;
};

export function HintOrder({ order }: { order: number }) {
  return order ? (
    <span class="hint-order" aria-hidden="true">
      {order}
    </span>
  ) : null;
}
