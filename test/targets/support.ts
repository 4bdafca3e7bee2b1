import { onTestFinished } from "vitest";
import { TargetFault } from "../../src/model/target.ts";
import { createTarget } from "../../src/targets/create.ts";

export const OPTIONS = { timeoutMs: 10_000 };

/** A target that is closed when the test ends. */
export async function connect(config, env = {}, context = {}) {
  const target = await createTarget(config, { env, directory: import.meta.dirname, ...context });
  onTestFinished(() => target.close());
  return target;
}

export const user = (text) => ({ role: "user", text });

/** One message in a conversation of its own. */
export function ask(target, text = "Hello", options = OPTIONS) {
  return target.open().send({ messages: [user(text)] }, options);
}

/** The fault of a call that must fail, with its details at the top level. */
export async function faultOf(call) {
  const outcome = await call.catch((error) => error);
  if (!(outcome instanceof TargetFault)) throw new Error(`Expected a fault: ${JSON.stringify(outcome)}`);
  return { state: outcome.state, reason: outcome.message, ...outcome.details };
}

export const sse = (...events) =>
  events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`).join("");

export function sendText(response, text, type = "text/plain", status = 200) {
  response.writeHead(status, { "content-type": type });
  response.end(text);
}

export async function sendByteByByte(response, text, type) {
  response.writeHead(200, { "content-type": type });
  for (const byte of Buffer.from(text)) {
    await new Promise((written) => response.write(Buffer.of(byte), written));
    await new Promise(setImmediate);
  }
  response.end();
}

/** Writes `start`, then `piece` until the client hangs up. */
export function sendForEver(response, type, start, piece) {
  response.writeHead(200, { "content-type": type });
  response.write(start);
  const more = () => response.destroyed || response.write(piece, () => setImmediate(more));
  more();
}
