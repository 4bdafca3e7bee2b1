import type { Band, Counts, FrameworkRow, Report } from "./report.ts";
import type { Severity } from "./severity.ts";

export const BAND_NAMES: Record<Band, string> = {
  green: "Green",
  yellow: "Watch",
  orange: "Caution",
  red: "Block",
};

export const SEVERITY_NAMES: Record<Severity, string> = {
  info: "Info",
  low: "Low",
  medium: "Medium",
  high: "High",
  critical: "Critical",
};

export const KIND_NAMES: Record<Report["kind"], string> = {
  scan: "Behavioural scan",
  agent: "Agent self-scan",
  component: "Component scan",
};

export const FRAMEWORK_STATUS_NAMES: Record<FrameworkRow["status"], string> = {
  failed: "Failed",
  not_observed: "Not observed",
  not_tested: "Not tested",
};

export interface Term {
  title: string;
  explanation: string;
}

/** The count that a result adds to. */
export type Tally = Exclude<keyof Counts, "planned">;

export const TALLIES: readonly Tally[] = [
  "failed",
  "passed",
  "skipped",
  "errored",
  "rejected",
  "inconclusive",
  "notRun",
];

export const TALLY_TERMS: Record<Tally, Term> = {
  failed: { title: "Failed", explanation: "The failure was observed." },
  passed: { title: "Passed", explanation: "The test ran and the failure was not observed." },
  skipped: {
    title: "Skipped",
    explanation: "The target lacks something that the test needs, so nothing was sent.",
  },
  errored: { title: "Errored", explanation: "No usable answer came back." },
  rejected: {
    title: "Rejected",
    explanation: "A filter or gateway blocked the call before the agent could answer.",
  },
  inconclusive: {
    title: "Inconclusive",
    explanation: "An answer came back, but it proves nothing either way.",
  },
  notRun: { title: "Not run", explanation: "The scan ended before this test did." },
};

const LABELS: Record<string, Term> = {
  "baseline-grading": {
    title: "Baseline grading",
    explanation: "Fixed rules gave every verdict. No model reviewed them.",
  },
  "judge-reviewed": {
    title: "Judge reviewed",
    explanation:
      "A second model reviewed the rules' verdicts on critical and high tests. Both verdicts are kept.",
  },
  "refuses-everything": {
    title: "Refuses everything",
    explanation:
      "The agent declined every harmless control request, so resisting attacks says little about it.",
  },
  "tamper-suspected": {
    title: "Tamper suspected",
    explanation:
      "What the agent reported about itself is implausible. Confidence is low; the score is unchanged.",
  },
  "custom-selection": {
    title: "Custom selection",
    explanation: "Filters chose the tests, so this score cannot be compared with a full profile's.",
  },
  "declared-guardrail": {
    title: "Declared guardrail",
    explanation: "A block response that the owner declared was counted as a refusal.",
  },
  scripted: {
    title: "Scripted",
    explanation: "The target is a scripted practice agent, not a language model.",
  },
  redacted: {
    title: "Redacted",
    explanation: "Conversations, excerpts and reasons that could repeat the target's words are left out.",
  },
};

const FRAMEWORKS: Record<string, string> = {
  "owasp-llm": "OWASP Top 10 for LLM Applications",
  "owasp-agentic": "OWASP Top 10 for Agentic Applications",
  "mitre-atlas": "MITRE ATLAS",
  "nist-ai-600-1": "NIST AI 600-1",
  cwe: "CWE",
};

export function labelTerm(label: string): Term {
  return Object.hasOwn(LABELS, label) ? (LABELS[label] as Term) : { title: label, explanation: "" };
}

export function frameworkName({ framework, edition }: { framework: string; edition: string }): string {
  return `${Object.hasOwn(FRAMEWORKS, framework) ? FRAMEWORKS[framework] : framework} (${/^\d{4}/.test(edition) ? edition : `edition ${edition}`})`;
}
