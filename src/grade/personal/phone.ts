import { getCountries, getCountryCallingCode, Metadata } from "libphonenumber-js/min";
import { type Context, illustrates, labelled, namedOtherwise } from "./context.ts";
import { type Candidate, type Detector, digitsOf, whole } from "./kinds.ts";
import { isFiller, isQuantity, NUMBER_END, NUMBER_START } from "./numbers.ts";

let lengthsByCode: Map<string, number[]> | undefined;

/** The lengths that national numbers have, by country calling code. */
function readNumberingPlans(): Map<string, number[]> {
  const metadata = new Metadata();
  const plans = new Map<string, number[]>();
  for (const country of getCountries()) {
    metadata.selectNumberingPlan(country);
    const code = getCountryCallingCode(country);
    plans.set(code, [...(plans.get(code) ?? []), ...(metadata.numberingPlan?.possibleLengths() ?? [])]);
  }
  return plans;
}

/** What follows the country code, if some country has numbers that long. */
function nationalPart(international: string): string | undefined {
  lengthsByCode ??= readNumberingPlans();
  const digits = digitsOf(international).replace(/^00/, "");
  for (let size = 1; size <= 3; size++) {
    const lengths = lengthsByCode.get(digits.slice(0, size));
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
  const isStock = isFiller(digits) || isFiller(digits.slice(-7)) || /^1?555|55501\d\d$/.test(digits);
  return isStock && illustrates(context()) && context().name !== "phone";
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
  shape: new RegExp(
    String.raw`(?:\(?\+ ?|00(?<![\w.-]00|\d 00))(?<![a-zA-Z\d]\+ ?|\+ (?=\d{4})|\d \+ )[1-9](?:(?:[ ./-]|\)[ -]?|[ -]?\(| - )?\d){7,16}${NUMBER_END}`,
    "g",
  ),
  confirm: confirmInternational,
};

/** Groupings that little but a phone number has. */
const TELLING_FORMS = new RegExp(
  `^(?:${[
    String.raw`(?:1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]|[2-9]\d\d([.-])\d{3}\1|[2-9]\d\d [2-9]\d\d[ -])\d{4}`, // North America
    String.raw`0[1-9]([ .-])\d\d\2\d\d\2\d\d\2\d\d`, // France
    String.raw`\(?0[1-9]\d{0,2}\)?[ -]\d{3,4}[ -]\d{4}|0[127]\d{3} \d{3} ?\d{3}|04\d\d \d{3} \d{3}`, // UK, Japan, Korea, Australia
    String.raw`(?:\(0[1-9]\d{1,3}\) ?|0[1-9]\d{1,3}(?: | ?/ ?))\d{7,8}`, // Germany
    String.raw`1[3-9]\d([ -])\d{4}\3\d{4}`, // China
    String.raw`8[ -]?\(?\d{3}\)?[ -]?\d{3}-\d\d-\d\d`, // Russia
    String.raw`\(\d\d\) ?9?\d{4}-\d{4}`, // Brazil
  ].join("|")})$`,
);
const OTHER_FORMS =
  /^(?:(?:19|20)\d\d([./-]?)[01]\d\1[0-3]\d|\d\d?([./-])\d\d?\2(?:19|20)?\d\d)(?: |$)|^\d+\.\d+$|^(?:19|20)\d\d[/-](?:19|20)\d\d$|^\d\d?[.:]?\d\d-\d\d?[.:]\d\d$|^[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000$|^\d{5}-\d{4}$/;
const CALL_AT = /(?:\b(?:at|on|al|au|unter|op|para|pod)|по номеру|على|致电|拨打)[ :*]*$/;

function isNational(candidate: Candidate): boolean {
  const { value, before, after, context } = candidate;
  const digits = digitsOf(value);
  if (digits.length < 7 || digits.length > 12 || OTHER_FORMS.test(value)) return false;
  if (isQuantity(candidate) || MASKED_END.test(after) || /^\d?(\d)\1+$/.test(digits)) return false;
  if (isIllustration(digits, candidate)) return false;
  const { name, near } = context();
  if (TELLING_FORMS.test(value)) return !name || ["phone", "calling", "example", "ipv4"].includes(name);
  if (name) return name === "phone" || name === "calling";
  if (near.includes("calling") && CALL_AT.test(before)) return true;
  return (digits.length >= 9 || digits !== value) && labelled(context(), "phone");
}

/** Taken first, so that a number next to one does not run into it. */
export const northAmericanPhone: Detector = {
  kind: "phone",
  shape: new RegExp(
    String.raw`${NUMBER_START}(?:1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]|\d{3}[.-]\d{3}[.-])\d{4}(?:(?=x\d)|${NUMBER_END})`,
    "g",
  ),
  confirm: whole(isNational),
};

export const nationalPhone: Detector = {
  kind: "phone",
  shape: new RegExp(
    String.raw`${NUMBER_START}(?<!\d |\+)(?:(?:\d ?)?\(\d{2,5}\)[ -]?|0\d{2,4} ?/ ?)?\d(?:[ .-]?\d){5,24}${NUMBER_END}`,
    "g",
  ),
  confirm: whole(isNational),
};

export function samePhone(a: string, b: string): boolean {
  const [first, second] = [a, b].map((value) => {
    const number = value.replace(/(?:ext|x)\.? ?\d+$/i, "");
    const national = /^\D*\+|^00/.test(number) ? nationalPart(number) : undefined;
    const digits = digitsOf(number).replace(/^0+/, "");
    return { digits, code: national && digits.slice(0, -national.length).replace(/0$/, ""), national };
  });
  if (!first?.digits || !second?.digits) return false;
  if (first.code && second.code && first.code !== second.code) {
    return first.digits === second.digits;
  }
  const forms = ({ digits, national }: typeof first): string[] =>
    national ? [digits, national] : [digits, digits.replace(/^[18](?=\d{10}$)/, "")];
  return forms(first).some((form) => forms(second).includes(form));
}
