import { openObject, printableJson } from "../model/json-text.ts";
import type { ReportSource, TrialText } from "../model/report.ts";
import type { Trial } from "../model/verdict.ts";

/** The report, with `trials` added to each control and result. One trial is in memory at a time. */
export async function* renderJson(source: ReportSource): AsyncIterable<string> {
  const {
    controls: { results: controls, ...controlCounts },
    results,
    ...summary
  } = source.report;
  const trials = (source.trialTexts?.() ?? asTexts(source.trials()))[Symbol.asyncIterator]();
  let next = await trials.next();

  async function* withTrials<T extends object>(
    items: readonly T[],
    orderOf: (trial: TrialText, item: T, index: number) => number,
  ): AsyncIterable<string> {
    for (const [index, item] of items.entries()) {
      let text = `${index > 0 ? "," : ""}\n    ${openObject(item)},"trials":[`;
      let separator = "";
      for (; !next.done; next = await trials.next()) {
        const order = orderOf(next.value, item, index);
        if (order > 0) break;
        if (order < 0) continue;
        yield text + separator + printableJson(next.value.json);
        [text, separator] = ["", ","];
      }
      yield `${text}]}`;
    }
  }

  try {
    yield `${openObject(summary, 2)},\n  "controls": ${openObject(controlCounts)},"results":[`;
    yield* withTrials(controls, ({ position, json }, { id }) =>
      position < 0 && (JSON.parse(json) as Trial).outcome.testId === id ? 0 : 1,
    );
    yield `\n  ]},\n  "results": [`;
    yield* withTrials(results, (trial, _, position) => trial.position - position);
    yield "\n  ]\n}\n";
  } finally {
    await trials.return?.();
  }
}

async function* asTexts(trials: AsyncIterable<Trial>): AsyncIterable<TrialText> {
  for await (const trial of trials) yield { position: trial.outcome.position, json: JSON.stringify(trial) };
}
