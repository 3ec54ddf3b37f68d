/** Joins the class names whose value is truthy. A class costs far less at each tap than a `:has()` rule. */
export const classNames = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
