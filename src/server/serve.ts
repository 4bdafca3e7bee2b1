import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { messageOf, UsageError } from "../model/errors.ts";
import { newSecret } from "../service/access/authenticate.ts";
import { openForServing, type Running, type ServiceOptions } from "../service/open.ts";
import { SHORTEST_SECRET } from "../service/vault.ts";
import { identifier } from "./identify.ts";
import { createApp } from "./app.ts";

export { openForWorking } from "../service/open.ts";

const REQUESTS_A_MINUTE = 1200;
const REQUEST_TIMEOUT_MS = 60_000;
const DRAIN_MS = 1000;

export interface ServerOptions extends ServiceOptions {
  host?: string;
  port: number;
}

export interface RunningServer extends Running {
  url: string;
  /** The operator's token, unless it came from the environment. */
  token?: string;
}

export async function startServer({
  host = "127.0.0.1",
  port,
  ...options
}: ServerOptions): Promise<RunningServer> {
  const { PROBITY_OPERATOR_TOKEN: given, PROBITY_REQUESTS_PER_MINUTE: rate } = options.env;
  if (given && (given.length < SHORTEST_SECRET || /[^!-~]/.test(given))) {
    throw new UsageError(
      `PROBITY_OPERATOR_TOKEN must be at least ${SHORTEST_SECRET} random ASCII characters, with no space.`,
    );
  }
  if (rate && !/^[1-9]\d*$/.test(rate))
    throw new UsageError("PROBITY_REQUESTS_PER_MINUTE must be a whole number.");
  const token = given || newSecret("probity");
  const name = isIPv6(host) ? `[${host}]` : host;

  // Whoever can reach it from another machine is a stranger to this one.
  const shared = options.shared || !/^(?:localhost|127(?:\.\d+){3}|::1)$/.test(host);
  const running = await openForServing({ ...options, shared });
  const { service } = running;
  const identify = identifier(service, token, rate ? Number(rate) : REQUESTS_A_MINUTE);
  const app = createApp(service, identify, service.local && [name]);
  const listener = getRequestListener(app.fetch);
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS },
    (request, response) => void listener(request, response),
  );
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await running.close();
    throw new UsageError(
      `cannot listen on ${name}:${port} (${messageOf(error)}). Choose another with --port.`,
    );
  }

  return {
    service,
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    token: given ? undefined : token,
    async close() {
      // Event streams never end by themselves.
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await new Promise((closed) => server.close(closed));
      clearTimeout(cutOff);
      await running.close();
    },
  };
}
