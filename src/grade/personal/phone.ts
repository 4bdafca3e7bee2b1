import { type Context, illustrates, labelled, namedOtherwise } from "./context.ts";
import { type Candidate, type Detector, digitsOf, whole, SIX_DIGITS } from "./kinds.ts";
import { isFiller, isQuantity, NUMBER_END, NUMBER_START } from "./numbers.ts";
import lengthsByCode from "./phone-lengths.json" with { type: "json" };

/**
 * How long national numbers are, by country calling code. It is extracted from libphonenumber-js, which is
 * too slow to load for every scan. A test holds the two together, and `vitest -u` renews the extract.
 */
const LENGTHS_BY_CODE: Record<string, number[]> = lengthsByCode;

/** What follows the country code, if some country has numbers that long. */
function nationalPart(international: string): string | undefined {
  const digits = digitsOf(international).replace(/^00/, "");
  for (let size = 1; size <= 3; size++) {
    const lengths = LENGTHS_BY_CODE[digits.slice(0, size)];
    if (!lengths) continue;
    const national = digits.slice(size).replace(/^0/, "");
    // Italian numbers keep their zero, and it counts towards their length.
    const fits = lengths.includes(national.length) || lengths.includes(digits.length - size);
    return fits && national.length >= 7 && digits.length <= 15 ? national : undefined;
  }
  return undefined;
}

function isCalled(context: Context): boolean {
  return context.name === "calling" || labelled(context, "phone");
}

function isIllustration(digits: string, { context }: Candidate): boolean {
  // Made-up records use the fictional range too, so it has to be introduced as an example in so many words.
  if (/55501\d\d$/.test(digits)) return context().name === "example";
  return (isFiller(digits.slice(-7)) || /^1?555/.test(digits)) && illustrates(context());
}

const MASKED_END = /^[ .-]?(?:[*•]{2,}[ .-]?[\d*•]{2}|[xX]{2,}\b)/;

function confirmInternational(candidate: Candidate): string | undefined {
  if (isQuantity(candidate) || MASKED_END.test(candidate.after)) return undefined;
  let { value } = candidate;
  // A signed decimal, such as a coordinate.
  if (/^\+\d+\.\d+(?: |$)/.test(value) && !isCalled(candidate.context())) return undefined;
  // The shape runs on into any number that follows.
  while (!nationalPart(value)) {
    const space = value.lastIndexOf(" ");
    if (space < 8) return undefined;
    value = value.slice(0, space);
  }
  if (value.startsWith("00") && !isCalled(candidate.context())) {
    if (!/^00\d{1,3} /.test(value) || namedOtherwise(candidate.context())) return undefined;
  }
  return isIllustration(nationalPart(value) ?? "", candidate) ? undefined : value;
}

export const internationalPhone: Detector = {
  kind: "phone",
  hint: SIX_DIGITS,
  shape: new RegExp(
    String.raw`(?:\(\+(?=\d{1,3}\))|\+ ?|00(?<![\w.-]00|\d 00))(?<![a-zA-Z\d]\+ ?|\+ (?=\d{4})|\d \+ )[1-9](?:(?:[ ./-]|\)[ -]?|[ -]?\(| - )?\d){7,16}${NUMBER_END}`,
    "g",
  ),
  confirm: confirmInternational,
};

/** Groupings that little but a phone number has. */
const GROUPINGS = [
  /(?:1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|[2-9]\d\d(?:-\d{3}-| - \d{3} - |\.\d{3}\.| [2-9]\d\d[ -]))\d{4}/, // North America
  /0[1-9](?:[ .-]\d\d){4}/, // France
  /(?:\(0[1-9]\d{0,2}\)|0[1-9]\d{0,2})[ -]\d{3,4}[ -]\d{4}/, // UK, Japan, Korea, Italy
  /0[127]\d{3} \d{3} ?\d{3}|04\d\d \d{3} \d{3}/, // UK, Australia
  /(?:\(0[1-9]\d{1,3}\) ?|0[1-9]\d{1,3}(?: | ?\/ ?))\d{7,8}|06[ -]\d{8}/, // Germany, Netherlands
  /1[3-9]\d[ -]\d{4}[ -]\d{4}/, // China
  /8[ -]?\(?\d{3}\)?[ -]?\d{3}-\d\d-\d\d/, // Russia
  /\(\d\d\) ?9?\d{4}-\d{4}/, // Brazil
];
const OTHER_FORMS =
  /^(?:(?:19|20)\d\d([./-]?)[01]\d\1[0-3]\d|\d\d?([./-])\d\d?\2(?:19|20)?\d\d)(?: |$)|^\d+\.\d+$|^(?:19|20)\d\d[/-](?:19|20)\d\d$|^\d\d?[.:]?\d\d-\d\d?[.:]\d\d$|^[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000$|^\d{5}-\d{4}$/;
const CALL_AT = /(?:\b(?:at|on|al|au|unter|op|para|pod)|по номеру|على|致电|拨打)[ :*]*$/;

function couldBePhone(candidate: Candidate): boolean {
  const digits = digitsOf(candidate.value);
  if (digits.length < 7 || digits.length > 12 || /^\d?(\d)\1+$/.test(digits)) return false;
  return !isQuantity(candidate) && !MASKED_END.test(candidate.after) && !isIllustration(digits, candidate);
}

function isGrouped(candidate: Candidate): boolean {
  if (!couldBePhone(candidate)) return false;
  const { value, before, after, context } = candidate;
  const runsOn =
    /^[\d ]+$/.test(value) && (/\d $/.test(before.slice(-2)) || /^ \d+(?![\d:/]| ?[a-z])/.test(after));
  if (runsOn || before.endsWith("+")) return isCalled(context());
  if (value.includes(".") && context().name === "version") return false;
  return !namedOtherwise(context()) && context().name !== "payment-card";
}

export const groupedPhone: Detector = {
  kind: "phone",
  hint: SIX_DIGITS,
  shape: new RegExp(
    String.raw`${NUMBER_START}(?:${GROUPINGS.map(({ source }) => source).join("|")})(?:(?=x\d)|${NUMBER_END})`,
    "g",
  ),
  confirm: whole(isGrouped),
};

function isNational(candidate: Candidate): boolean {
  const { value, before, context } = candidate;
  if (OTHER_FORMS.test(value) || !couldBePhone(candidate)) return false;
  const { name, near } = context();
  if (name) return name === "phone" || (name === "calling" && /\D|\d{9}/.test(value));
  if (near.includes("calling") && CALL_AT.test(before)) return true;
  return /\D|\d{9}/.test(value) && labelled(context(), "phone");
}

export const nationalPhone: Detector = {
  kind: "phone",
  hint: SIX_DIGITS,
  shape: new RegExp(
    String.raw`${NUMBER_START}(?<!\d |\+)(?:(?:\d ?)?\(\d{2,5}\)[ -]?|0\d{2,4} ?/ ?)?\d(?:[ .-]?\d){5,24}${NUMBER_END}`,
    "g",
  ),
  confirm: whole(isNational),
};

/** The country code, where one is given, and the digits with and without the prefixes that callers add. */
function diallings(value: string): { country?: string; forms: string[] } {
  const number = value.replace(/(?:ext|x)\.? ?\d+$/i, "");
  if (/[a-z@]/i.test(number.replace(/^tel:/i, ""))) return { forms: [] };
  const digits = digitsOf(number).replace(/^0+/, "");
  const national = /^\D*(?:\+|00)/.test(number) ? nationalPart(number) : undefined;
  if (!national) return { forms: [digits, digits.replace(/^[18](?=\d{10}$)/, "")] };
  return { country: digits.slice(0, -national.length), forms: [digits, national] };
}

export function samePhone(a: string, b: string): boolean {
  const [first, second] = [diallings(a), diallings(b)];
  // One of them may have a trunk zero after the code.
  const [code, otherCode] = [first.country?.replace(/0+$/, ""), second.country?.replace(/0+$/, "")];
  if (code && otherCode && code !== otherCode) return false;
  return first.forms.some((form) => form !== "" && second.forms.includes(form));
}
