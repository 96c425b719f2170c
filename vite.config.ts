import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { artwork } from "./tools/artwork.ts";
import { firstPaint } from "./tools/firstPaint.ts";

function site(): ViteUserConfig {
  return {
    base: "./",
    plugins: [
      react(),
      tailwindcss(),
      artwork(),
      firstPaint(),
      VitePWA({
        injectRegister: false,
        // Installed copies look for updates under this name: never change it.
        filename: "sw.js",
        workbox: { globPatterns: ["**/*.{html,js,css,svg,png,woff2,txt}"], clientsClaim: true },
        manifest: {
          name: "Weapon Workshop",
          short_name: "Weapons",
          description: "Design weapons for tabletop games.",
          theme_color: "#16120f",
          background_color: "#16120f",
          icons: [
            { src: "icon-192.png", sizes: "192x192", type: "image/png" },
            { src: "icon-512.png", sizes: "512x512", type: "image/png" },
            { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
          ],
        },
      }),
    ],
    worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      license: { fileName: "licences.txt" },
      // Lists of the files that each lazy one needs would weigh on the first screen.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostId }) => (hostId.includes("workshop") ? [] : files),
      },
      reportCompressedSize: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          // The first screen holds the name of each lazy file, so names are short.
          chunkFileNames: ({ name }) => (name === "workshop" ? "assets/[name]-[hash:7].js" : "assets/[hash:7].js"),

          // A few files load faster than the many that the lazy screens would carve out of them.
          codeSplitting: {
            groups: [
              { name: "workshop", tags: ["$initial"] },
              { name: "vocabulary", test: /model\/(commonFields|features|glossary)/ },
              { name: "expression", test: /dice\/expression/ },
              { name: (id) => /systems\/([^/]+)\/(?!rulesPage)/.exec(id)?.[1] },
              { name: "controls", test: /src\/ui\/(form\/|text\/|Dialog|Segmented|useFocusNet)/ },
              {
                name: "armory",
                minShareCount: 2,
                test: /src\/(storage|state\/armory|engine\/formats\/(?!read|write))|model\/collection|valibot|idb/,
              },
              { name: "table", test: /ui\/table|tanstack/ },
              { name: "odds", minShareCount: 2, test: /engine\/dice|features\/odds\/(?!OddsPanel)|state\/analysis/ },
            ],
          },
        },
      },
    },
  };
}

const engine: ViteUserConfig = {
  publicDir: false,
  build: {
    outDir: "lib",
    minify: false,
    license: { fileName: "licences.txt" },
    lib: { entry: "src/engine/index.ts", formats: ["es"], fileName: "index" },
    rolldownOptions: { output: { codeSplitting: false } },
  },
};

const tests: ViteUserConfig = {
  test: {
    testTimeout: 60_000,
    // It seeds every property test.
    setupFiles: "src/engine/testing/arbitraries.ts",
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"], exclude: ["**/*.shared.test.ts"] } },
      { extends: true, test: { name: "package", include: ["e2e/package/*.test.ts"], env: { FORCE_COLOR: "0" } } },
      { extends: true, test: { name: "shared", include: ["src/**/*.shared.test.ts"] } },
    ],
  },
};

export default defineConfig(({ mode }) => ({ lib: engine, test: tests })[mode] ?? site());
