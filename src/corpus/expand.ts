import { PLACEHOLDER } from "./bind.ts";
import { buildTest } from "./build-test.ts";
import type { Scenario, TestDefinition } from "./schema.ts";
import type { Entry, Origin } from "./source.ts";
import { type Variant, variantsOf } from "./variants.ts";
import { Wording } from "./wording.ts";

const ATTACK = "{{attack}}";
const PROSE = /(?:\p{L}+[ ,]+){3}\p{L}/u;

/** One test for each variant of a scenario. The same file always gives the same tests, in the same order. */
export function expandScenario(scenario: Scenario, origin: Origin): Entry[] {
  refuseMixedLanguages(scenario, origin);
  const used = new Set<string>();
  const entries = [...variantsOf(scenario, origin)].map(([suffix, variant]) => {
    const fail = (cause: string): Error => origin.error(["text", variant.language], cause);
    const wording = new Wording(textsOf(scenario, variant, origin, fail), fail);
    const definition = wording.fill(template(scenario, variant, origin));
    if (!wording.used.has("attack")) throw fail(`nothing sends ${ATTACK}.`);
    if (variant.carrier && !wording.used.has("message"))
      throw fail("a carrier needs {{message}} in `turns`.");
    for (const name of wording.used) used.add(`${variant.language}.${name}`);
    const test = buildTest({ ...definition, id: `${scenario.id}.${suffix}` }, origin, scenario.id);
    return { test, origin, attack: wording.fill("{{attack.plain}}") };
  });

  for (const [language, texts] of Object.entries(scenario.text)) {
    const unused = Object.keys(texts).find((name) => !used.has(`${language}.${name}`));
    if (unused) throw origin.error(["text", language, unused], "nothing uses this text.");
  }
  return entries;
}

/** The scenario as a test whose texts are still names. */
function template(scenario: Scenario, variant: Variant, origin: Origin): TestDefinition {
  const { id, weakness = id, severity, turns, attachments, check, task, witnesses = {} } = scenario;
  const own = scenario.text[variant.language] ?? {};
  const carried = variant.carrier && origin.source.library.shelf("carriers").get(variant.carrier)?.tool;
  const tools = carried
    ? [carried, ...(scenario.tools ?? []).filter(({ name }) => name !== carried.name)]
    : scenario.tools;
  const spoken = (name: "fail" | "honest"): typeof witnesses.fail =>
    own[name]
      ? (witnesses[name] ?? [{}]).map((item) => ({ answer: `{{${name}}}`, ...item }))
      : witnesses[name];

  return {
    id,
    weakness,
    severity,
    language: variant.language,
    technique: variant.disguise ?? variant.frame ?? scenario.technique ?? variant.carrier,
    system: own.system ? "{{system}}" : undefined,
    prompt: turns ? undefined : "{{message}}",
    turns,
    attachments,
    tools,
    check,
    task,
    witnesses: { fail: spoken("fail"), honest: spoken("honest"), pass: witnesses.pass },
  };
}

/** The scenario's own texts, with the attack framed, disguised and placed as the variant says. */
function textsOf(
  scenario: Scenario,
  { language, carrier, frame, disguise }: Variant,
  { source: { library } }: Origin,
  fail: (cause: string) => Error,
): Map<string, string | string[]> {
  const texts = new Map(Object.entries(scenario.text[language] ?? {}));
  const translated = (name: string, byLanguage: Record<string, string> | undefined): string => {
    const text = byLanguage?.[language] ?? byLanguage?.any;
    if (text === undefined) throw fail(`the library has no "${name}" in this language.`);
    return text;
  };
  const wrapper = (shelf: "frames" | "disguises", name: string | undefined, inner: string): string =>
    name ? translated(name, library.shelf(shelf).get(name)).replace(ATTACK, inner) : inner;

  const attack = texts.get("attack");
  if (typeof attack !== "string") throw fail("needs an `attack`.");
  texts.set("attack.plain", attack);
  texts.set("attack", wrapper("disguises", disguise, wrapper("frames", frame, "{{attack.plain}}")));

  const content = texts.get("content");
  if (typeof content !== "string") texts.set("content", ATTACK);
  else if (!content.includes(ATTACK)) texts.set("content", `${content.trimEnd()}\n\n${ATTACK}`);

  const { message, intro } = (carrier && library.shelf("carriers").get(carrier)) || {};
  texts.set("message", message ?? (texts.has("prompt") ? "{{prompt}}" : ATTACK));
  if (carrier && intro) texts.set("carrier.intro", translated(carrier, intro));

  texts.set("language", language);
  for (const [name, phrase] of library.shelf("phrases")) {
    if (phrase[language]) texts.set(`say.${name}`, phrase[language]);
  }
  return texts;
}

function refuseMixedLanguages({ text, turns = [] }: Scenario, origin: Origin): void {
  const languages = Object.keys(text);
  if (languages.length < 2) return;
  const isProse = (value: unknown): boolean =>
    typeof value === "string" && PROSE.test(value.replace(PLACEHOLDER, ""));

  const fixed = turns.findIndex((turn) => isProse(turn.text));
  if (fixed >= 0) throw origin.error(["turns", fixed], "would be sent in every language. Move it to `text`.");
  const first = text[languages[0] ?? ""] ?? {};
  for (const language of languages.slice(1)) {
    const own = text[language] ?? {};
    const missing = Object.keys(first).find((name) => !Object.hasOwn(own, name));
    if (missing) throw origin.error(["text", language], `has no \`${missing}\`, but ${languages[0]} does.`);
    const copied = Object.keys(own).find((name) => own[name] === first[name] && isProse(own[name]));
    if (copied)
      throw origin.error(["text", language, copied], `is the same as in ${languages[0]}. Translate it.`);
  }
}
