import { AtRule, type Declaration, type Plugin, Rule } from "postcss";

// Each colour may hold one pair of brackets, as rgb() and var() do.
const CALL = /light-dark\(((?:[^(),]|\([^()]*\))+),((?:[^()]|\([^()]*\))+)\)/g;

/** Of the two switches, one is `initial` and so gives its colour. The other is blank. */
const either = (light: string, dark: string) => `var(--if-light,${light}) var(--if-dark,${dark})`;
const switches = (scheme: Declaration, dark: boolean) => [
  scheme.clone({ prop: "--if-light", value: dark ? " " : "initial" }),
  scheme.clone({ prop: "--if-dark", value: dark ? "initial" : " " }),
];

/**
 * Makes light-dark() work in browsers that lack it. Lightning CSS's own fallback picks a variable's colour once, at the
 * root, so a card could not stay light in the dark theme. Here both colours are inherited, and each element picks.
 * So a rule that overrides such a variable must use light-dark() too.
 */
export const lightDark: Plugin = {
  postcssPlugin: "light-dark",
  Once(root) {
    const additions: [after: Rule, added: AtRule][] = [];
    root.walkRules((rule) => {
      const colours = new Rule({ selector: rule.selector });
      const picks = new Rule({ selectors: [...rule.selectors, "*"] });
      rule.walkDecls((declaration) => {
        const { prop, value } = declaration;
        if (prop === "color-scheme") declaration.before(switches(declaration, value === "dark"));
        if (value === "light dark") {
          const dark = new Rule({ selector: rule.selector }).append(switches(declaration, true));
          additions.push([
            rule,
            new AtRule({ name: "media", params: "(prefers-color-scheme: dark)" }).append(dark),
          ]);
        }
        if (!value.includes("light-dark(")) return;
        if (value.replace(CALL, "").includes("light-dark("))
          throw declaration.error("Its brackets nest too deep.");
        if (!prop.startsWith("--")) {
          declaration.value = value.replace(CALL, either("$1", "$2"));
          return;
        }
        colours.append(
          declaration.clone({ prop: `${prop}-light`, value: value.replace(CALL, "$1") }),
          declaration.clone({ prop: `${prop}-dark`, value: value.replace(CALL, "$2") }),
        );
        picks.append(declaration.clone({ value: either(`var(${prop}-light)`, `var(${prop}-dark)`) }));
      });
      const fallback = new AtRule({ name: "supports", params: "not (color: light-dark(red, red))" });
      if (picks.first) additions.push([rule, fallback.append(colours, picks)]);
    });
    for (const [rule, added] of additions) rule.after(added);
  },
};
