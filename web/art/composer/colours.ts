export const INK = "#17122b";
export const WHITE = "#fff";
export const CREAM = "#fff3d1";
export const YELLOW = "#ffd92e";
export const GOLD = "#ffb21e";
export const ORANGE = "#ff7a1f";
export const RED = "#ea2a35";
export const WINE = "#9c1638";
export const PINK = "#ff7dbb";
export const PURPLE = "#7a3bd1";
export const NAVY = "#24307a";
export const BLUE = "#1f74ec";
export const ICE = "#aeeaff";
export const TEAL = "#14bdb4";
export const GREEN = "#2fae4a";
export const LIME = "#a6ec3a";
export const OLIVE = "#6f8a35";
export const TAN = "#e0ac62";
export const BROWN = "#8d5230";
export const SILVER = "#cfd6e6";
export const GREY = "#858ca6";
export const COAL = "#38345a";

export const SKIN = { fair: "#ffcfa6", tan: "#e9a570", brown: "#b9744a", dark: "#8f5636" };

/** The four tones that a backdrop is printed in. */
export type Hue = readonly [dark: string, mid: string, light: string, glow: string];

export const HUE = {
  orange: ["#b8320f", "#f4691a", "#ff9c2b", "#ffe483"],
  ember: ["#7d1a1c", "#e2471b", "#ff7d26", "#ffcf5c"],
  amber: ["#d1560f", "#ff9420", "#ffbe3b", "#fff3b0"],
  violet: ["#34156e", "#7038d1", "#9c62f0", "#f1ccff"],
  dusk: ["#1e1048", "#45238f", "#6d3fc4", "#d9bcff"],
  orchid: ["#56177f", "#a03fd6", "#c970f0", "#ffdcfa"],
  green: ["#0c5f3a", "#21a34e", "#5fcd55", "#e6fa96"],
  jade: ["#08504c", "#10987a", "#45cc96", "#d2fbd0"],
  lime: ["#2a7a2a", "#62bd31", "#9be040", "#f7ffb8"],
  steel: ["#173562", "#3070b4", "#5ca5de", "#d3f1ff"],
  night: ["#0f1a40", "#1f3f7d", "#3a69ad", "#c4e3ff"],
  sky: ["#2468b8", "#45a5ee", "#84d0fa", "#ebfbff"],
  red: ["#750f2a", "#d92235", "#f7544a", "#ffd98a"],
  gold: ["#d9770b", "#ffbb1f", "#ffdd45", "#fffad0"],
  pink: ["#98175f", "#ec4399", "#ff80bc", "#ffe3ee"],
  teal: ["#0a4f66", "#109fb0", "#45d0d2", "#d9fff5"],
  slate: ["#2b2a47", "#575b7e", "#8489aa", "#e3e6f3"],
} as const satisfies Record<string, Hue>;
