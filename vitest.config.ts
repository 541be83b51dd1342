import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These show that a command or a reader loads its own words, so each file starts with none. */
const APART = ["src/{cli,text,api}/**/*.test.ts"];

const TIMES = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    globalSetup: "scripts/chromium.mjs",
    maxWorkers: availableParallelism(),
    projects: [
      { test: { ...TIMES, name: "apart", include: APART } },
      // Loading the product again for each file would take longer than most of them run.
      { test: { ...TIMES, name: "together", include: ["{src,tests}/**/*.test.ts"], exclude: APART, isolate: false } },
    ],
  },
});
