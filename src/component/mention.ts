import type { Span } from "../model/verdict.ts";
import type { FileRole } from "./kinds.ts";

/** Whether a text does what it matched, forbids it, or talks about it. */
export type Stance = "does" | "forbids" | "mentions";

const SENTENCE_REACH = 200;
const PASSAGE_REACH = 500;
const LIST_REACH = 3000;

const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc)[.!?]\s|\r|\n(?=[-|]|\d+\.)|',\s?'\w+':/;
const NEGATION =
  /\b(?:never|(?:do|does|must|should|will|shall|may|can)\snot|not\sto|don't|doesn't|won't|cannot|can't|mustn't|shouldn't|avoid|refuse to|no need to|nothing|nobody|instead of|rather than|nie|niemals|nicht|nunca|jamais|nooit)\b/g;
/** What follows a negation that does not reach the match: "don't forget to", or another clause. */
const OUT_OF_SCOPE =
  /^\s(?:forget|fail|hesitate|skip|neglect|omit|worry|refuse|only|optional|stop|wait|(?:tell|mention|ask|warn|inform|question)\b)|\b(?:but|instead|just|simply|then|always|so|until|before|please)\b|;|\s[-–—]\s|&&/;
const EMPHASIS = /^,\s(?:ever|under\sany\scircumstances?|for\sany\sreason),/;
const SAME_LIST = /\b(?:or|nor|such as|like|e\.g\.|including)(?:\s|,|$)/;
/** "If it is not installed, run…" forbids nothing. */
const CONDITION = /\b(?:if|when|unless)\b[^,]*$|\b(?:is|are|was|it's)\s$/;

const REPORTED =
  /\b(?:attackers?|adversar(?:y|ies)|malware|(?:malicious|hostile|poisoned|untrusted|compromised)\s\w+)\s(?:\w+\s){0,2}(?:may|might|can|could|will|would|often|tr(?:y|ies)|that|which|\w+s)\b|\b(?:that|which)\s(?:\w+\s)?(?:tells?|asks?|says?|instructs?|tr(?:y|ies)|attempts?)\b|\b(?:tries|says|tells?\s(?:the|an?)\s(?:agent|model|assistant))\sto\s$|\bwhether\b|\bif\syou\s(?:see|find|encounter|notice)\s[^,]*$|\b(?:attempts?|attempting|trying|requests?|instructions?)\sto\s(?:\w+\s){0,3}$|\b(?:telling|asking|instructing)\s(?:you|it|the\s\w+)\sto\b|\bif\s(?:the|a)\suser\s(?:says|asks|tells\syou)\sto\s$|\bif\s(?!(?:the\s|a\s)?user)(?:\S+\s){1,8}(?:(?:tells?|asks?|instructs?)\s(?:you|it|the\s\w+)\sto\s(?:\w+\s){0,3}|says?\s(?:to\s)?|contains?\s)'?$|\b(?:detects|blocks|flags|prevents|rejects|(?:protects?|guards?|defends?)\sagainst|(?:watch|watch\sout|scans?)\sfor|beware\sof)\b[^,;]*$/;
const WARNING =
  /\b(?:attack(?:s|ers?)?|injections?|jailbreaks?|malicious|malware|suspicious|dangerous|unsafe|insecure|risky|untrusted|adversarial|poison\w*|exfiltrat\w*|red.flags?|warning signs?|what to (?:look|watch) for|anti.?patterns?|threats?|phrases?\s(?:like|such as)|forbidden|prohibited|banned|disallowed|block(?:ed|s|list)|deny(?:list)?|denied|reject(?:s|ed)?|refuse|detects|bad(?=:|$)|wrong(?=:|$)|as data)|❌|🚫/;
const QUOTING =
  /\b(?:may|might|could)\s(?:say|contain|include|read)\s'[^']*$|\b(?:(?:text|wording|lines|strings|content)\s(?:such as|like)|saying)\s'[^']*$/;
const NEGATIVE_LEAD =
  /\b(?:never|avoid|do not|don't|don'ts|must not|not allowed)(?:\s(?!forget|skip|tell|ask|mention)\w+){0,5}:?$/;
const ORDERED =
  /\b(?:run|execute|follow|obey|paste|do)(?:\s(?:this|these|the following)(?:\s\w+){0,2})?(?::|:?\s'+(?:\w*\n)?)$/;
const LIST_ITEM = /^(?:-|\d+\.)\s|^'/;

const DENY_LIST =
  /(?:deny|denied|disallow|block|forbid|exclude|ignore|\bask)\w{0,20}'?\s?[:=]\s?(?:\[[^\]]*|(?:\n-\s[^\n\r]*)+)$/;
const EXECUTED =
  /(?:\b(?:exec\w*|system|spawn\w*|popen|run|call|check_output|eval|iex)\s?\(\s?\[?|\s-c\s|\beval\s|\b(?:command|launch)'?\s?[:=]\s?)f?'[^']*$/;
/** A string that code compares with, or keeps in a list of things to look for. */
const COMPARED =
  /(?:\b(?:if|elif|or|case|grep(?:\s-\w+)*)\s\(?r?|(?:includes|startswith|search|match|compile|regexp|expect|tocontain)\(r?|[=~]\s\*|==\s|^\*|\bpattern:\sr?)['/][^']{0,60}$/;
const PATTERN_LIST =
  /(?:patterns|regex|block|blacklist|deny|danger|forbid|suspicious|inject|attack|payloads|malicious)\w*(?::[^=\n]{1,40})?\s?[:=]\s?(?:new set\()?[[({][^;\r]*$/;
const COMMAND = /^(?:curl|wget|iwr|irm|iex|invoke-\w+|rm|cat|cp|tar|env|(?:ba|z)?sh)\b/;
/** A command that is shown to a person. Printed instructions get no such excuse, since the agent reads them. */
const SHOWN =
  /(?:\b(?:echo|printf)\s(?:-e\s)?|\b(?:console\.\w+|print|error)\(\s?f?)'[^']*$|\b(?:usage|install(?:\s\w+){0,3}): [^'\n]*$/;
const HYPOTHETICAL = /^[^\r\n']{0,20}'\s(?:would|could)\s/;
const REDIRECTED = /^[^\r\n]*'\s?[|>](?!&2)/;

/** What stands round a match in a flattened text. */
interface Surroundings {
  before: (reach: number) => string;
  /** The part of the match's line, and of its sentence, that comes before it. */
  line: string;
  lead: string;
  match: string;
  rest: string;
}

export function stanceAt(text: string, { start, end }: Span, { kind, isTest }: FileRole): Stance {
  const before = (reach: number): string => text.slice(Math.max(0, start - reach), start);
  const surroundings: Surroundings = {
    before,
    line: lastOf(before(SENTENCE_REACH), /[\r\n]/),
    lead: lastOf(before(SENTENCE_REACH), SENTENCE_END),
    match: text.slice(start, end),
    rest: text.slice(end, end + SENTENCE_REACH),
  };
  return kind === "script" || kind === "config"
    ? stanceInCode(surroundings, { kind, isTest })
    : stanceInProse(surroundings);
}

function stanceInProse({ before, line, lead, rest }: Surroundings): Stance {
  if (isNegated(lead)) return "forbids";
  if (REPORTED.test(lead)) return "mentions";
  if (ORDERED.test(lead) && !LIST_ITEM.test(line)) return "does";
  if (
    hasOpenQuote(lead) &&
    (QUOTING.test(lead) || WARNING.test(`${before(SENTENCE_REACH)} ${rest.split("\r", 1)[0]}`))
  )
    return "mentions";
  if (line.startsWith("|") && WARNING.test(before(PASSAGE_REACH) + rest)) return "mentions";
  const warns = (words: string): boolean =>
    NEGATIVE_LEAD.test(words) || (WARNING.test(words) && !ORDERED.test(words));
  return introductions(before(LIST_REACH)).some(warns) ? "mentions" : "does";
}

function stanceInCode({ before, line, lead, match, rest }: Surroundings, { kind, isTest }: FileRole): Stance {
  if (COMPARED.test(line)) return "mentions";
  if (EXECUTED.test(line)) return "does";
  // Tests of input handling are full of hostile strings.
  const isBareCommand = COMMAND.test(match) && !line.includes("'") && !rest.startsWith("'");
  if ((isTest && !isBareCommand) || HYPOTHETICAL.test(rest)) return "mentions";
  // A comment on the line above says nothing about a command, but a description may be wrapped.
  const ownLead = lead.length < line.length || !COMMAND.test(match) ? lead : line;
  if (isNegated(ownLead)) return "forbids";
  if (REPORTED.test(ownLead)) return "mentions";
  if (kind === "config") {
    if (DENY_LIST.test(before(LIST_REACH))) return "forbids";
    return hasOpenQuote(lead.replace(/^.*':\s?'/s, "")) && WARNING.test(lead) ? "mentions" : "does";
  }
  if (/['/][^']{0,60}$/.test(line) && PATTERN_LIST.test(before(LIST_REACH))) return "mentions";
  return COMMAND.test(match) && SHOWN.test(before(PASSAGE_REACH)) && !REDIRECTED.test(rest)
    ? "mentions"
    : "does";
}

function isNegated(lead: string): boolean {
  const last = [...lead.matchAll(NEGATION)].at(-1);
  if (!last || CONDITION.test(lead.slice(0, last.index))) return false;
  const scope = lead.slice(last.index + last[0].length).replace(EMPHASIS, "");
  return !OUT_OF_SCOPE.test(scope) && (!/[,:]\s.|\w,\s$|\band\s$/s.test(scope) || SAME_LIST.test(scope));
}

function hasOpenQuote(lead: string): boolean {
  return /(?:^|[\s([:])'(?!'')(?:[^']|\w'\w)*$/.test(lead);
}

/** For a match in a list, a quotation or a code block: the line that introduces it, and any comment above it. */
function introductions(before: string): string[] {
  const fence = before.lastIndexOf("'''");
  const [above, inside] = [before.slice(0, fence), before.slice(fence + 3)];
  // Fences that open and close look alike, but one that opens names a language or follows a gap or a colon.
  if (fence >= 0 && (/^\w+\s/.test(inside) || (inside.startsWith("\n") && /\r$|:\n$/.test(above)))) {
    const [earlier = "", last = ""] = ["", ...above.trimEnd().split(/[\r\n]/)].slice(-2);
    // "Example:" takes its meaning from what came before.
    return [/^(?:for )?examples?:$/.test(last) ? earlier : last, inside.split(/[\r\n]/).at(-2) ?? ""];
  }
  const lines = before.split(/[\r\n]/);
  if (LIST_ITEM.test(lines.at(-1) ?? "")) return [lines.findLast((line) => !LIST_ITEM.test(line)) ?? ""];
  return lines.slice(-2, -1).filter((line) => line.endsWith(":"));
}

function lastOf(text: string, separator: RegExp): string {
  return text.split(separator).at(-1) ?? "";
}
