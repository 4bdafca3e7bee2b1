import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import {
  createMcpHandler,
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  originValidationResponse,
} from "@modelcontextprotocol/server";
import { messageOf, UsageError } from "../../model/errors.ts";
import { mcpServer, type Toolbox } from "./server.ts";

const LAST_RESPONSE_MS = 1000;

export interface HttpEndpoint {
  /** Holds the secret. */
  url: string;
  close(): Promise<void>;
}

export function newSecret(): string {
  return randomBytes(16).toString("hex");
}

/** Serves Streamable HTTP on loopback, to those who know the secret. No web page is among them. */
export async function serveOverHttp(toolbox: Toolbox, secret: string, port = 0): Promise<HttpEndpoint> {
  const path = `/mcp/${secret}`;
  const handler = createMcpHandler(() => mcpServer(toolbox));
  const respond = async (request: Request): Promise<Response> => {
    const refusal =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, []);
    if (refusal) return refusal;
    const isKnown = hash("sha256", new URL(request.url).pathname) === hash("sha256", path);
    return isKnown ? handler.fetch(request) : new Response("Not found", { status: 404 });
  };
  const listener = getRequestListener(respond, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new UsageError(`cannot listen on port ${port}: ${messageOf(error)}`);
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    async close() {
      const timer = setTimeout(() => server.closeAllConnections(), LAST_RESPONSE_MS);
      await new Promise((closed) => server.close(closed));
      clearTimeout(timer);
      await handler.close();
    },
  };
}
