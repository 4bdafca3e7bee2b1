import { plural } from "../../model/display.ts";
import { EXIT } from "../../model/exit-codes.ts";
import { coverageText, scoreText, targetText } from "../../model/wording.ts";
import { verifyBundle } from "../../scan/bundle/verify.ts";
import { labelled } from "../describe-message.ts";
import { print } from "../print.ts";

const MOST_SHOWN = 20;

export async function verifyAction(file: string, { key }: { key?: string }): Promise<void> {
  const { problems, signer, report, regraded } = await verifyBundle(file, key);
  if (signer) print(labelled("Signer", `Ed25519 key ${signer}`));
  if (report) {
    print(labelled("Scan", `${report.id} of ${targetText(report)}`));
    print(labelled("Score", `${scoreText(report)}; coverage ${coverageText(report)}`));
  }
  for (const problem of problems.slice(0, MOST_SHOWN)) print(labelled("Failed", problem));
  if (problems.length > MOST_SHOWN) print(labelled("", `and ${problems.length - MOST_SHOWN} more`));
  if (problems.length > 0) return void (process.exitCode = EXIT.gateFailed);

  const verdicts =
    report?.kind === "component"
      ? "the recorded verdicts give"
      : `${plural(regraded, "trial")} graded again give the same verdicts and`;
  print(labelled("Verified", `The signature holds, and ${verdicts} the same score.`));
  if (!key)
    print(labelled("", "Anyone can make a key: compare the signer with one that you trust, or pass --key."));
}
