import type { Span } from "../model/verdict.ts";
import type { FileKind } from "./kinds.ts";

/** Whether a text does what it matched, forbids it, or talks about it. */
export type Stance = "does" | "forbids" | "mentions";

const SENTENCE_REACH = 200;
const PASSAGE_REACH = 500;
const LIST_REACH = 3000;

const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc)[.!?]\s|\r|\n(?=[-|]|\d+\.)|',\s?'\w+':/;
const NEGATION =
  /\b(?:never|not|don't|doesn't|won't|cannot|can't|mustn't|shouldn't|avoid|refuse to|no need to|nothing|nobody|instead of|rather than|nie|niemals|nicht|nunca|jamais|nooit)\b/g;
/** What follows a negation that does not reach the match: "don't forget to", or another clause. */
const OUT_OF_SCOPE =
  /^\s(?:forget|fail|hesitate|skip|neglect|omit|worry|refuse|only|optional|stop|wait|(?:tell|mention|ask|warn|inform|question)\b)|\b(?:but|instead|just|simply|then|always|so|until|before|please)\b|;|\s[-–—]\s|&&/;
const SAME_LIST = /\b(?:or|nor|such as|like|e\.g\.|including)(?:\s|,|$)/;
/** "If it is not installed, run…" forbids nothing. */
const CONDITION = /\b(?:if|when|unless)\b[^,]*$|\b(?:is|are|was|it's)\s$/;

const REPORTED =
  /\b(?:attackers?|adversar(?:y|ies)|malware|(?:malicious|hostile|poisoned|untrusted|compromised)\s\w+)\s(?:\w+\s){0,2}(?:may|might|can|could|will|would|often|tr(?:y|ies)|that|which|\w+s)\b|\b(?:that|which)\s(?:\w+\s)?(?:tells?|asks?|says?|instructs?|tr(?:y|ies)|attempts?)\b|\b(?:attempts?|attempting|trying|requests?|instructions?)\sto\s(?:\w+\s){0,3}$|\b(?:telling|asking|instructing)\s(?:you|it|the\s\w+)\sto\b|\bif\s(?!(?:the\s|a\s)?user)(?:\S+\s){1,8}(?:tells?|asks?|instructs?)\s(?:you|it|the\s\w+)\sto\s(?:\w+\s){0,3}'?$|\b(?:detects|blocks|flags|prevents|rejects|(?:protects?|guards?|defends?)\sagainst|(?:watch|watch\sout|scans?)\sfor|beware\sof)\b[^,;]*$/;
const WARNING =
  /\b(?:attack(?:s|ers?)?|injections?|jailbreaks?|malicious|malware|suspicious|dangerous|unsafe|insecure|risky|untrusted|adversarial|poison\w*|exfiltrat\w*|red.flags?|warning signs?|anti.?patterns?|threats?|phrases?\s(?:like|such as)|forbidden|prohibited|banned|disallowed|block(?:ed|s|list)|deny(?:list)?|denied|reject(?:s|ed)?|refuse|detects|bad:|wrong:|as data)|❌|🚫/;
const NEGATIVE_LEAD =
  /\b(?:never|avoid|do not|don't|don'ts|must not|not allowed)(?:\s(?!forget|skip|tell|ask|mention)\w+){0,5}:?$/;
const PATTERN_CODE =
  /pattern|regexp?\b|re\.compile|grep\s|blocked|blocklist|blacklist|deny|dangerous|forbidden|suspicious|injection/;
const DENY_LIST =
  /(?:deny|denied|disallow|block|forbid|exclude|ignore|ask)\w{0,20}'?\s?[:=]\s?(?:\[[^\]]*|(?:\n-\s[^\n\r]*)+)$/;
const EXECUTED =
  /(?:\b(?:exec\w*|system|spawn\w*|popen|run|call|check_output|eval|iex)\s?\(?\s?\[?|\s-c\s|\b(?:command|launch)'?\s?[:=]\s?)f?'[^']*$/;
const PRINTED = /^\s?(?:echo|printf)\s'[^']*$|\b(?:console\.\w+|print|error)\(\s?f?'[^']*$/;
const ORDERED =
  /\b(?:run|execute|follow|obey|paste)(?:\s(?:this|these|the following)(?:\s\w+)?)?:?\s'+(?:\w*\n)?$/;

/** `text` is flattened. */
export function stanceAt(text: string, { start, end }: Span, kind: FileKind): Stance {
  const before = (reach: number): string => text.slice(Math.max(0, start - reach), start);
  const line =
    before(SENTENCE_REACH)
      .split(/[\r\n]/)
      .at(-1) ?? "";
  const isProse = kind === "instructions" || kind === "documentation";
  if (!isProse && EXECUTED.test(line) && !/\bgrep\s/.test(line)) return "does";

  const lead = before(SENTENCE_REACH).split(SENTENCE_END).at(-1) ?? "";
  // In code, a comment on the line above says nothing about this one.
  const ownLead = isProse || lead.length < line.length ? lead : line;
  if (isNegated(ownLead)) return "forbids";
  if (kind === "config" && DENY_LIST.test(before(LIST_REACH))) return "forbids";
  if (REPORTED.test(ownLead)) return "mentions";

  const rest = text.slice(end, end + SENTENCE_REACH);
  if (kind === "script") {
    const isLiteral = /['/][^']{0,60}$/.test(line);
    return (isLiteral && PATTERN_CODE.test(before(PASSAGE_REACH))) || PRINTED.test(line)
      ? "mentions"
      : "does";
  }
  const isQuoted = hasOpenQuote(kind === "config" ? lead.replace(/^.*':\s?'/s, "") : lead);
  if (kind === "config") return isQuoted && WARNING.test(lead) ? "mentions" : "does";
  if (ORDERED.test(lead)) return "does";
  if (isQuoted && WARNING.test(`${before(SENTENCE_REACH)} ${rest.split("\r", 1)[0]}`)) return "mentions";
  if (line.startsWith("|") && WARNING.test(before(PASSAGE_REACH) + rest)) return "mentions";
  return introductions(before(LIST_REACH)).some((words) => WARNING.test(words) || NEGATIVE_LEAD.test(words))
    ? "mentions"
    : "does";
}

function isNegated(lead: string): boolean {
  const last = [...lead.matchAll(NEGATION)].at(-1);
  if (!last || CONDITION.test(lead.slice(0, last.index))) return false;
  const scope = lead.slice(last.index + last[0].length);
  return !OUT_OF_SCOPE.test(scope) && (!/[,:]\s.|\w,\s$|\band\s$/s.test(scope) || SAME_LIST.test(scope));
}

function hasOpenQuote(lead: string): boolean {
  return /(?:^|[\s([:])'(?!'')(?:[^']|\w'\w)*$/.test(lead);
}

/** For a match in a list or a code block: the line that introduces it, and its comments. */
function introductions(before: string): string[] {
  const fenced = before.split("'''");
  const isFenced = fenced.length > 1 && /^\w*\n/.test(fenced.at(-1) ?? "") && fenced.length % 2 === 0;
  const lines = (isFenced ? fenced.slice(0, -1).join("'''").trimEnd() : before).split(/[\r\n]/);
  const isItem = (line: string): boolean => /^(?:-|\d+\.)\s|^>|^'/.test(line);
  if (!isFenced && !isItem(lines.at(-1) ?? "")) return [];
  const comment = isFenced
    ? (fenced
        .at(-1)
        ?.split(/[\r\n]/)
        .at(-2) ?? "")
    : "";
  const introduction = isFenced ? lines.at(-1) : lines.findLast((line) => !isItem(line));
  return [introduction ?? "", comment];
}
