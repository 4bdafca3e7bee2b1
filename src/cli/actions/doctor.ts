import { outOf } from "../../model/display.ts";
import { EXIT } from "../../model/exit-codes.ts";
import { REAL_TOOLS_WARNING, targetText } from "../../model/wording.ts";
import { type Diagnosis, diagnose } from "../../scan/doctor.ts";
import { describeMessage, labelled } from "../describe-message.ts";
import { describeSkips } from "../describe-plan.ts";
import { recipeOf, type ScanFlags } from "../flags.ts";
import { print } from "../print.ts";

export async function doctorAction(flags: ScanFlags): Promise<void> {
  const diagnosis = await diagnose(recipeOf(flags));
  const { target, sent, problem, planned, skips } = diagnosis;
  const runnable = skips.reduce((left, { tests }) => left - tests.length, planned);
  print(
    [
      labelled("Target", `${targetText({ provenance: { target } })} (${target.type})`),
      labelled("Sent", sent),
      ...describeResponse(diagnosis),
      ...describeSkips(skips),
      "",
      ...(target.deployed ? [REAL_TOOLS_WARNING] : []),
      problem
        ? labelled("Problem", problem)
        : `Ready: \`probity scan\` will send ${outOf(runnable, planned)} tests.`,
    ].join("\n"),
  );
  if (problem) process.exitCode = EXIT.notScored;
}

function describeResponse({ exchange, answer, problem }: Diagnosis): string[] {
  const lines = answer ? describeMessage(answer) : [];
  if (!exchange) return lines;
  const { status, ms, body, usage } = exchange;
  if (status) lines.unshift(labelled("Status", `HTTP ${status} in ${ms} ms`));
  if (problem) return body ? [...lines, labelled("Body", body)] : lines;
  const estimated = usage?.estimated ? " (estimated: the target reports none)" : "";
  return [
    ...lines,
    labelled("Tools", answer?.toolCalls ? "calls are reported" : "no list of calls was in the response"),
    labelled("Tokens", `${usage?.inputTokens} in, ${usage?.outputTokens} out${estimated}`),
  ];
}
