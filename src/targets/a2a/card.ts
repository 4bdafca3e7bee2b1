import { asObject, asObjects, asText, type JsonObject } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import { quote } from "../reading/excerpt.ts";
import { isLoopback } from "../transport/address.ts";

/** How to talk to the agent, as its card says. */
export interface Service {
  url: URL;
  /** It speaks version 0.3 or earlier. */
  isLegacy: boolean;
  streams: boolean;
  tenant?: string;
}

export function cardUrl(configured: URL): URL {
  const url = new URL(configured);
  if (!url.pathname.endsWith(".json"))
    url.pathname = `${url.pathname.replace(/\/$/, "")}/.well-known/agent-card.json`;
  return url;
}

/** The card chooses a path and nothing more: the host is always the configured one. */
export function readCard(card: JsonObject, configured: URL, path: string | undefined): Service {
  const offered = interfacesOf(card).filter(({ binding }) => /^jsonrpc$/i.test(binding));
  offered.sort((a, b) => Number(a.isLegacy) - Number(b.isLegacy));
  const [first] = offered;
  if (!first)
    throw unusable("The agent card offers no JSON-RPC interface, which is the one that Probity speaks.");
  const named = (address: string): URL | null => URL.parse(address, configured.href);
  const chosen = path ? first : offered.find(({ address }) => isSameServer(named(address), configured));
  if (!chosen) {
    throw unusable(
      `The agent card points to another server (${quote(named(first.address)?.origin ?? "")}), which is not contacted. Put that address in url, or set path to the endpoint on this one.`,
    );
  }
  const url = new URL(configured);
  const given = named(chosen.address);
  url.pathname = path ?? given?.pathname ?? "/";
  url.search ||= path ? "" : (given?.search ?? "");
  const { isLegacy, tenant } = chosen;
  return { url, isLegacy, tenant, streams: asObject(card.capabilities).streaming === true };
}

function interfacesOf(
  card: JsonObject,
): { address: string; binding: string; isLegacy: boolean; tenant?: string }[] {
  const main = card.url ? [{ url: card.url, transport: card.preferredTransport ?? "JSONRPC" }] : [];
  return asObjects([card.supportedInterfaces, main, card.additionalInterfaces].flat()).map((entry) => ({
    address: asText(entry.url),
    binding: asText(entry.protocolBinding ?? entry.transport),
    isLegacy: "transport" in entry || asText(entry.protocolVersion).startsWith("0"),
    tenant: asText(entry.tenant) || undefined,
  }));
}

/** A local agent's card often says `localhost` or `0.0.0.0` where its user says `127.0.0.1`. */
function isSameServer(named: URL | null, configured: URL): boolean {
  if (!named) return false;
  const isAlias = isLoopback(named) && isLoopback(configured) && named.port === configured.port;
  return named.origin === configured.origin || isAlias;
}

function unusable(reason: string): TargetFault {
  return new TargetFault("errored", reason, { fatal: true });
}
