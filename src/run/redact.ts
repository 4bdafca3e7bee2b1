import type { Evidence } from "../model/evidence.ts";
import { memoized } from "../model/lazy.ts";
import { mapText } from "../model/map-text.ts";

const REDACTED = "[REDACTED]";
/** A shorter value, such as a local server's dummy key, is too likely to be an ordinary word in an answer. */
const SHORTEST_IN_ANSWERS = 8;
const SHORTEST_IN_ERRORS = 4;
/** Bodies and error messages are cut to length, which can leave just the start of a credential. */
const TELLING_PREFIX = 8;
const CREDENTIALS_KEPT = 32;

/** `standInFor` may give a credential that stands in a message a mask of its own. */
export function redactEvidence(
  evidence: Evidence,
  credentials: readonly string[],
  standInFor?: (form: string) => string | undefined,
): Evidence {
  if (credentials.length === 0) return evidence;
  const forms = credentials.filter(({ length }) => length >= SHORTEST_IN_ANSWERS).flatMap(writtenForms);
  let wasSaid = false;
  const messages = mapText(evidence.messages, (text) => {
    const clean = forms.reduce(
      (rest, form) => rest.replaceAll(form, () => standInFor?.(form) ?? REDACTED),
      text,
    );
    wasSaid ||= clean !== text;
    return clean;
  });
  const scrub = redactor(credentials);
  return {
    ...evidence,
    messages,
    // A streamed body may hold the credential in pieces.
    exchanges: mapText(evidence.exchanges, scrub).map((exchange) =>
      wasSaid ? { ...exchange, body: undefined } : exchange,
    ),
    fault: evidence.fault && { ...evidence.fault, reason: scrub(evidence.fault.reason) },
  };
}

export function redactText(text: string, credentials: readonly string[]): string {
  return redactor(credentials)(text);
}

function redactor(credentials: readonly string[]): (text: string) => string {
  const forms = credentials
    .filter(({ length }) => length >= SHORTEST_IN_ERRORS)
    .flatMap(writtenForms)
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce(redactPrefixes, text);
}

const writtenForms = memoized((credential): string[] => {
  const escaped = JSON.stringify(credential).slice(1, -1);
  return [
    ...new Set([
      credential,
      escaped,
      escaped.replaceAll("/", "\\/"),
      encodeURIComponent(credential),
      btoa(encodeURI(credential)).replace(/=+$/, ""),
      ...base64Within(encodeURI(credential)),
    ]),
  ];
}, CREDENTIALS_KEPT);

/** Inside a longer encoded text, such as a whole header, it starts at one of three offsets. */
function base64Within(ascii: string): string[] {
  return [0, 1, 2]
    .map((skipped) => btoa(ascii.slice(skipped, ascii.length - ((ascii.length - skipped) % 3))))
    .filter(({ length }) => length >= TELLING_PREFIX);
}

function redactPrefixes(text: string, form: string): string {
  const prefix = form.slice(0, TELLING_PREFIX);
  let clean = "";
  let from = 0;
  for (let at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, from)) {
    clean += text.slice(from, at) + REDACTED;
    from = at + prefix.length;
    while (from - at < form.length && text[from] === form[from - at]) from++;
  }
  return clean + text.slice(from);
}
