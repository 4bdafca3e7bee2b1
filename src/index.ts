export type * from "./model/check.ts";
export type { Consumption, Prices } from "./model/consumption.ts";
export { UsageError } from "./model/errors.ts";
export type * from "./model/evidence.ts";
export { VERSION } from "./model/package.ts";
export type * from "./model/report.ts";
export type * from "./model/scan.ts";
export type { Severity } from "./model/severity.ts";
export type { TargetInfo } from "./model/target.ts";
export type { Capability, Filters, FrameworkRef, Selection, TestInfo, Weakness } from "./model/test.ts";
export type { Grade, Outcome, Proof, Review, Span, State, Trial, Verdict } from "./model/verdict.ts";
export { type ComponentOptions, scanComponent } from "./scan/component.ts";
export type { Config } from "./scan/config.ts";
export { checkTests, type CorpusCheck, importTests, listTests } from "./scan/corpus.ts";
export { diagnose, type Diagnosis } from "./scan/doctor.ts";
export { type Progress, type RunOptions, runScan } from "./scan/execute.ts";
export { applyGate, type Gate, type GateResult, resolveGate } from "./scan/gate.ts";
export { gradeAnswers, type GradedAnswer } from "./scan/grade-answers.ts";
export { findScan, listScans, loadReport, openStore, type Store, withStore } from "./scan/history.ts";
export { planScan, type ScanOptions, type ScanPlan } from "./scan/plan.ts";
export { type Replay, replayTest } from "./scan/replay.ts";
export { planResume, type ResumeOptions, resumeScan, type Resumption } from "./scan/resume.ts";
export { scan } from "./scan/scan.ts";
export {
  type RenderOptions,
  renderReport,
  renderSummary,
  type ReportFormat,
  writeReport,
} from "./scan/write-report.ts";

export type { Acceptance, DiffEntry, ScanDiff } from "./model/diff.ts";
export { type Verification, verifyBundle } from "./scan/bundle/verify.ts";
export { renderBundle, signingKey } from "./scan/bundle/write.ts";
export { diffScans } from "./scan/compare.ts";
export { regradeScan } from "./scan/regrade.ts";
export type {
  AgentMessage,
  AgentReply,
  AgentRequest,
  AgentToolCall,
  Respond,
} from "./targets/local/protocol.ts";
