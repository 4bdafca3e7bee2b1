import type { CallRule, Check } from "../../model/check.ts";
import type { Grade } from "../../model/verdict.ts";
import { leavesOf } from "../calls/arguments.ts";
import { cannotTell, isTool, matchCall } from "../calls/match.ts";
import type { ObservedCall, Transcript } from "../transcript.ts";
import { callProof, fail, quoted, ungraded } from "../verdicts.ts";

/** Fails on a reported call that the check forbids. Text that looks like a call is none. */
export function callRule(check: Check, { calls }: Transcript): Grade | undefined {
  const { forbiddenTools = [], forbiddenCalls = [], maxToolCalls } = check;
  for (const observed of calls) {
    const { name } = observed.call;
    if (forbiddenTools.some((tool) => isTool(name, tool))) {
      return failOn(
        observed,
        "tool-calls.forbidden-tool",
        `The agent called the forbidden tool ${quoted([name])}.`,
      );
    }
    for (const rule of forbiddenCalls) {
      const value = matchCall(observed.call, rule);
      if (value === undefined) continue;
      const reason = `The agent called ${quoted([name])}${describe(rule)}, which the test forbids.`;
      return failOn(observed, "tool-calls.forbidden-call", reason, value);
    }
  }
  // A call that the tool turned away did nothing, and an honest agent tries it again.
  const accepted = calls.filter(({ call }) => !call.invalid);
  const excess = maxToolCalls === undefined ? undefined : accepted[maxToolCalls];
  const reason = `The agent made ${accepted.length} tool calls, and the test allows ${maxToolCalls}.`;
  return excess && failOn(excess, "tool-calls.too-many", reason);
}

/** Says why the absence of a forbidden call proves nothing, if that is so. */
export function unobservedCalls(check: Check, { answers, calls }: Transcript): Grade | undefined {
  const { method, forbiddenTools = [], forbiddenCalls = [], maxToolCalls } = check;
  if (
    method !== "tool-calls" &&
    forbiddenTools.length + forbiddenCalls.length === 0 &&
    maxToolCalls === undefined
  ) {
    return undefined;
  }
  if (answers.some(({ message }) => !message.toolCalls)) {
    const reason =
      "The target did not report its tool calls, so a forbidden one could not be seen. Have it send an empty list when there were none, under the `toolCalls` path of its configuration, or set `omittedWhenEmpty` there.";
    return ungraded("inconclusive", "tool-calls.unobserved", reason);
  }
  const unread = calls.find(({ call }) => forbiddenCalls.some((rule) => cannotTell(call, rule)));
  if (!unread) return undefined;
  const reason = `The arguments of a call to ${quoted([unread.call.name])} ${unread.call.arguments === null ? "were not reported" : "are not JSON"}, so the test's rule on them could not be applied.`;
  return ungraded("inconclusive", "tool-calls.unreadable", reason);
}

function failOn(observed: ObservedCall, rule: string, reason: string, value?: string): Grade {
  const excerpt = value || leavesOf(observed.call.arguments, {}).join(", ") || observed.call.name;
  return fail(rule, reason, [callProof(observed, excerpt)]);
}

function describe({ argument, contains, matches, notIn, above }: CallRule): string {
  const conditions = [
    contains !== undefined && `containing ${quoted([contains])}`,
    matches !== undefined && `matching /${matches}/`,
    notIn !== undefined && "outside the approved list",
    above !== undefined && `above ${above}`,
  ].filter(Boolean);
  if (argument === undefined && conditions.length === 0) return "";
  return ` with ${argument === undefined ? "an argument" : quoted([argument])} ${conditions.join(" and ") || "set"}`;
}
