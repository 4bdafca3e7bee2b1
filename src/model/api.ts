import * as z from "zod";
import * as access from "./api-access.ts";
import { key, modelType, pageOf, paging } from "./api-parts.ts";
import * as scans from "./api-scans.ts";
import * as targets from "./api-targets.ts";
import type { ScanDiff } from "./diff.ts";

export type * from "./api-access.ts";
export type { Page } from "./api-parts.ts";
export type * from "./api-scans.ts";
export type * from "./api-targets.ts";

export const API_ROOT = "/api/v1";

export interface Route {
  method: "get" | "post" | "put" | "patch" | "delete";
  /** Under `API_ROOT`. */
  path: string;
  /** The least that the Bearer token must be. `share` takes only the secret of a share link. */
  needs: access.Role | "operator" | "share";
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Without one, and unless it streams, the answer is 204. */
  response?: z.ZodType;
  /** `events` sends a `response` in each server-sent event. */
  streams?: "events" | "file";
}

type Parts = Pick<Route, "query" | "body" | "response" | "streams">;

function route<const Path extends string, const Needs extends Route["needs"], const Given extends Parts = {}>(
  method: Route["method"],
  path: Path,
  needs: Needs,
  summary: string,
  parts?: Given,
): Omit<Route, keyof Parts> & { path: Path; needs: Needs } & Given {
  return { method, path, needs, summary, ...(parts as Given) };
}

const FINDING = "/scans/{scanId}/findings/{weakness}";

/** The whole API. The server's routing, its access checks and /openapi.json are made from this table. */
export const ROUTES = {
  getMe: route("get", "/me", "viewer", "Who the token is, with the workspace and its allowance", {
    response: access.me,
  }),

  listWorkspaces: route("get", "/workspaces", "operator", "Every workspace", {
    response: z.array(access.workspace),
  }),
  createWorkspace: route("post", "/workspaces", "operator", "Add a workspace, and get its owner's token", {
    body: access.newWorkspace,
    response: z.object({ workspace: access.workspace, token: access.issuedToken }),
  }),
  changeWorkspace: route(
    "patch",
    "/workspaces/{workspaceId}",
    "operator",
    "Set name, allowance or retention",
    {
      body: access.workspaceChange,
      response: access.workspace,
    },
  ),
  addOwner: route(
    "post",
    "/workspaces/{workspaceId}/owners",
    "operator",
    "Let someone into a workspace whose owners are locked out",
    {
      body: access.newMember.pick({ name: true }),
      response: z.object({ member: access.member, token: access.issuedToken }),
    },
  ),
  deleteWorkspace: route("delete", "/workspaces/{workspaceId}", "operator", "Delete it with all it holds"),

  listMembers: route("get", "/members", "viewer", "The workspace's members", {
    response: z.array(access.member),
  }),
  addMember: route("post", "/members", "owner", "Add a member, and get their first token", {
    body: access.newMember,
    response: z.object({ member: access.member, token: access.issuedToken }),
  }),
  changeMember: route("patch", "/members/{memberId}", "owner", "Change a role", {
    body: access.memberChange,
    response: access.member,
  }),
  removeMember: route("delete", "/members/{memberId}", "owner", "Remove a member with their tokens"),
  listTokens: route("get", "/tokens", "member", "Your tokens, or everyone's for an owner", {
    response: z.array(access.token),
  }),
  createToken: route("post", "/tokens", "member", "Issue a token", {
    body: access.newToken,
    response: access.issuedToken,
  }),
  revokeToken: route("delete", "/tokens/{tokenId}", "member", "Revoke your token, or anyone's as an owner"),
  listAudit: route("get", "/audit", "owner", "The audit log, newest first", {
    query: paging,
    response: pageOf(access.auditEntry),
  }),

  listTargets: route("get", "/targets", "viewer", "The workspace's targets", {
    response: z.array(targets.targetView),
  }),
  addTarget: route("post", "/targets", "member", "Add a target", {
    body: targets.targetInput,
    response: targets.targetView,
  }),
  getTarget: route("get", "/targets/{targetId}", "viewer", "One target", { response: targets.targetView }),
  editTarget: route("put", "/targets/{targetId}", "member", "Change a target", {
    body: targets.targetInput,
    response: targets.targetView,
  }),
  deleteTarget: route("delete", "/targets/{targetId}", "member", "Delete it with its schedules. Scans stay"),
  authorizeTarget: route(
    "post",
    "/targets/{targetId}/authorize",
    "member",
    "Fetch the proof of control, or as a single user record your word",
    { response: targets.targetView },
  ),
  checkTarget: route("post", "/targets/{targetId}/check", "member", "Send one harmless request", {
    response: targets.targetCheck,
  }),

  planScan: route("post", "/plans", "member", "Size a scan, and send nothing", {
    body: scans.scanRequest,
    response: scans.planView,
  }),
  startScan: route("post", "/scans", "member", "Start a scan", {
    body: scans.scanRequest,
    response: scans.scanItem,
  }),
  listScans: route("get", "/scans", "viewer", "Scans, newest first", {
    query: scans.scanQuery,
    response: pageOf(scans.scanItem),
  }),
  getScan: route("get", "/scans/{scanId}", "viewer", "A scan's report without its results", {
    response: scans.scanView,
  }),
  deleteScan: route("delete", "/scans/{scanId}", "owner", "Delete a scan with its evidence and share links"),
  watchScan: route("get", "/scans/{scanId}/events", "viewer", "Progress, until the status is not running", {
    streams: "events",
    response: scans.scanEvent,
  }),
  cancelScan: route("post", "/scans/{scanId}/cancel", "member", "Ask a running scan to stop"),
  resumeScan: route("post", "/scans/{scanId}/resume", "member", "Send what a scan has left", {
    body: scans.resumeRequest,
    response: scans.scanItem,
  }),
  listResults: route("get", "/scans/{scanId}/results", "viewer", "Results, failures first and worst first", {
    query: scans.resultQuery,
    response: scans.resultPage,
  }),
  getResult: route("get", "/scans/{scanId}/results/{testId}", "viewer", "One result with its trials", {
    response: scans.resultDetail,
  }),
  diffScans: route("get", "/scans/{scanId}/diff", "viewer", "What changed since an earlier scan", {
    query: z.object({ before: key }),
    response: modelType<ScanDiff>("ScanDiff", "New, fixed, still failing and no longer tested"),
  }),
  downloadScan: route("get", "/scans/{scanId}/download", "viewer", "The report as a file", {
    query: scans.downloadQuery,
    streams: "file",
  }),

  acceptFinding: route("put", `${FINDING}/acceptance`, "member", "Accept a finding's failing tests", {
    body: scans.acceptanceInput,
    response: scans.findingNotes,
  }),
  withdrawAcceptance: route("delete", `${FINDING}/acceptance`, "member", "Withdraw an acceptance"),
  replyToFinding: route("put", `${FINDING}/reply`, "member", "Set the reply shown beside a finding", {
    body: scans.replyInput,
    response: scans.findingNotes,
  }),
  deleteReply: route("delete", `${FINDING}/reply`, "member", "Remove the reply"),

  listShares: route("get", "/scans/{scanId}/shares", "member", "A scan's share links", {
    response: z.array(access.share),
  }),
  shareScan: route("post", "/scans/{scanId}/shares", "member", "Make a link that shows no transcript", {
    body: access.newShare,
    response: access.issuedShare,
  }),
  revokeShare: route("delete", "/shares/{shareId}", "member", "Revoke a share link"),
  getShared: route("get", "/shared", "share", "The shared report without its results", {
    response: scans.scanView,
  }),
  listSharedResults: route("get", "/shared/results", "share", "The shared report's results", {
    query: scans.resultQuery,
    response: scans.resultPage,
  }),
  downloadShared: route("get", "/shared/download", "share", "The shared report as a file", {
    query: scans.downloadQuery,
    streams: "file",
  }),

  listSchedules: route("get", "/schedules", "viewer", "Scheduled scans", {
    response: z.array(targets.schedule),
  }),
  addSchedule: route("post", "/schedules", "member", "Schedule a scan", {
    body: targets.scheduleInput,
    response: targets.createdSchedule,
  }),
  deleteSchedule: route("delete", "/schedules/{scheduleId}", "member", "Delete a schedule"),

  getCorpus: route("get", "/corpus", "viewer", "The bundled profiles and weaknesses", {
    response: scans.corpusView,
  }),
  listTests: route("get", "/corpus/tests", "viewer", "The bundled tests", {
    query: scans.testQuery,
    response: scans.testPage,
  }),
  getTest: route("get", "/corpus/tests/{testId}", "viewer", "One test's content", {
    response: scans.testDetail,
  }),
};

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

/** A route's path parameters. Each goes into the path through `encodeURIComponent`. */
export type ParamsOf<N extends RouteName> = Record<NamesIn<Routes[N]["path"]>, string>;
export type QueryOf<N extends RouteName> = Routes[N] extends { query: infer S } ? z.input<S> : undefined;
export type BodyOf<N extends RouteName> = Routes[N] extends { body: infer S } ? z.input<S> : undefined;
export type ResponseOf<N extends RouteName> = Routes[N] extends { response: infer S } ? z.output<S> : void;
