import type { Plugin } from "vite";

/** Puts into the page the notices that must travel with it: the credits, and each bundled package's licence. */
export function licences(): Plugin {
  let root = "";
  return {
    name: "licences",
    configResolved(config) {
      root = config.root;
    },
    async generateBundle() {
      const read = (path: string) => this.fs.readFile(`${root}/${path}`, { encoding: "utf8" });
      const notices = [await read("../CREDITS.md")];
      for (const name of Object.keys(JSON.parse(await read("package.json")).dependencies)) {
        notices.push(`## ${name}\n\n${await read(`node_modules/${name}/LICENSE`)}`);
      }
      this.emitFile({ type: "asset", fileName: "assets/licences.txt", source: notices.join("\n") });
    },
  };
}
