/** The names whose flag is set. A class is far cheaper at each tap than a `:has()` rule. */
export const classNames = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
