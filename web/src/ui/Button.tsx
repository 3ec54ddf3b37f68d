import type { ComponentProps } from "preact";

export interface ButtonStyle {
  /** Whether it is the highlighted, main action. */
  primary?: boolean;
  class?: string;
}

export function Button({ primary, class: classes = "", ...rest }: ComponentProps<"button"> & ButtonStyle) {
  return <button type="button" class={`button ${primary ? "" : "plain"} ${classes}`} {...rest} />;
}

/** A link that looks like a `Button`. */
export function ButtonLink({ primary, class: classes = "", ...rest }: ComponentProps<"a"> & ButtonStyle) {
  return <a class={`button ${primary ? "" : "plain"} ${classes}`} {...rest} />;
}
