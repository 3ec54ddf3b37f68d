import { defineConfig, type Plugin } from "vite";
import { pictures } from "./art/index.ts";
import { licences } from "./scripts/licences.ts";

/** Draws every card's picture into /art, so that none is kept in git. */
function art(): Plugin {
  return {
    name: "art",
    async generateBundle() {
      for (const [path, source] of pictures())
        this.emitFile({ type: "asset", fileName: `art/${path}`, source });
      const icon = await this.fs.readFile("src/shell/icon.svg");
      this.emitFile({ type: "asset", fileName: "art/icon.svg", source: icon });
    },
  };
}

export default defineConfig({
  plugins: [art(), licences()],
  logLevel: "warn",
  build: {
    outDir: "../src/capetable/server/page",
    emptyOutDir: true,
    // Nothing is inlined: the content security policy allows only our own files.
    assetsInlineLimit: 0,
    // The first with light-dark(). Its stand-in for older ones would not let a card stay light in the dark theme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
});
