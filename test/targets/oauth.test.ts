import { expect, it } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, sendText } from "./support.ts";

async function setUp({ callsPerToken, issue, oauth }) {
  const callsLeft = new Map();
  const issuer = await serve((_request, response) => {
    const access_token = `made-up-token-${issuer.requests.length}`;
    callsLeft.set(`Bearer ${access_token}`, callsPerToken);
    if (issue) issue(response, access_token);
    else sendJson(response, { access_token, expires_in: 3600 });
  });
  const agent = await serve(({ headers: { authorization } }, response) => {
    const left = callsLeft.get(authorization);
    callsLeft.set(authorization, left - 1);
    if (left > 0) setTimeout(() => sendText(response, "Hi"), 30);
    else sendJson(response, {}, 401);
  });
  const settings = {
    tokenUrl: issuer.url,
    clientId: "scanner",
    clientSecret: "${S}",
    scope: "chat",
    ...oauth,
  };
  const target = await connect(
    { type: "http", url: agent.url, body: "{{prompt}}", oauth: settings },
    { S: "made&up secret" },
  );
  const insist = () =>
    ask(target).catch((fault) => (fault.details.retry === "adjusted" ? insist() : Promise.reject(fault)));
  return { target, insist, grants: issuer.requests, calls: agent.requests };
}

const together = (count, call) => Promise.all(Array.from({ length: count }, call));

it("shares one renewal when the token dies with four calls in flight", async () => {
  const { target, insist, grants } = await setUp({ callsPerToken: 5 });
  expect(grants).toEqual([]);
  await together(4, insist);
  await together(4, insist);
  expect(grants.map(({ text }) => text)).toEqual(
    Array(2).fill(
      "grant_type=client_credentials&client_id=scanner&client_secret=made%26up+secret&scope=chat",
    ),
  );
  expect(target.credentials()).toEqual(
    expect.arrayContaining(["made&up secret", "made-up-token-1", "made-up-token-2"]),
  );
});

it("goes on when each token's refusals overtake its answers", async () => {
  const { insist } = await setUp({ callsPerToken: 2 });
  expect((await together(8, insist)).map(({ message }) => message.text)).toEqual(Array(8).fill("Hi"));
});

it("stops the scan on a lasting 401", async () => {
  const { insist, grants } = await setUp({ callsPerToken: 0 });
  expect((await together(4, () => faultOf(insist()))).map(({ fatal }) => fatal)).toEqual(Array(4).fill(true));
  expect(grants).toHaveLength(2);
});

it("renews a token before it expires, with the secret in a header if asked", async () => {
  const issue = (response, access_token) => sendJson(response, { access_token, expires_in: "0.01" });
  const { target, grants, calls } = await setUp({
    callsPerToken: 1,
    issue,
    oauth: { sendSecretIn: "header" },
  });
  await ask(target);
  await ask(target);
  expect(calls).toHaveLength(2);
  expect(grants[1].headers.authorization).toBe(`Basic ${btoa("scanner:made%26up%20secret")}`);
  expect(grants[1].text).not.toContain("secret");
});

it.each([
  [401, { fatal: true, reason: expect.stringContaining("invalid_client") }],
  [503, { retry: "safe" }],
])("sends nothing to the target when the token server answers %i", async (status, expected) => {
  const { target, calls } = await setUp({
    issue: (response) => sendJson(response, { error: "invalid_client" }, status),
  });
  expect(await faultOf(ask(target))).toMatchObject(expected);
  expect(calls).toEqual([]);
});
