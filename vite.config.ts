import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// A game's index names its tactics, which must wait all the same for the job that uses them.
const rolldownOptions = {
  treeshake: { moduleSideEffects: [{ test: /games[\\/]\w+[\\/]tactics[\\/]/, sideEffects: false }] },
};

// WebKit runs a worker's first file again when a later one imports it, and each job would then be done twice.
const apartFromTheWorker = {
  groups: [{ name: "shared", tags: ["$initial" as const], test: (id: string) => !id.endsWith("worker.ts") }],
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let any static host serve the app, under any path.
  base: "./",
  // The largest chunk is the detector of encodings, which only a file that is not UTF-8 loads.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    rolldownOptions,
  },
  worker: { format: "es", rolldownOptions: { ...rolldownOptions, output: { codeSplitting: apartFromTheWorker } } },
  logLevel: "warn",
  plugins: [
    react(),
    VitePWA({
      // A new version waits to be asked for, so that it never interrupts a game.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg,png,woff2,json,yaml}"],
        clientsClaim: true,
        navigateFallbackDenylist: [/\/mitraille\.html$/],
        // For a window that still runs the version before: see src/web/earlier-files.ts.
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: "CacheFirst",
            options: { cacheName: "mitraille-earlier", matchOptions: { ignoreVary: true } },
          },
        ],
      },
      manifest: {
        name: "Mitraille",
        short_name: "Mitraille",
        description: "A referee for tabletop firefights, with the exact odds of each choice",
        display: "standalone",
        background_color: "#f3eee1",
        theme_color: "#22251d",
        file_handlers: [
          {
            action: "./",
            accept: { "application/json": [".json"], "application/yaml": [".yaml", ".yml"], "text/csv": [".csv"] },
            launch_type: "multiple-clients",
          },
        ],
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
    }),
  ],
});
