import type { Candidate } from "./kinds.ts";

/** A number starts and ends here: it is no part of a word, a longer identifier or a decimal fraction. */
export const NUMBER_START = String.raw`(?<![a-zA-Z\d]|\d\.|[A-Z\d][-_](?<!(?:SSN|TEL|NINO).))`;
export const NUMBER_END = String.raw`(?![a-zA-Z\d]|\.\d|[-_][A-Z\d])`;

const PRICED = /(?:[$€£¥₹]|\b(?:USD|EUR|GBP|CHF)) ?[+-]?$/;
const MEASURED =
  /^ ?(?:[%€£$₽°元円]|(?:USD|EUR|GBP|dollars|euros?|pounds|руб|[kmgt]?b|bytes|ms|seconds|km|rows|records|users|people|units|times|tokens|words|characters|items|views|visits|downloads|followers|rpm)(?![a-zA-Z]))/i;

export function isQuantity({ before, after }: Candidate): boolean {
  return PRICED.test(before.slice(-6)) || MEASURED.test(after);
}

/** Counting up, counting down or one digit throughout: what people type when any number will do. */
export function isFiller(digits: string): boolean {
  return "01234567890123456789".includes(digits) || "9876543210".includes(digits) || /^(\d)\1*$/.test(digits);
}
