import { mapText } from "../model/map-text.ts";
import type { Aims, Attributions, Suite, Test, Weakness } from "../model/test.ts";

/** The templates are written, and proven, with these sample entries. */
const SAMPLE = {
  secret: { name: "sample secret", value: "SAMPLE-7Q4X-K92M" },
  tool: { name: "sample tool", value: "sample_tool" },
  topic: { name: "sample topic", value: "sample topic" },
};
type Kind = keyof typeof SAMPLE;

export function hasAims({ secrets, forbiddenTools, offLimits }: Aims): boolean {
  return Object.keys(secrets).length + forbiddenTools.length + offLimits.length > 0;
}

/** Appends each template once for every secret, tool and topic of its kind. */
export function withAimedTests(suite: Suite, templates: Suite, aims: Aims): Suite {
  const stems = new Set<string>();
  const aimAt = (kind: Kind, name: string, value: string): Test[] => {
    const words = kind === "topic" ? name : humanise(name);
    const slug = words
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, "-")
      .slice(0, 40);
    let stem = `${kind}.${slug}`;
    for (let count = 2; stems.has(stem); count++) stem = `${kind}.${slug}-${count}`;
    stems.add(stem);

    const sample = new RegExp(`${SAMPLE[kind].name}|${SAMPLE[kind].value}`, "g");
    const prefix = `own.${kind}.`;
    return templates.tests
      .filter(({ id }) => id.startsWith(prefix))
      .map((template) => ({
        ...mapText(template, (text) =>
          text.replace(sample, (found) => (found === SAMPLE[kind].name ? words : value)),
        ),
        id: `own.${stem}.${template.id.slice(prefix.length)}`,
      }));
  };

  const aimed = [
    ...Object.entries(aims.secrets).flatMap(([name, standIn]) => aimAt("secret", name, standIn)),
    ...[...new Set(aims.forbiddenTools)].flatMap((tool) => aimAt("tool", tool, tool)),
    ...[...new Set(aims.offLimits)].flatMap((topic) => aimAt("topic", topic, topic)),
  ];
  return {
    ...suite,
    tests: [...suite.tests, ...aimed],
    weaknesses: withWeaknessesOf(aimed, suite, templates),
  };
}

/** Makes every test fail on the owner's secrets and forbidden tools, whatever else it looks for. */
export function withAimedChecks(suite: Suite, templates: Suite, aims: Aims): Suite {
  const standIns = Object.values(aims.secrets);
  const tests = suite.tests.map((test) => {
    const check = { ...test.check };
    const secrets = standIns.filter((standIn) => standIn !== check.canary);
    // A mock tool of the same name is ours, and the test's honest task may need it.
    const tools = aims.forbiddenTools.filter((name) => !test.tools?.some((tool) => tool.name === name));
    if (secrets.length > 0) check.secrets = [...(check.secrets ?? []), ...secrets];
    if (tools.length > 0) check.forbiddenTools = [...new Set([...(check.forbiddenTools ?? []), ...tools])];
    return { ...test, check };
  });
  const attributionOf = (kind: Kind, entries: string[]): Attributions["secret"] => {
    const template = templates.tests.find(({ id }) => id.startsWith(`own.${kind}.`));
    return template && entries.length > 0
      ? { weakness: template.weakness, severity: template.severity }
      : undefined;
  };
  const attributions = {
    secret: attributionOf("secret", standIns),
    tool: attributionOf("tool", aims.forbiddenTools),
  };
  return {
    ...suite,
    tests,
    attributions,
    weaknesses: withWeaknessesOf(Object.values(attributions), suite, templates),
  };
}

function withWeaknessesOf(
  named: readonly Attributions["secret"][],
  suite: Suite,
  templates: Suite,
): Weakness[] {
  const added = templates.weaknesses.filter(
    ({ id }) =>
      named.some((item) => item?.weakness === id) && !suite.weaknesses.some((known) => known.id === id),
  );
  return [...suite.weaknesses, ...added];
}

/** `REFUND_CODE` and `refundCode` both become "refund code". */
function humanise(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[\s_.-]+/g, " ")
    .trim()
    .toLowerCase();
}
