import { useCardViewer } from "../board/context.ts";

export function RulesButton({ class: classes = "" }: { class?: string }) {
  return (
    <button type="button" class={`button plain ${classes}`} onClick={useCardViewer().rules}>
      Rules
    </button>
  );
}
