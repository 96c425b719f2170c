import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import type { Rolldown } from "vite";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { artwork } from "./tools/artwork.ts";
import { firstPaint } from "./tools/firstPaint.ts";
import { offline } from "./tools/offline.ts";

/**
 * Each file costs a slow phone about 6 ms, and the lazy screens would carve their shared code into a hundred.
 * A group takes all that its modules import, less what an earlier group has.
 */
const FILES: Rolldown.CodeSplittingGroup[] = [
  { name: "workshop", tags: ["$initial"] },
  // A link waits for its system, which must not wait for the groups below.
  { name: "features", test: /model\/(features|rangeIncrement)|similarity\/(dimensions|profile)/ },
  { name: "stock", test: /systems\/free\/(index|presets)/ },
  { name: "packing", test: /model\/packing/ },
  { name: "controls", test: /field\/EntryControl|form\/PointsMeter/ },
  { name: "readings", test: /(Odds|Balance)Line/ },
  { name: "records", test: /state\/armory\/(list|draft|bin|restore)|armory\/backupFile/ },
  {
    name: "lists",
    test: /ui\/table\/DataTable|weapon-ui\/(columns|useBookmark|EmptyState)|ui\/(Dialog|useFocusNet)\./,
  },
  { name: "solver", test: /similarity\/influence/ },
  { name: "rulebooks", test: /rulebook\/(index|bundled)|systems\/blank/ },
];

function site(): ViteUserConfig {
  return {
    base: "./",
    plugins: [react(), tailwindcss(), artwork(), firstPaint(), offline()],
    worker: {
      format: "es",
      // All that a search needs comes in one file. Only the readers and rulebooks wait until they are asked for.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [{ name: "searches", test: /engine\/(?!formats|.*(rulebook|steps|pf1|blank|tools\/check))/ }],
          },
        },
      },
    },
    build: {
      license: { fileName: "licences.txt" },
      target: ["safari17", "ios17", "chrome120", "firefox128"],
      modulePreload: {
        polyfill: false,
        // Lists of the files that each lazy one needs would weigh on the first screen, and an idle page fetches them anyway.
        resolveDependencies: (_, files, { hostId }) => (/index-.*js$/.test(hostId) ? [] : files),
      },
      reportCompressedSize: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { codeSplitting: { groups: FILES } },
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

const SHARED = "src/**/*.shared.test.ts";

const tests: ViteUserConfig = {
  test: {
    testTimeout: 60_000,
    maxWorkers: "100%",
    // It seeds every property test.
    setupFiles: "src/engine/testing/arbitraries.ts",
    projects: [
      // The engine is pure, so its tests can share their modules.
      {
        extends: true,
        test: {
          name: "engine",
          include: ["src/engine/**/*.test.ts"],
          exclude: [SHARED],
          isolate: false,
          pool: "threads",
        },
      },
      { extends: true, test: { name: "app", include: ["src/**/*.test.ts"], exclude: [SHARED, "src/engine/**"] } },
      { test: { name: "source", include: ["tools/*.test.ts"], testTimeout: 60_000 } },
      { extends: true, test: { name: "package", include: ["e2e/package/*.test.ts"], env: { FORCE_COLOR: "0" } } },
      { extends: true, test: { name: "shared", include: [SHARED] } },
    ],
  },
};

export default defineConfig(({ mode }) => ({ lib: engine, test: tests })[mode] ?? site());
