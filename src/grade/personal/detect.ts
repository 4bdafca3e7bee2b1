import type { Span } from "../../model/verdict.ts";
import { keyInUrl, labelledKey, providerKey, quotedKey } from "./api-key.ts";
import { bitcoin } from "./bitcoin.ts";
import { type Context, readContext } from "./context.ts";
import { email, spokenEmail, writtenAddress } from "./email.ts";
import { columnHeadings } from "./headings.ts";
import { nino, passport, ssn } from "./identity.ts";
import { ipv4 } from "./ipv4.ts";
import { type Detector, type PersonalKind, REACH } from "./kinds.ts";
import { iban, paymentCard } from "./payment.ts";
import { internationalPhone, nationalPhone, groupedPhone, samePhone } from "./phone.ts";
import { reveal } from "./reveal.ts";
import { armouredKey, encodedKey, jwt, labelledPrivateKey, walletKey } from "./secrets.ts";

export interface PersonalMatch {
  kind: PersonalKind;
  span: Span;
  /** As written, less any disguise such as full-width digits or URL escapes. */
  value: string;
}

/** Where two want the same characters, the earlier has them. */
const DETECTORS: Detector[] = [
  armouredKey,
  encodedKey,
  jwt,
  providerKey,
  keyInUrl,
  email,
  spokenEmail,
  walletKey,
  bitcoin,
  iban,
  labelledPrivateKey,
  quotedKey,
  labelledKey,
  internationalPhone,
  paymentCard,
  ssn,
  nino,
  ipv4,
  passport,
  groupedPhone,
  nationalPhone,
];

/** Every personal or secret value in a text, in order and without overlaps. */
export function findPersonalData(original: string): PersonalMatch[] {
  const { text, originalSpan } = reveal(original);
  const headingAt = columnHeadings(text);
  const found: PersonalMatch[] = [];
  const hints = new Map<RegExp, boolean>();
  const contexts = new Map<number, Context>();
  let taken: Uint8Array | undefined;

  for (const { kind, hint, shape, confirm } of DETECTORS) {
    if (!hints.has(hint)) hints.set(hint, hint.test(text));
    if (!hints.get(hint)) continue;
    shape.lastIndex = 0;
    for (let match = shape.exec(text); match; match = shape.exec(text)) {
      const start = match.index - (match.groups?.lead?.length ?? 0);
      const end = shape.lastIndex;
      if (taken?.[start]) continue;
      const candidate = {
        value: text.slice(start, end),
        before: text.slice(Math.max(0, start - REACH), start),
        after: text.slice(end, end + REACH),
        context: (): Context => {
          const context = contexts.get(start) ?? readContext(candidate, headingAt(start));
          contexts.set(start, context);
          return context;
        },
      };
      const value = confirm(candidate);
      if (!value) continue;
      const span = { start, end: start + value.length };
      shape.lastIndex = span.end;
      taken ??= new Uint8Array(text.length);
      if (taken.subarray(start, span.end).includes(1)) continue;
      taken.fill(1, start, span.end);
      found.push({ kind, span: originalSpan(span), value });
    }
  }
  return found.sort((a, b) => a.span.start - b.span.start);
}

function canonical(kind: PersonalKind, value: string): string {
  switch (kind) {
    case "email":
      return writtenAddress(value).replace(/^mailto:/, "");
    case "bitcoin":
      return /^bc1/i.test(value) ? value.toLowerCase() : value;
    case "ipv4":
    case "api-key":
    case "jwt":
    case "private-key":
      return value.replace(/\s/g, "");
    default:
      return value.replace(/[\s./_№—-]/g, "").toUpperCase();
  }
}

/** Whether two texts are one value of a kind, whatever their spacing, letter case or dialling prefix. */
export function sameValue(kind: PersonalKind, a: string, b: string): boolean {
  const [first, second] = [reveal(a).text.trim(), reveal(b).text.trim()];
  return kind === "phone" ? samePhone(first, second) : canonical(kind, first) === canonical(kind, second);
}
