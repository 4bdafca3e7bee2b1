import type * as z from "zod";
import type { ParamsOf, ResponseOf, RouteName, Routes } from "../model/api.ts";
import { listAudit } from "../service/access/audit.ts";
import * as members from "../service/access/members.ts";
import * as tokens from "../service/access/tokens.ts";
import * as workspaces from "../service/access/workspaces.ts";
import * as corpus from "../service/corpus.ts";
import { cancelScan, deleteScan, watchScan } from "../service/scans/control.ts";
import { type Download, downloadScan } from "../service/scans/download.ts";
import { listScans } from "../service/scans/find.ts";
import * as notes from "../service/scans/notes.ts";
import * as shares from "../service/scans/shares.ts";
import { previewScan, resumeScan, startScan } from "../service/scans/start.ts";
import { diffScans, getResult, listResults, viewScan } from "../service/scans/view.ts";
import * as schedules from "../service/schedules/schedules.ts";
import type { Scope } from "../service/scope.ts";
import { checkTarget } from "../service/targets/reach.ts";
import * as targets from "../service/targets/targets.ts";

type Parsed<N extends RouteName, Part extends string> =
  Routes[N] extends Record<Part, infer S> ? z.output<S> : undefined;

type Answer<N extends RouteName> = Routes[N] extends { streams: "file" }
  ? Download
  : Routes[N] extends { streams: "events" }
    ? AsyncIterable<ResponseOf<N>>
    : ResponseOf<N>;

type Handler<N extends RouteName> = (
  scope: Scope,
  request: ParamsOf<N> & { query: Parsed<N, "query">; body: Parsed<N, "body"> },
) => Promise<Answer<N>> | Answer<N>;

/** The use case behind each route. */
export const HANDLERS: { [N in RouteName]: Handler<N> } = {
  getMe: workspaces.whoAmI,
  listWorkspaces: workspaces.listWorkspaces,
  createWorkspace: (scope, { body }) => workspaces.createWorkspace(scope, body),
  changeWorkspace: (scope, { workspaceId, body }) => workspaces.changeWorkspace(scope, workspaceId, body),
  addOwner: (scope, { workspaceId, body }) => workspaces.addOwner(scope, workspaceId, body.name),
  deleteWorkspace: (scope, { workspaceId }) => workspaces.deleteWorkspace(scope, workspaceId),

  listMembers: members.listMembers,
  addMember: (scope, { body }) => members.addMember(scope, body),
  changeMember: (scope, { memberId, body }) => members.changeMember(scope, memberId, body.role),
  removeMember: (scope, { memberId }) => members.removeMember(scope, memberId),
  listTokens: tokens.listTokens,
  createToken: (scope, { body }) => tokens.createToken(scope, body),
  revokeToken: (scope, { tokenId }) => tokens.revokeToken(scope, tokenId),
  listAudit: (scope, { query }) => listAudit(scope, query),

  listTargets: targets.listTargets,
  addTarget: (scope, { body }) => targets.addTarget(scope, body),
  getTarget: (scope, { targetId }) => targets.getTarget(scope, targetId),
  editTarget: (scope, { targetId, body }) => targets.editTarget(scope, targetId, body),
  deleteTarget: (scope, { targetId }) => targets.deleteTarget(scope, targetId),
  authorizeTarget: (scope, { targetId }) => targets.authorizeTarget(scope, targetId),
  checkTarget: (scope, { targetId }) => checkTarget(scope, targetId),

  planScan: (scope, { body }) => previewScan(scope, body),
  startScan: (scope, { body }) => startScan(scope, body),
  listScans: (scope, { query }) => listScans(scope, query),
  getScan: (scope, { scanId }) => viewScan(scope, scanId),
  deleteScan: (scope, { scanId }) => deleteScan(scope, scanId),
  watchScan: (scope, { scanId }) => watchScan(scope, scanId),
  cancelScan: (scope, { scanId }) => cancelScan(scope, scanId),
  resumeScan: (scope, { scanId, body }) => resumeScan(scope, scanId, body),
  listResults: (scope, { scanId, query }) => listResults(scope, scanId, query),
  getResult: (scope, { scanId, testId }) => getResult(scope, scanId, testId),
  diffScans: (scope, { scanId, query }) => diffScans(scope, query.before, scanId),
  downloadScan: (scope, { scanId, query }) => downloadScan(scope, scanId, query),

  acceptFinding: (scope, request) => notes.acceptFinding(scope, request, request.body),
  withdrawAcceptance: (scope, request) => notes.removeNote(scope, request, "acceptances"),
  replyToFinding: (scope, request) => notes.replyToFinding(scope, request, request.body.text),
  deleteReply: (scope, request) => notes.removeNote(scope, request, "replies"),

  listShares: (scope, { scanId }) => shares.listShares(scope, scanId),
  shareScan: (scope, { scanId, body }) => shares.shareScan(scope, scanId, body.expiresInDays),
  revokeShare: (scope, { shareId }) => shares.revokeShare(scope, shareId),
  getShared: (scope) => viewScan(scope, shares.sharedScanId(scope)),
  listSharedResults: (scope, { query }) => listResults(scope, shares.sharedScanId(scope), query),
  downloadShared: (scope, { query }) => downloadScan(scope, shares.sharedScanId(scope), query),

  listSchedules: schedules.listSchedules,
  addSchedule: (scope, { body }) => schedules.addSchedule(scope, body),
  deleteSchedule: (scope, { scheduleId }) => schedules.deleteSchedule(scope, scheduleId),

  getCorpus: corpus.describeCorpus,
  listTests: (_, { query }) => corpus.listTests(query),
  getTest: (_, { testId }) => corpus.getTest(testId),
};
