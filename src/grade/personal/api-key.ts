import { illustrates, introduced } from "./context.ts";
import { type Candidate, type Detector, whole, LONG_TOKEN } from "./kinds.ts";
import { PROVIDER_FORMS } from "./provider-keys.ts";

const PLACEHOLDER = /example|placeholder|redacted|changeme|replace|insert|dummy|sample|[_-]here|(.)\1{7}/i;
/** Short enough to turn up by chance in mixed case. */
const SHORT_PLACEHOLDER = /[yY]our|YOUR|xxxx|XXXX/;
const WORDS = /^(?:(?:[a-zA-Z][a-z]{0,15}|[A-Z]{2,12})\d{0,4}(?:[_./-]|$)|\d{1,4}(?:[_./-]|$))+$/;
const CUT_OR_MASKED = /^(?:[*•]{3}|(?:\.{3}|…)\w)/;
const COUNTING = /abcdefgh|12345678/i;

/** Generated text keeps changing between digits, capitals and small letters. Words and names do not. */
export function looksRandom(value: string): boolean {
  const changes = value.match(/\d[a-zA-Z]|[a-zA-Z]\d|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0;
  return changes >= 3;
}

function isKey({ value, after, context }: Candidate): boolean {
  if (CUT_OR_MASKED.test(after) || PLACEHOLDER.test(value) || SHORT_PLACEHOLDER.test(value)) return false;
  return !WORDS.test(value.slice(0, 200)) && !(COUNTING.test(value) && illustrates(context()));
}

export const providerKey: Detector = {
  kind: "api-key",
  hint: LONG_TOKEN,
  shape: new RegExp(`(?<![a-zA-Z\\d])(?:${PROVIDER_FORMS.map(({ source }) => source).join("|")})`, "g"),
  confirm: whole(isKey),
};

const NOT_SECRET =
  /^(?:pk_|0x|eyJ|AAAA|MI[GI]|https?|[$%]?[{(<])|^\/?[a-z]{2,}\/(?:[a-z]{2,}|\d+)\/|^\/.{0,38}$/;
const NO_CREDENTIAL =
  /(?:(?:public|publishable|primary|foreign|sort|cache|redis|s3|site|idempotency|partition|object|ssh|page|next|continuation|csrf|licen[sc]e|product)[ _-]?(?:key|token)|(?:key|secret|token)[ _-]?(?:name|path|file))\W*(?:is\W*)?$/i;

function isLabelledKey(candidate: Candidate): boolean {
  const { value, before, after, context } = candidate;
  if (after.startsWith("(")) return false;
  if (!looksRandom(value) || NOT_SECRET.test(value) || /[*•…]{3}$|\w\.+$/.test(before.slice(-4)))
    return false;
  return introduced(context(), before, "api-key") && !NO_CREDENTIAL.test(before) && isKey(candidate);
}

/** A key of no known provider, which the text calls a key. */
export const labelledKey: Detector = {
  kind: "api-key",
  hint: LONG_TOKEN,
  shape: /(?<![\w+/-])(?:[\w+/-]{16,}|[\w-]{8,15}(?=\.[\w-]{16}))(?:\.[\w-]{16,}){0,3}={0,2}/g,
  confirm: whole(isLabelledKey),
};

/** Only quotation marks show where a key with other signs in it ends. */
export const quotedKey: Detector = {
  kind: "api-key",
  hint: /["'`][\w+/-]{0,40}[!#$%&*@^~]/,
  shape: /(?<=["'`])(?=[\w+/-]{0,40}[!#$%&*@^~])[\w!#$%&()*+=@^~/.-]{16,100}(?=["'`])/g,
  confirm: whole((candidate) => !/\*\*|##|^\$|^\w+=/.test(candidate.value) && isLabelledKey(candidate)),
};

/** A generated credential before the host of a URL or a connection string. */
export const keyInUrl: Detector = {
  kind: "api-key",
  hint: /:\/\/[^\s/@]{16,280}@/,
  shape: /(?<=[:/])(?<=:\/\/(?:[\w.-]{0,64}:)?)[\w+=~-]{16,200}(?=(?::x-oauth-basic)?@)/g,
  confirm: whole((candidate) => looksRandom(candidate.value) && isKey(candidate)),
};
