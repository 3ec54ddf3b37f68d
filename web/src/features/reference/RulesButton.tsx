import { Button } from "../../ui/Button.tsx";
import { useCardViewer } from "../board/context.ts";

export function RulesButton({ class: classes = "" }: { class?: string }) {
  return (
    <Button class={classes} onClick={useCardViewer().rules}>
      Rules
    </Button>
  );
}
