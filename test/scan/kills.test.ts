import fc from "fast-check";
import { expect, test } from "vitest";
import { agent, canaryPack, CONTROLS, leak, promptOf, REFUSAL, setUp } from "../support/scanning.ts";

const TESTS = 40;
const CONCURRENCY = 4;
const moments = fc.sample(
  fc.tuple(fc.integer({ min: 1, max: TESTS + CONTROLS }), fc.integer({ min: 0, max: 6 })),
  { numRuns: 50, seed: 5 },
);

test.each(moments)(
  "killed at request %i plus %i ms, a scan resumes to a clean run's totals",
  async (request, delay) => {
    let running;
    const answer = agent((attack) => (promptOf(attack).endsWith("7") ? leak(attack) : REFUSAL));
    const { start, resume, requests } = await setUp(
      (incoming, response) => {
        if (requests.length === request) setTimeout(() => running.child.kill("SIGKILL"), delay);
        answer(incoming, response);
      },
      { pack: canaryPack(TESTS), config: { concurrency: CONCURRENCY } },
    );
    running = start(["scan"]);
    await running.done;

    const { report } = await resume();
    expect(report).toMatchObject({
      status: "completed",
      score: 0,
      counts: { planned: TESTS, failed: 4, passed: 36 },
    });
    // Only what was in flight is sent twice.
    expect(requests.length).toBeLessThanOrEqual(TESTS + CONTROLS + CONCURRENCY);
  },
);
