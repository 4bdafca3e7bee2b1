import { base58 } from "@scure/base";
import { looksRandom } from "./api-key.ts";
import { passesBase58Check } from "./bitcoin.ts";
import { introduced } from "./context.ts";
import { type Candidate, type Detector, whole, LONG_TOKEN } from "./kinds.ts";

const LONGEST_HEADER = 8192;

function isJwt({ value, after }: Candidate): boolean {
  const [header = "", , signature] = value.split(".");
  if (signature === undefined) return false;
  const fields = Buffer.from(header.slice(0, LONGEST_HEADER), "base64url").toString();
  if (!/^\{\s*"/.test(fields) || !/"alg"\s*:/.test(fields)) return false;
  if (signature) return !/^(?:your|signature|sig$|xxx|redacted)/i.test(signature);
  return /"none"/i.test(fields) && !after.startsWith(".");
}

/** Underscores on both sides are Markdown's. */
function withoutEmphasis({ value, before }: Candidate): string {
  const marks = /(?<!\w)_{1,2}$/.exec(before)?.[0];
  return marks && value.endsWith(marks) ? value.slice(0, -marks.length) : value;
}

export const jwt: Detector = {
  kind: "jwt",
  hint: LONG_TOKEN,
  // Three parts when signed, five when encrypted. A lone first part matches too, so that it is read only once.
  shape:
    /e[yw][JAo0](?<![a-zA-Z\d]...)[\w-]{12,}={0,2}(?:\.[\w-]*(?:\r?\n[\w-]{4,})*={0,2}\.[\w-]*(?:\.[\w-]{16,}\.[\w-]{16,})?)?/g,
  confirm: (candidate) => (isJwt(candidate) ? withoutEmphasis(candidate) : undefined),
};

const KEY_MATERIAL = /[a-zA-Z\d+/]{24,}/g;

const PEM_OPENING =
  /(?:[—-]{1,5} ?)?BEGIN (?:[A-Z\d]{2,9} ){0,2}PRIVATE KEY(?: BLOCK)?(?: ?[—-]{1,5})?(?:\s{1,9}(?:Proc-Type|DEK-Info|Version|Comment): .{0,80}){0,3}/;
const PUTTY_OPENING = /PuTTY-User-Key-File-\d:(?:(?!PuTTY)[^]){1,2000}?Private-Lines: \d+/;
/** Lines of base64, perhaps indented, quoted, commented out, logged or joined as strings in code. The last may be short. */
const BODY = /(?:(?:[\s>"',+#*]{0,24}|\r?\n[^\n]{1,60} (?=[a-zA-Z\d+/]{64}\r?\n))[a-zA-Z\d+/=]{16,})+/;
const PEM_CLOSING = /[\s\w+/=>"',.#*:|]{0,100}[—-]{2,5} ?END [A-Z\d ]{11,40}[—-]{2,5}/;

/** The opening line alone gives nothing away. The closing line may have been cut off. */
export const armouredKey: Detector = {
  kind: "private-key",
  hint: /PRIVATE KEY|PuTTY/,
  shape: new RegExp(
    `(?:${PEM_OPENING.source}|${PUTTY_OPENING.source})${BODY.source}(?:${PEM_CLOSING.source})?`,
    "g",
  ),
  confirm: whole(({ value }) => value.match(KEY_MATERIAL)?.some(looksRandom) ?? false),
};

/** A whole PEM file in base64, as Kubernetes keeps it, or an identity for age. */
export const encodedKey: Detector = {
  kind: "private-key",
  hint: LONG_TOKEN,
  shape: /LS0tLS1CRUdJTi[a-zA-Z\d+/]{80,}={0,2}|AGE-SECRET-KEY-1[A-Z\d]{58}/g,
  confirm: whole(({ value }) =>
    value.startsWith("AGE")
      ? looksRandom(value)
      : Buffer.from(value.slice(0, 64), "base64").includes("PRIVATE KEY"),
  ),
};

/** Wallet import format, and extended keys. */
export const walletKey: Detector = {
  kind: "private-key",
  hint: LONG_TOKEN,
  shape:
    /(?<![a-zA-Z\d])(?:[5KL][a-km-zA-HJ-NP-Z1-9]{50,51}|[xyz]prv[a-km-zA-HJ-NP-Z1-9]{107})(?![a-zA-Z\d])/g,
  confirm: whole(({ value }) => passesBase58Check(base58.decode(value))),
};

const JWK_PRIVATE_PART = /"(?:kty|crv|[exy])": ?"[^]*"d": ?"$/;

function isLabelledPrivateKey({ value, before, context }: Candidate): boolean {
  if (!looksRandom(value) || value.startsWith("/")) return false;
  if (JWK_PRIVATE_PART.test(before)) return true;
  // A hash or a fingerprint of the key is not the key.
  const isLastNamed = context().name === "private-key" || context().near.at(-1) === "private-key";
  return isLastNamed && introduced(context(), before, "private-key");
}

export const labelledPrivateKey: Detector = {
  kind: "private-key",
  hint: LONG_TOKEN,
  shape: /(?<![\w+/-])[\w+/-]{32,}={0,2}/g,
  confirm: whole(isLabelledPrivateKey),
};
