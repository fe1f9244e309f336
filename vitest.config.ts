import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["package/tests/*.test.ts", "web/**/*.test.ts"], testTimeout: 30_000 },
});
