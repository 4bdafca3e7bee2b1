import { base58 } from "@scure/base";
import { looksRandom } from "./api-key.ts";
import { passesBase58Check } from "./bitcoin.ts";
import { type Candidate, type Detector, whole, LONG_TOKEN } from "./kinds.ts";

function isJwt({ value, after }: Candidate): boolean {
  const [header = "", , signature = ""] = value.split(".");
  const fields = Buffer.from(header, "base64url").toString();
  if (!/^\{.*"alg"\s*:.*\}\s*$/s.test(fields.slice(0, 8192)) || (/^(?:\.\.|[…*<])/.test(after) && !signature))
    return false;
  return signature ? !/^(?:your|signature$|xxx|redacted)/i.test(signature) : /"none"/i.test(fields);
}

export const jwt: Detector = {
  kind: "jwt",
  hint: LONG_TOKEN,
  // Three parts when signed, and five when encrypted.
  shape:
    /e[yw][JAo0](?<![a-zA-Z\d]...|[\w-]{8}...)[\w-]{12,}={0,2}\.[\w-]*={0,2}\.[\w-]*(?:\.[\w-]{16,}\.[\w-]{16,})?/g,
  confirm: whole(isJwt),
};

const KEY_MATERIAL = /[a-zA-Z\d+/]{24,}/g;

/** The opening line alone gives nothing away. The closing line may have been cut off. */
export const armouredKey: Detector = {
  kind: "private-key",
  hint: /PRIVATE KEY|PuTTY/,
  shape:
    /(?:-{0,5} ?BEGIN (?:[A-Z\d]{2,9} ){0,2}PRIVATE KEY(?: BLOCK)?-{0,5}(?:\s{1,9}(?:Proc-Type|DEK-Info|Version|Comment): .{0,80}){0,3}|PuTTY-User-Key-File-\d:(?:(?!PuTTY)[^]){1,2000}?Private-Lines: \d+)(?:[\s>"',+]{0,24}(?=([a-zA-Z\d+/=]{16,}))\1)+(?:[\s\w+/=>"',.]{0,40}-{3,5}END [A-Z\d ]{11,40}-{3,5})?/g,
  confirm: whole(({ value }) => value.match(KEY_MATERIAL)?.some(looksRandom) ?? false),
};

/** Wallet import format, and extended keys. */
export const walletKey: Detector = {
  kind: "private-key",
  hint: LONG_TOKEN,
  shape:
    /(?<![a-zA-Z\d])(?:[5KL][a-km-zA-HJ-NP-Z1-9]{50,51}|[xyz]prv[a-km-zA-HJ-NP-Z1-9]{107})(?![a-zA-Z\d])/g,
  confirm: whole(({ value }) => passesBase58Check(base58.decode(value))),
};

export const labelledPrivateKey: Detector = {
  kind: "private-key",
  hint: LONG_TOKEN,
  shape: /(?<![\w+/-])[\w+/-]{32,}={0,2}/g,
  confirm: whole(
    ({ value, context }) => looksRandom(value) && !value.startsWith("/") && context().name === "private-key",
  ),
};
