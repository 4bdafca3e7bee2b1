import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Many tests wait on sockets and child processes, so two cores have room for three at once.
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: Math.max(3, availableParallelism()),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
