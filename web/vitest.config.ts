import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    environment: "happy-dom",
    restoreMocks: true,
    unstubGlobals: true,
    // Starting the DOM takes longer than all the tests, so every file shares one.
    isolate: false,
    maxWorkers: 1,
  },
});
