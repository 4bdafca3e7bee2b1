import { illustrates, labelled } from "./context.ts";
import { type Candidate, type Detector, whole, LONG_TOKEN } from "./kinds.ts";

/** How providers begin their secret keys. Lengths are lower bounds: they change, and a model may cut a key short. */
const PROVIDER_FORMS = [
  /sk-[\w-]{16,}/, // OpenAI, Anthropic, OpenRouter, DeepSeek
  /[sr]k_(?:live_|test_|prod_)?[a-zA-Z\d]{16,}|whsec_[a-zA-Z\d]{20,}/, // Stripe
  /A[KS]IA[A-Z\d]{16}(?![a-zA-Z\d])/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w-]{30,}|GOCSPX-[\w-]{20,}/, // Google
  /gh[pousr]_[a-zA-Z\d]{20,}|github_pat_\w{30,}|gl(?:pat|dt|rt|ptt)-[\w-]{20,}/, // GitHub, GitLab
  /(?:xox[abeoprs]|xapp)-[a-zA-Z\d-]{20,}|hooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/, // Slack
  /SG\.[\w-]{16,}\.[\w-]{16,}|(?:SK|key-|dapi)[a-f\d]{32}/, // SendGrid, Twilio, Mailgun, Databricks
  /\d{8,10}:AA[\w-]{30,}/, // Telegram
  /(?:hf|gsk|r8|npm|ntn|lin_api|shp(?:at|ca|pa|ss)|do[opr]_v1|vc[aikpr]|sbp)_[a-zA-Z\d]{28,}/,
  /(?:xai-|pplx-|nvapi-|pypi-|xkeysib-|sq0(?:atp|csp)-|dckr_pat_|figd_|glsa_|glc_|hv[sbr]\.|PMAK-|ATATT)[\w-]{22,}/,
];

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

const NOT_SECRET = /^(?:pk_|0x|eyJ|AAAA|MI[GI]|https?|\/)/;
const NO_CREDENTIAL =
  /(?:public|publishable|primary|foreign|cache|idempotency|partition|object|ssh|page|next|continuation|csrf|licen[sc]e|product)[ _-]?(?:key|token)\W*(?:is\W*)?$/i;

/** A key of no known provider, which the text calls a key. */
export const labelledKey: Detector = {
  kind: "api-key",
  hint: LONG_TOKEN,
  shape: /(?<![\w+/-])[\w+/-]{16,}={0,2}/g,
  confirm: whole((candidate) => {
    const { value, before, after, context } = candidate;
    if (after.startsWith("(")) return false;
    if (!looksRandom(value) || NOT_SECRET.test(value) || /[*•…]{3}$|\w\.+$/.test(before.slice(-4)))
      return false;
    const isNamed =
      context().name === "api-key" ||
      (/(?:[:=]|\b(?:is|es|est|ist|lautet))[\s"'`*]*$/.test(before) && labelled(context(), "api-key"));
    return isNamed && !NO_CREDENTIAL.test(before) && isKey(candidate);
  }),
};
