import type { ComponentProps } from "preact";

interface Props extends ComponentProps<"button"> {
  /** Whether it is the highlighted, main action. */
  primary?: boolean;
  class?: string;
}

export function Button({ primary, class: classes = "", ...rest }: Props) {
  return <button type="button" class={`button ${primary ? "" : "plain"} ${classes}`} {...rest} />;
}
