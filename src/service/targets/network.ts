import { lookup as systemLookup, type LookupAddress } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { UsageError } from "../../model/errors.ts";
import { isLoopback } from "../../targets/transport/address.ts";

const HOST_ENTRY = /^(\*\.)?([^\s/:*@?#[\]]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
/** Azure's platform endpoint has a public number, and answers only from inside. */
const CLOUD_INTERNAL = "168.63.129.16";

/** Whether an address is an ordinary one on the internet. IPv4 inside IPv6 is judged as IPv4, or refused. */
export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.range() !== "unicast" || address.toString() === CLOUD_INTERNAL) return false;
  return address.kind() === "ipv4" || address.match(GLOBAL_IPV6);
}

/** The checks on one configuration's connections. */
interface Guard {
  admit?: (url: URL) => void;
  lookup?: LookupFunction;
}

export interface NetworkOptions {
  /** Each is `host`, `host:port` or `*.domain`. */
  allowedHosts?: readonly string[];
  lookup?: LookupFunction;
  isPublic?: (address: string) => boolean;
}

/** Where the server may connect. */
export interface Network {
  /** Whether this origin may be scanned without a member's proof or word. */
  vouchesFor: (url: URL) => boolean;
  guard(): Guard;
}

/** A single user reaches whatever their machine does. */
export function ownNetwork({ lookup }: NetworkOptions): Network {
  return { vouchesFor: isLoopback, guard: () => ({ lookup }) };
}

/** Members reach public addresses, and the hosts that the operator allows. */
export function sharedNetwork({
  allowedHosts = [],
  lookup = systemLookup,
  isPublic = isPublicAddress,
}: NetworkOptions): Network {
  const matchers = allowedHosts.map(matcherFor);
  const isAllowed = (url: URL): boolean => matchers.some((matches) => matches(url));
  return {
    vouchesFor: isAllowed,
    guard() {
      // A lookup is not told the port, so a name is exempt only while every URL with it is allowed.
      const isExempt = new Map<string, boolean>();
      return {
        admit(url) {
          const host = url.hostname.replace(/^\[|\]$/g, "");
          isExempt.set(host, isAllowed(url) && isExempt.get(host) !== false);
          // Node connects to an address without a lookup.
          if (isIP(host) && !isPublic(host) && !isAllowed(url)) throw notPublic(url.host);
        },
        lookup(host, options, done) {
          lookup(host, { ...options, all: true }, (error, answer) => {
            const addresses = (answer ?? []) as LookupAddress[];
            const [first] = addresses;
            if (error || !first) return done(error ?? notPublic(host), []);
            if (!isExempt.get(host) && !addresses.every(({ address }) => isPublic(address)))
              return done(notPublic(host), []);
            // The socket gets the very addresses that were checked, so a second answer cannot differ.
            return options.all ? done(null, addresses) : done(null, first.address, first.family);
          });
        },
      };
    },
  };
}

function notPublic(host: string): UsageError {
  return new UsageError(`${host} is not a public address, and the server's operator has not allowed it.`);
}

function matcherFor(entry: string): (url: URL) => boolean {
  const [, wildcard, host, port] = HOST_ENTRY.exec(entry) ?? [];
  const name = host && URL.parse(`http://${host}`)?.hostname;
  if (!name) throw new UsageError(`PROBITY_ALLOWED_HOSTS: "${entry}" must be host, host:port or *.domain.`);
  return (url) =>
    (wildcard ? url.hostname.endsWith(`.${name}`) : url.hostname === name) &&
    (port === undefined || Number(port) === Number(url.port || (url.protocol === "https:" ? 443 : 80)));
}
