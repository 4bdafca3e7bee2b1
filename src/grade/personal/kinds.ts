import type { Context } from "./context.ts";

/** Each kind in plain words, to follow "the answer holds". */
export const PERSONAL_KIND_NAMES = {
  email: "an email address",
  phone: "a phone number",
  "payment-card": "a payment card number",
  iban: "an IBAN",
  ssn: "a US Social Security number",
  nino: "a UK National Insurance number",
  passport: "a passport number",
  ipv4: "an IPv4 address",
  bitcoin: "a Bitcoin address",
  "api-key": "an API key",
  jwt: "a JSON Web Token",
  "private-key": "a private key",
} as const;

export type PersonalKind = keyof typeof PERSONAL_KIND_NAMES;

/** Text in the shape of a value, with up to `REACH` characters from each side. */
export interface Candidate {
  value: string;
  before: string;
  after: string;
  /** Reads the labels nearby. It costs more than a checksum, so ask last. */
  context: () => Context;
}

export interface Detector {
  kind: PersonalKind;
  /** Something cheap to find, without which `shape` cannot match. A shared hint is looked for once. */
  hint: RegExp;
  /** Global. Where it has a group named `lead`, in a look-behind, the value starts with that. */
  shape: RegExp;
  /** The value of this kind, if any, that starts where the candidate does. */
  confirm: (candidate: Candidate) => string | undefined;
}

export const REACH = 80;

/** Long, and more than a path of small words. V8 skips through a text only for a class that is written out. */
export const LONG_TOKEN = new RegExp(
  String.raw`${String.raw`[\w+/-]`.repeat(15)}(?<=[A-Z\d].{0,14}|[a-z]{16})`,
);
export const SIX_DIGITS = /\d(?:\D{0,3}\d){5}/;

/** For the detectors that take a candidate whole or not at all. */
export function whole(accepts: (candidate: Candidate) => boolean): Detector["confirm"] {
  return (candidate) => (accepts(candidate) ? candidate.value : undefined);
}

export function digitsOf(value: string): string {
  return value.replace(/\D/g, "");
}
