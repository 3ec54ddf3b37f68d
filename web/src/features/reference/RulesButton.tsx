import { useLooking } from "../board/context.ts";

export function RulesButton({ class: classes = "" }: { class?: string }) {
  return (
    <button type="button" class={`button plain ${classes}`} onClick={useLooking().rules}>
      Rules
    </button>
  );
}
