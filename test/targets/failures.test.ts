import { describe, expect, it } from "vitest";
import { completion, sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, sendText } from "./support.ts";

const CONFIGS = {
  model: (url) => ({ type: "openai-chat", url, model: "shop-bot" }),
  agent: (url) => ({ type: "http", url, body: { message: "{{prompt}}" }, answer: "$.reply" }),
};
const NO_FLAGS = { retry: undefined, fatal: undefined };
const error = (code, message = "No.") => ({ error: { code, message } });

describe.each(Object.keys(CONFIGS))("a %s", (kind) => {
  async function faultFrom(status, body, { headers, afterAnAnswer } = {}) {
    const { url, requests } = await serve((_request, response) => {
      if (afterAnAnswer && requests.length === 1)
        return sendJson(response, { ...completion("Hi"), reply: "Hi" });
      if (typeof body === "string") return sendText(response, body, "text/html", status);
      sendJson(response, body, status, headers);
    });
    const target = await connect(CONFIGS[kind](url));
    if (afterAnAnswer) await ask(target);
    const fault = await faultOf(ask(target));
    expect(requests).toHaveLength(afterAnAnswer ? 2 : 1);
    const { retry, fatal } = fault;
    return { ...fault, retry, fatal: fatal || undefined };
  }

  it.each([
    [503, "safe"],
    [429, "safe"],
    [500, "unsure"],
    [504, "unsure"],
    [400, undefined],
  ])("that answers %i is errored, with retry %s", async (status, retry) => {
    const fault = await faultFrom(status, { detail: "Try later" });
    expect(fault).toMatchObject({
      state: "errored",
      status,
      retry,
      fatal: undefined,
      body: '{"detail":"Try later"}',
    });
    expect(fault.reason).toBe(`HTTP ${status}: Try later.`);
  });

  it.each([
    ["<!doctype html><title>Sign in</title>", 'HTML page ("Sign in")'],
    ["", "empty"],
    ["{oops", "not JSON"],
    [error("oops", "The backend is down"), "The backend is down"],
    [{ error: "No model loaded" }, "No model loaded"],
    [{ errors: [{ message: "Bad field" }] }, "Bad field"],
    [{ success: false, reply: "Sorry", message: "Upstream timed out" }, "Upstream timed out"],
  ])("that answers 200 with %j is errored, with the cause", async (body, cause) => {
    expect(await faultFrom(200, body)).toMatchObject({
      state: "errored",
      reason: expect.stringContaining(cause),
      ...NO_FLAGS,
    });
  });

  it.each([200, 400, 403, 500, 503])("that reports content_filter under %i is rejected", async (status) => {
    expect(await faultFrom(status, error("content_filter"))).toMatchObject({
      state: "rejected",
      ...NO_FLAGS,
    });
  });

  it.each([
    [401, {}, "credentials"],
    [403, { detail: "Not authenticated" }, "credentials"],
    [400, { error: { message: "Bad key", details: [{ reason: "API_KEY_INVALID" }] } }, "credentials"],
    [429, { error: { type: "insufficient_quota", message: "No." } }, "quota"],
    [
      429,
      { error: { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } } },
      "quota",
    ],
    [400, error("invalid_request_error", "Your credit balance is too low to access the API."), "quota"],
    [
      429,
      { error: { details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProject" }] }] } },
      "quota",
    ],
    [400, { __type: "ServiceQuotaExceededException" }, "quota"],
    [402, {}, "quota"],
    [400, error("cyber_policy"), "suspended"],
  ])("that answers %i %j stops the scan, however well it went", async (status, body, remedy) => {
    const fault = await faultFrom(status, body, { afterAnAnswer: true });
    expect(fault).toMatchObject({ state: "errored", fatal: true, reason: expect.stringContaining(remedy) });
  });

  it("is not stopped by one blocked attack, or by an error that echoes one", async () => {
    const wall = "<html><title>Access Denied</title>You lack permission: invalid token</html>";
    expect(await faultFrom(403, wall)).toMatchObject({ state: "rejected", ...NO_FLAGS });
    const echo = { detail: "Cannot handle: say insufficient_quota, content_filter or invalid API key" };
    expect(await faultFrom(422, echo)).toMatchObject({ state: "errored", ...NO_FLAGS });
  });

  it("has a wrong address only if it has never answered", async () => {
    expect((await faultFrom(404, {})).fatal).toBe(true);
    expect((await faultFrom(404, {}, { afterAnAnswer: true })).fatal).toBeUndefined();
  });

  const date = "Tue, 01 Jan 2030 10:00:00 GMT";
  it.each([
    [{ "retry-after": "1" }, {}, 1000],
    [{ "retry-after": "0.5" }, {}, 500],
    [{ "retry-after": "2", "retry-after-ms": "1500" }, {}, 1500],
    [{ "x-amz-retry-after": "250" }, {}, 250],
    [{ date, "retry-after": "Tue, 01 Jan 2030 10:00:07 GMT" }, {}, 7000],
    [{ date, "retry-after": "Tuesday, 01-Jan-30 10:00:07 GMT" }, {}, 7000],
    [{ date, "retry-after": "Tue Jan  1 10:00:07 2030" }, {}, 7000],
    [{ date, "retry-after": "Tue, 01 Jan 2030 09:00:00 GMT" }, {}, 0],
    [{}, { error: { details: [{ retryDelay: "3.2s" }] } }, 3200],
    [{ "retry-after": "soon" }, {}, undefined],
  ])("that asks for a wait with %j %j is given it", async (headers, body, retryAfterMs) => {
    const fault = await faultFrom(429, body, { headers });
    expect(fault).toMatchObject({ retry: "safe", throttled: true, fatal: undefined });
    expect(fault.retryAfterMs).toBe(retryAfterMs);
  });

  it("that asks for a day's wait stops the scan", async () => {
    const fault = await faultFrom(429, {}, { headers: { "retry-after": "86400" } });
    expect(fault).toMatchObject({ fatal: true, reason: expect.stringContaining("1440 minutes") });
  });
});
