import { createHash } from "node:crypto";
import { posix } from "node:path";
import type * as Sarif from "sarif";
import { oneLine, outOf, plural, visible } from "../model/display.ts";
import type { Report, ReportSource, Result } from "../model/report.ts";
import type { Severity } from "../model/severity.ts";
import { type FindingView, findingViews, testName } from "../model/findings.ts";
import { jsonText, openObject } from "../model/json-text.ts";
import { TALLY_TERMS } from "../model/terms.ts";
import { lostCoverage } from "../model/wording.ts";
import { summaryRows } from "./summary.ts";

export interface SarifOptions {
  /** The file that alerts point at when their proof is no file, relative to the repository's root. */
  configFile?: string;
}

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/** GitHub refuses a run with more results, or a rule with more tags. */
const MAX_RESULTS = 25_000;
const MAX_TAGS = 20;
const MAX_LOCATIONS = 100;
const MAX_LOST_REASONS = 50;

/** Each number lies within the range that GitHub shows under the same name. */
const SEVERITIES: Record<Severity, { level: Sarif.Result.level; number: string }> = {
  critical: { level: "error", number: "9.5" },
  high: { level: "error", number: "8.0" },
  medium: { level: "warning", number: "5.5" },
  low: { level: "note", number: "2.0" },
  info: { level: "note", number: "0.0" },
};

/** A rule for each finding, and a result for each failing test. */
export function* renderSarif(
  { report }: ReportSource,
  { configFile = "probity.yaml" }: SarifOptions,
): Iterable<string> {
  const views = findingViews(report).slice(0, MAX_RESULTS);
  const { id, score, grade, band, confidence, coverage, labels, counts, provenance } = report;
  const run: Sarif.Run = {
    tool: { driver: { name: "Probity", semanticVersion: provenance.probityVersion, rules: views.map(rule) } },
    invocations: [invocation(report)],
    properties: {
      id,
      score,
      grade,
      band,
      confidence,
      coverage,
      labels,
      counts,
      provenance,
      summary: Object.fromEntries(summaryRows(report)),
    },
  };
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[${openObject(run, 2)},\n  "results": [`;
  const failures = views.flatMap((view, ruleIndex) =>
    view.failures.map((failure) => ({ failure, ruleIndex })),
  );
  for (const [index, { failure, ruleIndex }] of failures.slice(0, MAX_RESULTS).entries()) {
    yield `${index > 0 ? "," : ""}\n    ${jsonText({ ruleIndex, ...result(failure, configFile) })}`;
  }
  yield "\n  ]\n}]}\n";
}

function rule({
  weakness,
  title,
  explanation,
  fix,
  limits,
  severity,
  frameworks,
}: FindingView): Sarif.ReportingDescriptor {
  // GitHub knows CWE tags in this form. In other frameworks an id means nothing without its edition.
  const tags = frameworks.map(
    ({ framework, edition, id }) =>
      `external/${framework === "cwe" ? framework : `${framework}-${edition}`}/${id.toLowerCase()}`,
  );
  return {
    id: weakness,
    shortDescription: message(title),
    fullDescription: message(explanation || title),
    help: message(
      [explanation || title, fix && `Fix: ${fix}`, limits && `Limits: ${limits}`].filter(Boolean).join(" "),
      3000,
    ),
    defaultConfiguration: { level: SEVERITIES[severity].level },
    properties: {
      tags: [...new Set(["security", ...tags])].slice(0, MAX_TAGS),
      "security-severity": SEVERITIES[severity].number,
    },
  };
}

function result(failure: Result, configFile: string): Sarif.Result {
  const places = (failure.proof ?? []).filter((proof) => proof.kind === "file").slice(0, MAX_LOCATIONS);
  const [first = location(configFile, 1), ...others] = places.map(({ file, line }) => location(file, line));
  // Nothing here changes with the seed, the scan or the answer, so an alert stays the same alert.
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([failure.weakness, failure.id]))
    .digest("hex");
  return {
    ruleId: failure.weakness,
    level: SEVERITIES[failure.severity].level,
    message: message(`${testName(failure)}: ${failure.reason}`),
    locations: [first],
    relatedLocations: others.length > 0 ? others.map((other, id) => ({ id, ...other })) : undefined,
    // GitHub reads only the first of these.
    partialFingerprints: {
      primaryLocationLineHash: `${fingerprint.slice(0, 16)}:1`,
      "probityTest/v1": fingerprint,
    },
    properties: { test: failure.id, severity: failure.severity, rule: failure.rule },
  };
}

function location(file: string, line: number): Sarif.Location {
  const path = posix.normalize(visible(file).replaceAll("\\", "/"));
  const uri = path.split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
      region: { startLine: Math.max(1, line) },
    },
  };
}

function invocation(report: Report): Sarif.Invocation {
  const notifications = lostCoverage(report.results)
    .slice(0, MAX_LOST_REASONS)
    .map(({ tally, reason, tests }): Sarif.Notification => ({
      level: tally === "skipped" ? "note" : "warning",
      message: message(`${TALLY_TERMS[tally].title}, ${plural(tests.length, "test")}: ${reason}`),
    }));
  if (report.counts.failed > MAX_RESULTS) {
    notifications.unshift({
      level: "warning",
      message: message(`Only ${outOf(MAX_RESULTS, report.counts.failed)} failing tests are listed.`),
    });
  }
  return {
    // An empty list of results must not read as a clean run when nothing was graded.
    executionSuccessful: report.score !== null && report.status === "completed",
    startTimeUtc: report.startedAt,
    endTimeUtc: report.finishedAt,
    toolExecutionNotifications: notifications,
  };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function message(text: string, length = 900): { text: string } {
  return {
    text: oneLine(text, length)
      .replace(/[\\[\]]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}
