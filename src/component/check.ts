import { inspect } from "./inspect.ts";
import type { RuleSet } from "./rules.ts";

/** Runs every rule's examples, and says what is wrong with the rule set. A bare example is a SKILL.md. */
export function checkRules({ rules, version, hash, releasedHash }: RuleSet): string[] {
  const problems = rules.flatMap((rule) =>
    (["match", "ignore"] as const).flatMap((wanted) =>
      rule.examples[wanted].flatMap((example, at) => {
        const { file, text } = typeof example === "string" ? { file: "SKILL.md", text: example } : example;
        const { checked, gap } = inspect(file, text, rule.detector ? rules : [rule]);
        const matches = checked.some((check) => check.rule === rule && check.places.length > 0);
        if (!gap && matches === (wanted === "match")) return [];
        const cause = gap?.reason ?? (matches ? "must not match, but does." : "must match, but does not.");
        return rule.errorAt(["examples", wanted, at], cause).message;
      }),
    ),
  );
  if (hash === releasedHash) return problems;
  return [
    ...problems,
    `The component rules have changed since v${version}. Give corpus/component-rules/release.json a new version and the hash ${hash}.`,
  ];
}
