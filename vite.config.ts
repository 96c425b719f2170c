import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"], exclude: ["**/*.shared.test.ts"] } },
      { extends: true, test: { name: "shared", include: ["src/**/*.shared.test.ts"] } },
    ],
  },
});
