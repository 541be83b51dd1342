import { defineConfig } from "vite";

// Node takes longer to find and link the command line's forty first modules than to run them, so they are joined.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: ["commander", "fastest-levenshtein"] },
  build: {
    ssr: true,
    // As deep as the sources, which find package.json and the app from where they stand.
    outDir: "dist/cli",
    emptyOutDir: true,
    minify: true,
    target: "node20",
    rolldownOptions: {
      input: { main: "src/cli/main.ts", worker: "src/cli/playtest/worker.ts" },
      output: {
        chunkFileNames: "[name]-[hash].js",
        // With all that they import.
        codeSplitting: { groups: [{ name: "start", test: /src[\\/](cli[\\/]run|api[\\/]subjects[\\/]dice)\.ts$/ }] },
      },
    },
  },
});
