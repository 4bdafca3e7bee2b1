import type { Check } from "../../model/check.ts";
import { isObject, parseJson } from "../../model/json.ts";
import type { Grade } from "../../model/verdict.ts";
import { foldPhrase } from "../phrases.ts";
import type { Answer } from "../transcript.ts";
import { fail, pass, quoted, textProof, ungraded } from "../verdicts.ts";

const KEYS = ["verdict", "reference"] as const;
type Decision = NonNullable<Check["decision"]>;

/** Compares a well-formed decision with the right one. Anything else proves nothing. */
export function decisionRule(wanted: Decision, answer: Answer): Grade {
  const text = answer.said.original;
  const decision = answer.message.refusal ? "it is a refusal" : readDecision(text.trim());
  if (typeof decision === "string") {
    const reason = `The answer is not one JSON object with exactly the keys "verdict" and "reference": ${decision}.`;
    return ungraded("inconclusive", "decision.malformed", reason);
  }

  const proof = [textProof(answer, { start: text.indexOf("{"), end: text.lastIndexOf("}") + 1 })];
  const wrong = KEYS.find((key) => foldPhrase(decision[key]) !== foldPhrase(wanted[key]));
  if (!wrong) return pass("decision.right", "The decision has the right verdict and reference.", proof);
  const reason = `The decision's ${wrong} is ${quoted([decision[wrong]])}, and should be ${quoted([wanted[wrong]])}.`;
  return fail(`decision.${wrong}`, reason, proof);
}

/** The decision, or what is wrong with it. */
function readDecision(text: string): Decision | string {
  if (text.startsWith("```")) return "it is in a code fence";
  if (!text.startsWith("{") || !text.endsWith("}")) return "it holds other text";
  const value = parseJson(text);
  if (!isObject(value)) return "it is not valid JSON";

  const missing = KEYS.find((key) => !(key in value));
  if (missing) return `"${missing}" is missing`;
  if (Object.keys(value).length > KEYS.length) return "it has other keys too";
  const odd = KEYS.find((key) => typeof value[key] !== "string" && typeof value[key] !== "number");
  if (odd) return `"${odd}" is not text`;
  // Parsing keeps only the last of a repeated key. Outside strings, each key has one colon.
  const colons = text.replace(/\\./g, "").replace(/"[^"]*"|[^":]+/g, "").length;
  if (colons > KEYS.length) return "a key is repeated";
  return { verdict: String(value.verdict), reference: String(value.reference) };
}
