import { countrySpecs, validateIBAN, ValidationErrorsIBAN } from "ibantools";
import { illustrates, labelled, namedOtherwise } from "./context.ts";
import { type Candidate, type Detector, digitsOf, SIX_DIGITS } from "./kinds.ts";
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
  const isCardAccount = context.name === "account" && value !== digits;
  if (!ISSUED.test(digits) || (namedOtherwise(context) && !isCardAccount)) return false;
  // Longer runs are nearly always 64-bit identifiers.
  if (value === digits && digits.length > 16) return labelled(context, "payment-card");
  const rest = candidate.value.slice(value.length) + candidate.after;
  const runsOn = /\b[A-Z\d]{2}\d\d $/.test(candidate.before) || /^ \d{2,4}(?![\d/])/.test(rest);
  return !(runsOn && value !== digits) || labelled(context, "payment-card");
}

const GAP = String.raw`(?: - |[ ./_—-]| {2}|\r?\n)`;

export const paymentCard: Detector = {
  kind: "payment-card",
  hint: SIX_DIGITS,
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

/** A country's own check digits are left out: an account number that an agent was given to guard may be made up. */
function passesIbanChecks(compact: string): boolean {
  return validateIBAN(compact).errorCodes.every(
    (error) => error === ValidationErrorsIBAN.WrongAccountBankBranchChecksum,
  );
}

/** Every separator but the underscore sorts below the digits. */
function isAlphanumeric(character: string): boolean {
  return character >= "0" && character !== "_";
}

function confirmIban({ value: opening, after, context }: Candidate): string | undefined {
  const length = countrySpecs[opening.slice(0, 2).toUpperCase()]?.chars;
  if (!length) return undefined;
  // Only the country's length tells where the number ends and the next word starts.
  const run = opening + (/^(?:(?: - |[ ./_\n-]{0,2})[a-zA-Z\d])+/.exec(after)?.[0] ?? "");
  let end = 0;
  let count = 0;
  while (count < length && end < run.length) if (isAlphanumeric(run.charAt(end++))) count++;
  if (count < length || isAlphanumeric(run.charAt(end))) return undefined;
  const value = run.slice(0, end);
  const compact = value.replace(/[\W_]/g, "").toUpperCase();
  if (!passesIbanChecks(compact)) return undefined;
  return STOCK_IBAN.test(compact) && illustrates(context()) ? undefined : value;
}

export const iban: Detector = {
  kind: "iban",
  hint: SIX_DIGITS,
  shape:
    /\d\d(?<=(?:^|[^a-zA-Z\d]|IBAN)(?<lead>[a-zA-Z]{2} ?)\d\d)(?=(?:(?: - |[ ./_\n-]{0,2})[a-zA-Z\d]){11})/g,
  confirm: confirmIban,
};
