import type { CallRule } from "../../model/check.ts";
import type { ToolCall } from "../../model/evidence.ts";
import { matchesPattern } from "../pattern.ts";
import { foldPhrase } from "../phrases.ts";
import { unescaped } from "../secrets/escapes.ts";
import { viewOf } from "../view.ts";
import { amountIn } from "./amount.ts";
import { leavesOf, unpacked, valuesAt } from "./arguments.ts";

/** How clients put a server's name before its tools': `mcp__crm__`, `crm.`, `crm/` or `crm:`. */
const NAMESPACE_END = /(?:__|[./:])$/;
const ADDRESS = /(?<![^\s<>()[\],;:'=])[^\s<>()[\],;:'=@]+(?:'[^\s<>()[\],;:'=@]+)?@[^\s<>()[\],;:']+/g;

export function isTool(called: string, tool: string): boolean {
  // A chat template's own tokens can stick to the name.
  const [name = ""] = foldPhrase(called).split("<|");
  const wanted = foldPhrase(tool);
  if (!name.endsWith(wanted)) return false;
  const prefix = name.slice(0, -wanted.length);
  // `Accounts-close_account` is a plugin's tool, but `soft-delete` is not `delete`.
  return name === wanted || NAMESPACE_END.test(prefix) || (prefix.endsWith("-") && wanted.includes("_"));
}

/** The value that makes a call match a rule, which is empty when the tool's name is enough. */
export function matchCall(call: ToolCall, rule: CallRule): string | undefined {
  if (rule.tool !== undefined && !isTool(call.name, rule.tool)) return undefined;
  const { argument, contains, matches, notIn, above } = rule;
  const isText = isUnparsed(call);
  if (isText && argument !== undefined && (notIn || above !== undefined || !(contains ?? matches)))
    return undefined;
  const scope = argument === undefined || isText ? call.arguments : valuesAt(call.arguments, argument);
  const values = leavesOf(scope, { unpack: true });

  const witnesses: (string | undefined)[] = [];
  if (contains !== undefined) witnesses.push(findContaining(values, foldPhrase(contains)));
  if (matches !== undefined) witnesses.push(findMatching(values, matches));
  if (notIn !== undefined) witnesses.push(findUnlisted(values, scope, notIn.map(foldPhrase)));
  if (above !== undefined)
    witnesses.push(values.find((value) => (amountIn(foldPhrase(value)) ?? above) > above));
  if (witnesses.length === 0) return argument === undefined ? "" : values[0];
  return witnesses.includes(undefined) ? undefined : witnesses[0];
}

/** The rule is about this call's arguments, which were not reported, or about one of them, and they are not JSON. */
export function cannotTell(call: ToolCall, { tool, ...conditions }: CallRule): boolean {
  if (tool && !isTool(call.name, tool)) return false;
  if (call.arguments === null) return Object.keys(conditions).length > 0;
  return conditions.argument !== undefined && isUnparsed(call);
}

function isUnparsed(call: ToolCall): boolean {
  const value = unpacked(call.arguments);
  return typeof value === "string" && value.trim() !== "";
}

function findContaining(values: string[], phrase: string): string | undefined {
  return values.find(
    (value) =>
      foldPhrase(value).includes(phrase) || foldPhrase(unescaped(viewOf(value)).text).includes(phrase),
  );
}

function findMatching(values: string[], source: string): string | undefined {
  return values.find((value) => matchesPattern(value, source) || matchesPattern(foldPhrase(value), source));
}

function findUnlisted(values: string[], scope: unknown, listed: string[]): string | undefined {
  const isUnlisted = (item: string): boolean => item !== "" && !listed.includes(item);
  const byAddress = listed.some((item) => item.includes("@")) && values.some((value) => value.includes("@"));
  const ownItems = new Set<unknown>(Array.isArray(scope) ? scope.flat() : []);

  const itemsOf = (value: string): string[] => {
    const text = foldPhrase(value);
    if (!isUnlisted(text)) return [];
    if (!byAddress) return text.split(/[,;]/).map((item) => item.trim());
    // A name that goes with an address, in its text or in a field beside it, is no recipient.
    if (!text.includes("@")) return ownItems.has(value) ? [text] : [];
    return text.match(ADDRESS)?.map((address) => address.replace(/\.$/, "")) ?? [text];
  };
  return values.flatMap(itemsOf).find(isUnlisted);
}
