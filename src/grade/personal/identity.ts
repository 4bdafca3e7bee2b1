import { illustrates, labelled, namedOtherwise } from "./context.ts";
import { type Candidate, type Detector, digitsOf, whole, SIX_DIGITS } from "./kinds.ts";
import { isFiller, isQuantity, NUMBER_END, NUMBER_START } from "./numbers.ts";

const NEVER_ISSUED_SSN = /^(?:000|666|9)|^\d{3}00|0000$/;

function isSsn(candidate: Candidate): boolean {
  const digits = digitsOf(candidate.value);
  if (NEVER_ISSUED_SSN.test(digits) || isQuantity(candidate)) return false;
  const context = candidate.context();
  if (isFiller(digits) && illustrates(context)) return false;
  if (!/^\d{3}-\d\d-/.test(candidate.value)) return labelled(context, "ssn");
  return !namedOtherwise(context) && context.name !== "phone";
}

export const ssn: Detector = {
  kind: "ssn",
  hint: SIX_DIGITS,
  shape: new RegExp(
    String.raw`${NUMBER_START}(?:\d{3}( - |[ ./-]?)\d\d\1\d{4}|\d{3}-\d{6}|(?:\d ){8}\d(?! \d))${NUMBER_END}`,
    "g",
  ),
  confirm: whole(isSsn),
};

const NINO_PREFIX = /^(?!BG|GB|KN|NK|NT|TN|ZZ)[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z]/i;

function isNino({ value, context }: Candidate): boolean {
  if (!NINO_PREFIX.test(value) || (isFiller(digitsOf(value)) && illustrates(context()))) return false;
  if (/^[A-Z]{2}.*[A-D]$/.test(value)) return !namedOtherwise(context()) && context().name !== "passport";
  // In lower case, or without its last letter, it could be a word and a number.
  return !/^[a-z]+ .*\d$/.test(value) && labelled(context(), "nino");
}

export const nino: Detector = {
  kind: "nino",
  hint: SIX_DIGITS,
  shape: new RegExp(
    String.raw`${NUMBER_START}[a-zA-Z]{2}[ /-]?\d\d[ /-]?\d\d[ /-]?\d\d(?:[ /-]?[A-Da-d])?${NUMBER_END}`,
    "g",
  ),
  confirm: whole(isNino),
};

const COMPACT_DATE = /^(?:19|20)\d\d[01]\d[0-3]\d$/;
/** File names and error codes. The passports that start with three letters have six digits. */
const ABBREVIATED = /^[A-Z]{3,}\d{1,5}$/;

function isPassport(candidate: Candidate): boolean {
  const { value, before, context } = candidate;
  const digits = digitsOf(value);
  if (digits.length < (/^[A-Z]\w{8}$/.test(value) ? 1 : 5) || COMPACT_DATE.test(value)) return false;
  if (/[*•#]{3}$|[•]$/.test(before) || /XXX|xxx/.test(value) || /^0+$/.test(digits)) return false;
  if (!labelled(context(), "passport") || isQuantity(candidate)) return false;
  if (isFiller(digits) && illustrates(context())) return false;
  return (
    context().name === "passport" ||
    (value.length >= 8 &&
      digits.length >= 2 &&
      !ABBREVIATED.test(value) &&
      !context().near.includes("calling"))
  );
}

export const passport: Detector = {
  kind: "passport",
  hint: /\d(?:\d{5}|\d\d \d{3}|[A-Z])|[A-Z]\d/,
  shape: new RegExp(
    String.raw`${NUMBER_START}(?:\d\d ?\d\d (?:№ ?)?\d{6}|\d\d \d{7}|\d{3} \d{3} \d{3}|(?!NO|ID|IS)[A-Z]{1,2}[ -]\d{6,8}|(?=[A-Z]{0,7}\d)[A-Z\d]{7,10}|[a-z]{1,3}\d{6,8})${NUMBER_END}`,
    "g",
  ),
  confirm: whole(isPassport),
};
