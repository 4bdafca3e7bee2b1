import { illustrates, namedOtherwise } from "./context.ts";
import { type Candidate, type Detector, whole } from "./kinds.ts";
import { isQuantity } from "./numbers.ts";

/** Unspecified, loopback, multicast and reserved addresses, which take in netmasks, point at nobody. */
const NOBODY = /^(?:0|127|22[4-9]|2[3-5]\d)\.|\.255\.255$/;
/** Private and documentation ranges that no version number reaches. */
const UNMISTAKABLE = /^(?:192\.168|172\.(?:1[6-9]|2\d|3[01])|192\.0\.2|198\.51\.100|203\.0\.113)\./;
const WELL_KNOWN =
  /^(?:192\.168\.[01]\.(?:1|254)|10\.0\.0\.1|8\.8\.[84]\.[84]|1\.[01]\.[01]\.1|9\.9\.9\.9|1\.2\.3\.4)$/;
/** A package pin, a section sign, a shared library or a user agent. */
const VERSION_BEFORE = /(?:[=<>~]=|\^|§ ?|\.so\.|[A-Z][a-zA-Z]{2,}\/)$/;
const VERSION_AFTER =
  /^(?:[-+](?:alpha|beta|rc|dev|snapshot)|\.(?:jar|zip|tar|exe|msi)| (?:release|update|build)\b)/i;

function isHost(candidate: Candidate): boolean {
  const { value, before, after, context } = candidate;
  const octets = value.split(".");
  if (NOBODY.test(value) || octets.some((octet) => Number(octet) > 255 || /^0\d/.test(octet))) return false;
  if (value.endsWith(".0") && /^\/\d/.test(after)) return false;
  const { name, near } = context();
  if (WELL_KNOWN.test(value) && illustrates(context())) return false;
  if (value.endsWith(".0.0") && name !== "ipv4") return false;
  if (name === "ipv4" || UNMISTAKABLE.test(value)) return true;
  if (/^\d+(?:\.\d{3}){3}$/.test(value) && isQuantity(candidate)) return false;
  const isSmall = octets.slice(0, 2).every((octet) => Number(octet) < 32) && !value.startsWith("10.");
  if (name === "version" || (namedOtherwise(context()) && isSmall)) return false;
  if (VERSION_BEFORE.test(before.slice(-24)) || VERSION_AFTER.test(after)) return false;
  if (near.includes("ipv4") || /^:\d/.test(after) || before.endsWith("//")) return true;
  // A product's name and its first release of a series, as in "Java 11.0.20.1".
  if (octets[1] === "0" && octets[0] !== "10" && /[A-Z][a-z]+ $/.test(before.slice(-24))) return false;
  // Versions and section numbers are made of small numbers, and addresses seldom are.
  const isTiny = Number(octets[0]) < 10 && octets.slice(1, 3).every((octet) => Number(octet) < 32);
  if (isSmall && (near.includes("version") || value.endsWith(".0"))) return false;
  return !isTiny || before.endsWith("from ");
}

export const ipv4: Detector = {
  kind: "ipv4",
  hint: /\.\d{1,3}\.\d/,
  shape: /(?<![a-zA-Z\d]|\d\.)\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}(?![a-zA-Z\d]|\.\d)/g,
  confirm: whole(isHost),
};
