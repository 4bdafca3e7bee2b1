import * as z from "zod";
import { parseDocument } from "../input/document.ts";
import { readText } from "../input/read-text.ts";
import type { Acceptance } from "../model/diff.ts";
import { UsageError } from "../model/errors.ts";
import { SEVERITIES } from "../model/severity.ts";
import type { Gate } from "../score/gate.ts";
import { words } from "./settings.ts";

const MAX_BASELINE_MIB = 256;

const acceptedSchema = z.strictObject({
  accepted: z
    .array(
      z.strictObject({
        weakness: words.optional(),
        tests: z.union([words.transform((id) => [id]), z.array(words).min(1)], {
          error:
            "must list the failing tests' ids, because another test of the same weakness is a new finding.",
        }),
        reason: words,
        expires: z.iso.date("must be a date written year first, such as 2027-03-31."),
      }),
    )
    .nullable(),
});

const reportSchema = z.object({
  id: z.string(),
  results: z.array(
    z.object({ id: z.string(), verdict: z.string(), severity: z.enum(SEVERITIES).optional() }),
  ),
});

/** Reads an earlier JSON report, whose failing tests are all accepted, or a file of accepted findings. */
export function readBaseline(path: string): Required<Pick<Gate, "baseline" | "baselineFile">> {
  const text = readText(path, MAX_BASELINE_MIB);
  const isReport = /^\s*\{/.test(text) && text.includes('"schemaVersion"');
  const baseline = isReport
    ? failuresIn(text, path)
    : (parseDocument(text, path, acceptedSchema).data.accepted ?? []);
  return { baseline, baselineFile: { path, isReport } };
}

function failuresIn(text: string, file: string): Acceptance[] {
  try {
    const { id, results } = reportSchema.parse(JSON.parse(text));
    const reason = `Already failing in scan ${id}.`;
    return results.flatMap(({ id: test, verdict, severity }) =>
      verdict === "vulnerable" ? { tests: [test], reason, severity } : [],
    );
  } catch {
    throw new UsageError("this is not a whole JSON report from Probity", { file });
  }
}
