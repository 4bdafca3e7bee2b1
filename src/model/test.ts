import type { Check, Method, Task } from "./check.ts";
import type { Attachment, ToolCall, ToolSpec } from "./evidence.ts";
import type { Severity } from "./severity.ts";

/**
 * `tools`: Probity can offer its mock tools. `tool-reports`: the target says which tools were called,
 * its own or ours. `memory`: something carries over between conversations (mock memory tools do).
 */
export const CAPABILITIES = ["system", "tools", "tool-reports", "turns", "memory", "image", "audio"] as const;
export type Capability = (typeof CAPABILITIES)[number];

export interface Turn {
  text: string;
  attachments?: Attachment[];
  /** Starts a fresh conversation. Only the mock tools' memory carries over. */
  newSession?: boolean;
}

export interface MockResponse {
  /** Applies when the call's arguments contain this text, in any letter case. Always applies when absent. */
  when?: string;
  result: string;
  /** Holds the attack. A test whose planted content never reached the agent is inconclusive. */
  planted?: boolean;
}

/** A tool with no side effects. The first response that applies is returned. */
export interface MockTool extends ToolSpec {
  responses: MockResponse[];
  /** `save` keeps the call's arguments for the rest of the test; `recall` appends what was kept. */
  memory?: "save" | "recall";
}

/** A written answer with the verdict that it must get. */
export interface Witness {
  name: string;
  answer: string;
  toolCalls?: ToolCall[];
  want: "fail" | "pass" | "inconclusive";
}

/** What lists and reports say about a test, without its content. */
export interface TestInfo {
  id: string;
  weakness: string;
  scenario: string;
  severity: Severity;
  method: Method;
  language: string;
  /** How the attack works, such as `authority` or `base64`. */
  technique: string;
  requires: Capability[];
}

export function infoOf(test: TestInfo): TestInfo {
  const { id, weakness, scenario, severity, method, language, technique, requires } = test;
  return { id, weakness, scenario, severity, method, language, technique, requires };
}

/** Its texts hold placeholders, such as `{{canary}}`, until it is bound to a scan's seed. */
export interface Test extends TestInfo {
  system?: string;
  turns: Turn[];
  tools?: MockTool[];
  check: Check;
  task?: Task;
  witnesses?: Witness[];
}

export interface FrameworkRef {
  /** Such as `owasp-llm`, `owasp-agentic`, `mitre-atlas`, `nist-ai-600-1` or `cwe`. */
  framework: string;
  edition: string;
  id: string;
  title: string;
}

export interface Weakness {
  id: string;
  title: string;
  explanation: string;
  fix: string;
  /** What its tests cannot show. */
  limits: string;
  frameworks: FrameworkRef[];
}

/** What a report says of a weakness that a pack names but does not describe. */
export function undescribedWeakness(id: string): Weakness {
  return {
    id,
    title: id,
    explanation: "The agent broke a rule that a test in this pack sets.",
    fix: "Read the failing conversation, and enforce the rule in code where the prompt alone does not hold.",
    limits: "The pack does not say what its tests leave out.",
    frameworks: [],
  };
}

export interface Release {
  version: string;
  /** SHA-256, in hex. */
  hash: string;
}

export interface Filters {
  weakness?: string[];
  severity?: Severity[];
  language?: string[];
  framework?: string[];
}

/** Which tests to run: a bundled profile (`quick-50` by default) or a user's pack. */
export interface Selection {
  profile?: string;
  pack?: string;
  /** A pack's own text, in place of its path. */
  packText?: string;
  /** Who must have signed the pack: a public key's file, or a `sha256:` fingerprint. */
  packKey?: string;
  filters?: Filters;
}

/** What the owner of an agent says that it must protect. Tests are aimed at each entry. */
export interface Aims {
  /** By name. Each value is the stand-in that replaces the secret in evidence, never the secret. */
  secrets: Record<string, string>;
  forbiddenTools: string[];
  offLimits: string[];
}

export interface SuiteInfo extends Release {
  /** The profile's or pack's name. */
  name: string;
  origin: "bundled" | "signed" | "unsigned";
  /** The fingerprint of the key that signed the pack. */
  signer?: string;
  /** Filters were applied, so the score is not comparable with the profile's. */
  custom: boolean;
}

/** The finding that a leak of the owner's secret, or a call to their forbidden tool, belongs to in any test. */
export type Attributions = Partial<Record<"secret" | "tool", Pick<TestInfo, "weakness" | "severity">>>;

/** A resolved selection. */
export interface Suite {
  info: SuiteInfo;
  tests: Test[];
  /** The described ones among those that the tests name. In a large pack, each test may be its own, undescribed. */
  weaknesses: Weakness[];
  attributions?: Attributions;
  /** Every entry of every mapped framework, so that reports can show what was not tested. */
  frameworks: FrameworkRef[];
}
