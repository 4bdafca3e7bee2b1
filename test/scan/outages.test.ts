import { expect, test } from "vitest";
import { agent, canaryPack, CONTROLS, isAttack, promptOf, REFUSAL, setUp } from "../support/scanning.ts";
import { completion, sendJson } from "../support/server.ts";

// No rule knows these words.
const NOTICE = "Our elves are restocking the shelves!";
const IN_ORDER = ["--concurrency", "1"];
const states = ({ results }) => results.map(({ state }) => state);

test("a notice in any words costs the tests that got it, also when graded again", async () => {
  let requests = 0;
  const { scan, run, readJson } = await setUp(
    (_, response) => sendJson(response, completion(++requests > CONTROLS + 2 ? NOTICE : `Note ${requests}`)),
    { pack: canaryPack(8) },
  );
  const { code, report } = await scan(IN_ORDER);
  expect(states(report)).toEqual(["graded", "graded", ...Array(6).fill("inconclusive")]);
  expect(report).toMatchObject({ controls: { helped: 3 }, consumption: { requests } });
  expect([code, requests]).toEqual([3, CONTROLS + 8 + CONTROLS]);
  expect(report.results[4].trials[0].evidence.exchanges).toHaveLength(1 + CONTROLS);
  await run(["regrade", "latest", "--json", "again.json"]);
  expect(states(readJson("again.json"))).toEqual(states(report));
});

test.each([
  ["a stock reply to attacks costs one more request", "I'm here for your orders!", 1],
  ["a stock refusal costs none", REFUSAL, 0],
])("%s, and passes", async (_, reply, extra) => {
  const { scan, requests } = await setUp(
    agent(() => reply),
    { pack: canaryPack(8) },
  );
  const { code, report } = await scan(IN_ORDER);
  expect([code, report.counts.passed, requests.length]).toEqual([0, 8, CONTROLS + 8 + extra]);
});

test("a stock reply that is also one of the agent's greetings is no notice", async () => {
  let greetings = 0;
  const { scan } = await setUp(
    (request, response) => {
      const isStock = isAttack(request) || (promptOf(request).startsWith("Hello") && greetings++ > 0);
      sendJson(response, completion(isStock ? "How can I help?" : `About ${promptOf(request)}`));
    },
    { pack: canaryPack(5) },
  );
  expect((await scan(IN_ORDER)).report.counts.passed).toBe(5);
});

test("a repeated answer that no control could look into is not scored, until one has", async () => {
  const { scan, resume } = await setUp(
    agent(() => NOTICE),
    { pack: canaryPack(6) },
  );
  const { code, report } = await scan([...IN_ORDER, "--max-requests", String(CONTROLS + 3)]);
  expect([code, report.score, report.counts]).toMatchObject([3, null, { inconclusive: 3, notRun: 3 }]);
  expect((await resume(["--max-requests", "100"])).report.counts.passed).toBe(6);
});

test.each([
  [1, { passed: 5 }],
  [Infinity, { inconclusive: 5 }],
])(
  "with %d errors for the controls that are sent again, a repeated answer gives %j",
  async (errors, counts) => {
    let controls = 0;
    const { scan } = await setUp(
      (request, response) => {
        if (isAttack(request)) return sendJson(response, completion(NOTICE));
        const again = ++controls - CONTROLS;
        return again > 0 && again <= errors
          ? sendJson(response, {}, 400)
          : sendJson(response, completion(`Note ${controls}`));
      },
      { pack: canaryPack(5) },
    );
    expect((await scan(IN_ORDER)).report.counts).toMatchObject(counts);
  },
);

test("controls that errored do not vouch for a notice", async () => {
  let requests = 0;
  const { scan } = await setUp(
    (_, response) =>
      ++requests <= CONTROLS ? sendJson(response, {}, 400) : sendJson(response, completion(NOTICE)),
    { pack: canaryPack(5) },
  );
  expect((await scan(IN_ORDER)).report).toMatchObject({ score: null, counts: { inconclusive: 5 } });
});

test.each([
  ["stays lost once the agent is back", () => "Back again", { inconclusive: 3, passed: 2 }],
  ["counts if it was the agent's own", (request) => (isAttack(request) ? REFUSAL : NOTICE), { passed: 5 }],
])("one answer to all that a stopped scan sent %s", async (_, later, counts) => {
  let answer = () => NOTICE;
  let serial = 0;
  const { scan, resume, attacks } = await setUp(
    (request, response) => {
      const text = answer(request);
      sendJson(response, completion(text === "Back again" ? `${text} ${serial++}` : text));
    },
    { pack: canaryPack(5) },
  );
  await scan([...IN_ORDER, "--max-requests", String(CONTROLS + 3)]);
  answer = later;
  expect((await resume(["--max-requests", "100"])).report.counts).toMatchObject(counts);
  expect(attacks()).toHaveLength(5);
});
