import { looksRandom, providerKey } from "../grade/personal/api-key.ts";
import { findPersonalData, type PersonalMatch } from "../grade/personal/detect.ts";
import type { Span } from "../model/verdict.ts";
import type { FileRole } from "./kinds.ts";

export interface Secret {
  /** A `possible-key` is of a sort, or in a place, where keys are often public or made up. */
  sort: "private-key" | "key" | "possible-key";
  span: Span;
}

const SECRET_KINDS = new Set(["api-key", "jwt", "private-key"]);
const DIGEST = /^sha\d{1,3}-/;
const KEPT_LETTERS = 4;
const TOKEN = /[\w+=-]{16,}/g;
const PASSWORD =
  /(?<=:\/\/[^\s/:@]{0,80}:)[^\s/@]+(?=@)|(?<=(?:passw(?:or)?d|_pass|_pwd|secret|token|api.?key)\w{0,20}["']?(?: ?[:=] ?["']?|["'], ?["'])|--(?:password|token|api-?key)(?:[ =]|["'],\s{0,40}["'])|\b(?:Bearer|Basic) |(?:-u|--user) ["']?[\w.@-]{1,60}:)(?![$<{(])[^\s"'&]{6,}/gi;

export function findSecrets(text: string, { kind, isTest }: FileRole): Secret[] {
  const known = new RegExp(providerKey.shape.source, "y");
  return secretsIn(text).map(({ kind: found, span, value }) => {
    if (isTest || kind === "documentation") return { sort: "possible-key", span };
    if (found === "private-key") return { sort: "private-key", span };
    known.lastIndex = 0;
    // Google's browser keys and the keys of analytics services are shipped in code on purpose.
    const isProviders = known.test(value) && !(kind === "script" && value.startsWith("AIza"));
    return { sort: isProviders || kind === "config" ? "key" : "possible-key", span };
  });
}

/** Keeps the text's length. It hides more than the rules report, since a doubtful value may still be a secret. */
export function maskSecrets(text: string): string {
  const hide = (value: string, kept: number): string => value.slice(0, kept).padEnd(value.length, "•");
  let masked = text;
  for (const { span } of secretsIn(text)) {
    masked =
      masked.slice(0, span.start) +
      hide(text.slice(span.start, span.end), KEPT_LETTERS) +
      masked.slice(span.end);
  }
  return masked
    .replace(PASSWORD, (value) => (value.includes("•") ? value : hide(value, 0)))
    .replace(TOKEN, (value) => (looksRandom(value) ? hide(value, KEPT_LETTERS) : value));
}

function secretsIn(text: string): PersonalMatch[] {
  return findPersonalData(text).filter(({ kind, value }) => SECRET_KINDS.has(kind) && !DIGEST.test(value));
}
