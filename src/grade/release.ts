import type { Release } from "../model/test.ts";
import lock from "./release.lock.json" with { type: "json" };

/** The release of these rules. `npm run release:evaluator` pins it, and a test fails when the pin is stale. */
export const EVALUATOR: Release = lock;
