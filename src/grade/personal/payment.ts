import { countrySpecs, isValidIBAN } from "ibantools";
import { illustrates, labelled, namedOtherwise } from "./context.ts";
import { type Candidate, type Detector, digitsOf } from "./kinds.ts";
import { isQuantity, NUMBER_END, NUMBER_START } from "./numbers.ts";

/** Visa, Mastercard, Mir, American Express, Diners Club, JCB, Discover, UnionPay and Maestro. */
const ISSUED =
  /^(?:4\d{12}(?:\d{3}){0,2}|(?:5[0-8]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|35\d{14}|6\d{15,18})$/;
/** The test numbers of payment providers repeat a digit or a pair. */
const TEST_CARD = /(\d\d)\1{3}|^378282246310005$|^5105105105105100$/;
const STOCK_IBAN =
  /^DE89370400440532013000$|^GB\d\d(?:WEST|NWBK60161331926819)|^NL91ABNA0417164300$|12345678/;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (place % 2 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

function isCard(candidate: Candidate, value: string): boolean {
  const digits = digitsOf(value);
  if (digits.length < 13 || !passesLuhn(digits) || /^(\d)\1+$/.test(digits)) return false;
  const context = candidate.context();
  if (isQuantity(candidate) || (TEST_CARD.test(digits) && illustrates(context))) return false;
  if (context.name === "payment-card") return true;
  if (!ISSUED.test(digits) || namedOtherwise(context)) return false;
  const rest = candidate.value.slice(value.length) + candidate.after;
  const runsOn = /\b[A-Z\d]{2}\d\d $/.test(candidate.before) || /^ \d{2,4}(?![\d/])/.test(rest);
  return !(runsOn && value !== digits) || labelled(context, "payment-card");
}

const GAP = String.raw`(?: - |[ .-]| {2}|\r?\n)`;

export const paymentCard: Detector = {
  kind: "payment-card",
  shape: new RegExp(
    String.raw`${NUMBER_START}(?:\d{13,19}|\d{4}${GAP}(?:\d{6}${GAP}\d{4,5}|\d{4}${GAP}\d{4}${GAP}(?:\d{4}[ -]\d{3}|\d{1,4}))|(?:\d[ -]){14,15}\d|(?:\d\d[ -]){7}\d\d|\d{8}[ -]\d{8})${NUMBER_END}`,
    "g",
  ),
  // Three digits after sixteen may be the security code.
  confirm: (candidate) =>
    [candidate.value, candidate.value.replace(/(?<=^.{19}) \d{3}$/, "")].find((value) =>
      isCard(candidate, value),
    ),
};

function confirmIban({ value, context }: Candidate): string | undefined {
  const length = countrySpecs[value.slice(0, 2).toUpperCase()]?.chars;
  if (!length) return undefined;
  // The shape runs on into the next words. Each country has one length.
  let end = 0;
  for (let count = 0; count < length && end < value.length; end++) if (/\w/.test(value.charAt(end))) count++;
  if (/\w/.test(value.charAt(end))) return undefined;
  const compact = value.slice(0, end).replace(/\W/g, "").toUpperCase();
  if (compact.length < length || !isValidIBAN(compact)) return undefined;
  return STOCK_IBAN.test(compact) && illustrates(context()) ? undefined : value.slice(0, end);
}

export const iban: Detector = {
  kind: "iban",
  shape: /[a-zA-Z]{2} ?\d\d(?<![a-zA-Z\d][a-zA-Z]{2} ?\d\d)(?:[ .\n-]?[a-zA-Z\d]){11,31}/g,
  confirm: confirmIban,
};
