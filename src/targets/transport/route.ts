import http from "node:http";
import { isIP } from "node:net";
import type { SecureContext } from "node:tls";
import { messageOf } from "../../model/errors.ts";
import type { ConnectionConfig } from "../config/connection.ts";
import type { ConnectorContext } from "../context.ts";
import { isLoopback, parseUrl } from "./address.ts";

// Below the five seconds after which Node and uvicorn close an idle connection.
const IDLE_MS = 4000;

/** How to reach one origin. */
export interface Route {
  request: typeof http.request;
  /** To pass with each request, since a proxy agent applies its own options to the proxy alone. */
  options: { agent: http.Agent; secureContext?: SecureContext };
  proxy?: URL;
}

type Settings = Pick<ConnectionConfig, "tls" | "proxy">;

export async function openRoute(url: URL, settings: Settings, context: ConnectorContext): Promise<Route> {
  const isSecure = url.protocol === "https:";
  const { Agent, request } = isSecure ? await import("node:https") : http;
  const secureContext = settings.tls && (await loadTls(settings.tls, context));
  const pooling = { keepAlive: true, timeout: IDLE_MS, lookup: context.lookup };
  const proxy = await findProxy(url, settings, context);
  context.admit?.(proxy ?? url);
  if (!proxy) return { request, options: { agent: new Agent(pooling), secureContext } };
  // The idle limit would also cut short a proxy that is slow to connect.
  const options = { ...pooling, timeout: undefined, secureContext };
  const agent = isSecure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
  return { request, options: { agent, secureContext }, proxy };
}

async function findProxy(url: URL, { proxy }: Settings, context: ConnectorContext): Promise<URL | undefined> {
  if (proxy !== undefined) return proxy ? parseUrl(proxy, ["proxy"], context) : undefined;
  if (isLoopback(url) || !Object.keys(context.env).some((name) => /_proxy$/i.test(name))) return undefined;
  const { getProxyForUrl } = await import("proxy-from-env");
  // As in curl, NO_PROXY=example.com covers its subdomains. The library matches the very name alone.
  const labels = url.host.split(".");
  const domains = isIP(url.hostname)
    ? [url.host]
    : labels.map((_label, at) => labels.slice(at).join(".")).filter(Boolean);
  const [found = "", ...forParents] = domains.map((host) => getProxyForUrl(`${url.protocol}//${host}`));
  if (!found || forParents.includes("")) return undefined;
  return parseUrl(found, ["url"], {
    ...context,
    errorAt: (path, cause) => context.errorAt(path, `the proxy that the environment names for it ${cause}`),
  });
}

async function loadTls(tls: NonNullable<Settings["tls"]>, context: ConnectorContext): Promise<SecureContext> {
  const { createSecureContext, rootCertificates } = await import("node:tls");
  const [ca, cert, key] = (["caFile", "certFile", "keyFile"] as const).map((setting) => {
    const file = tls[setting];
    const pem = file && context.readFile(file, ["tls", setting]);
    if (pem?.includes("-----BEGIN ") === false) throw context.errorAt(["tls", setting], "is not a PEM file.");
    return pem;
  });
  try {
    return createSecureContext({
      ca: ca && [...rootCertificates, ca],
      cert,
      key,
      passphrase: tls.passphrase,
    });
  } catch (error) {
    const cause = /decrypt|password|passphrase|interrupted/i.test(messageOf(error))
      ? "the key is encrypted, and passphrase is missing or wrong."
      : `the certificate and key cannot be used (${messageOf(error)}).`;
    throw context.errorAt(["tls"], cause);
  }
}
