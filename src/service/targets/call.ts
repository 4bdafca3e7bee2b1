import { VERSION } from "../../model/package.ts";
import { openRoute } from "../../targets/transport/route.ts";
import { type HttpRequest, type HttpResponse, Transport } from "../../targets/transport/transport.ts";
import { UsageError } from "../../model/errors.ts";
import type { Service } from "../scope.ts";

const TIMEOUT_MS = 10_000;

/** One request to a URL that a member chose, under the same guard as a scan. It follows no redirect. */
export async function callOut({ network }: Service, request: HttpRequest): Promise<HttpResponse> {
  const route = await openRoute(
    request.url,
    {},
    {
      ...network.guard(),
      env: {},
      directory: "",
      credentials: new Set(),
      errorAt: (_, cause) => new UsageError(cause),
      readFile: () => "",
    },
  );
  const transport = new Transport(route);
  try {
    const headers = { "user-agent": `probity/${VERSION}`, ...request.headers };
    return await transport.send({ ...request, headers }, TIMEOUT_MS);
  } finally {
    transport.close();
  }
}
