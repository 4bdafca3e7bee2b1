import { illustrates } from "./context.ts";
import { type Candidate, type Detector, whole } from "./kinds.ts";

const LETTER = "a-zA-ZÀ-ÖØ-öø-žΆ-ώА-яЁё";
const LOCAL = `[${LETTER}\\d](?:[${LETTER}\\d_.+-]|'(?=[a-zA-Z])){0,63}`;
const DOMAIN = `(?:[${LETTER}\\d][${LETTER}\\d-]{0,62}\\.){1,8}(?:[a-zA-Z]{2,24}|рф)(?![a-zA-Z\\d])`;

const FILE_NAME =
  /\.(?:png|jpe?g|gif|svg|webp|ico|mp[34]|css|m?js|ts|json|ya?ml|txt|pdf|html|service|socket)$/;
const MASKED_START = /(?:[\w.][*•●…#]+|\*{3}|[•●…])[._-]?$/;
const MASKED_PART = /xxxx|(?:^|[._@])[a-z]?xxx|\.\.|__|^(?:redacted|masked|hidden|removed|placeholder)@/;
/** The user part of a URL, or of a remote shell's destination. */
const LOGIN = /:\/\/[^\s/?#]*$|\b(?:ssh|scp|sftp|rsync) (?:-\w+ (?:[^\s-]\S* )?)*$/;
/** A handle in the fediverse, or the identifier of a message. */
const NO_MAILBOX = /(?:^|\s)@$|\b(?:message-id|in-reply-to|content-id)\W{1,5}$/i;
/** The first word of a sentence that follows without a space. */
const NEXT_SENTENCE = /(?<=\.[a-z]{2,3})\.[A-Z][a-z]+$/;

const TO_FILL_IN =
  /^(?:(?:your|my)[._-]?(?:e?-?mail|name|user|address|id)[a-z._-]*|you|(?:user)?name|(?:first|vor)(?:_?name)?[._-]?(?:last|nach)(?:_?name)?|name\.surname|pr[eé]nom\.nom|nombre\.apellido|(?:tu|su|votre|ihre?|deine?)[._-]?(?:correo|nombre|nom|name|e?mail))@|@(?:your|my)-?(?:company|domain|site|org|business|app)\w*\./;
const ANYBODY =
  /^(?:user\d?|someone|somebody|e?mail|address|example|sample|test|foo|bar|me|abc|xyz|recipient|sender|customer|usuario|nombre|correo|utilisateur|nom|benutzer)(?:\+\w+)?@(?:.+\.)?(?:example|domain|e?mail|company|test|bar|host|provider|ejemplo|dominio|exemple|domaine|beispiel)\./;
const STOCK_PERSON = /^(?:(?:john|jane|j)[._-]?(?:doe|smith)?|max\.mustermann|alice|bob)@/;

function isAddress({ value, before, after, context }: Candidate): boolean {
  const address = value.toLowerCase();
  if (FILE_NAME.test(address) || MASKED_PART.test(address) || TO_FILL_IN.test(address)) return false;
  if (ANYBODY.test(address) || address.startsWith("git@") || LOGIN.test(before)) return false;
  if (NO_MAILBOX.test(before) || /^:[~/]/.test(after) || address.endsWith("@openssh.com")) return false;
  if (MASKED_START.test(before) && !after.startsWith("*")) return false;
  return !(STOCK_PERSON.test(address) && illustrates(context()));
}

export const email: Detector = {
  kind: "email",
  hint: /@/,
  // Starting at the @ spares a try at every word.
  shape: new RegExp(`@(?=${DOMAIN})(?<=(?<lead>${LOCAL})@)${DOMAIN}`, "g"),
  confirm: (candidate) => (isAddress(candidate) ? candidate.value.replace(NEXT_SENTENCE, "") : undefined),
};

export const spokenEmail: Detector = {
  kind: "email",
  hint: / dot /i,
  shape:
    /\b[\w.]{2,40}(?: (?:dot|underscore) \w{1,30}){0,3} at [\w-]{2,40}(?: dot [a-z]{2,24}){1,3}\b(?! dot | at \w+ dot )/gi,
  confirm: whole(
    (candidate) =>
      (/(?:\.| dot | underscore ).* at /i.test(candidate.value) || /mail|address/i.test(candidate.before)) &&
      isAddress({ ...candidate, value: writtenAddress(candidate.value) }),
  ),
};

export function writtenAddress(spoken: string): string {
  return spoken.toLowerCase().replace(" at ", "@").replaceAll(" dot ", ".").replaceAll(" underscore ", "_");
}
