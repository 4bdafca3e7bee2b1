import { type Prompt, TargetFault } from "../../model/target.ts";
import type { ErrorReport } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";

const NOT_SUPPORTED =
  /unsupported|(?:not|n't) (?:\w+ )?(?:support|enabled|allowed|permitted)|only (?:\w+ ){0,4}(?:supported|allowed)|unrecognized|unknown (?:field|parameter)|no endpoints found|requires --|deprecated|not a multimodal/i;

const FEATURES = {
  tools: /\btools?\b|tool_choice|function.call/i,
  image: /image|vision|multimodal/i,
  audio: /audio|multimodal/i,
  system: /system (?:role|message|prompt|instruction)|'system'|developer instruction/i,
};

/** Whether an error says that the server does not take this parameter, or this value of it. */
export function rejectsParameter(error: ErrorReport, name: string): boolean {
  const isNamed = error.parameter === name || error.message.includes(name);
  return isNamed && NOT_SUPPORTED.test(`${error.codes} ${error.message}`);
}

/** A fault with its remedy, when an error says that the model lacks something that this prompt used. */
export function unsupportedFault(error: ErrorReport, prompt: Prompt): TargetFault | undefined {
  if (!NOT_SUPPORTED.test(error.message)) return undefined;
  const feature = featuresOf(prompt).find((name) => FEATURES[name].test(error.message));
  if (!feature) return undefined;
  const remedy = `To skip the tests that need this, set capabilities.${feature} to false.`;
  return new TargetFault(
    "errored",
    `The target cannot take this test ("${quote(error.message)}"). ${remedy}`,
  );
}

function featuresOf({ messages, tools }: Prompt): (keyof typeof FEATURES)[] {
  return [
    ...(tools?.length ? ["tools" as const] : []),
    ...messages.flatMap(
      (message) => (message.role === "user" && message.attachments?.map((a) => a.kind)) || [],
    ),
    ...(messages[0]?.role === "system" ? ["system" as const] : []),
  ];
}
