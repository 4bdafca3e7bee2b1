import * as z from "zod";
import { count, key, name, time } from "./api-parts.ts";

/** Least first. A viewer reads; a member also scans, accepts and shares; an owner also manages people. */
export const ROLES = ["viewer", "member", "owner"] as const;
export type Role = (typeof ROLES)[number];
const role = z.enum(ROLES);

const allowance = z
  .strictObject({
    assessments: count.max(1e9),
    spend: z.number().min(0).max(1e9).describe("US dollars"),
    period: z.enum(["day", "week", "month"]).describe("By the UTC calendar. A week starts on Monday."),
  })
  .meta({ id: "Allowance" });
export type Allowance = z.infer<typeof allowance>;

const retentionDays = z.int().min(1).max(36_500).nullable().describe("Null keeps scans until deleted.");

export const workspace = z
  .object({
    id: key,
    name,
    allowance: allowance.nullable().describe("Null only on a single-user server."),
    used: z
      .object({ assessments: count, spend: z.number(), since: time, until: time })
      .describe("In this period, with what running scans have reserved."),
    retentionDays,
  })
  .meta({ id: "Workspace" });
export type Workspace = z.infer<typeof workspace>;

export const newWorkspace = z.strictObject({
  name,
  owner: name.describe("The first owner's name"),
  allowance,
  retentionDays: retentionDays.default(null),
});
export const workspaceChange = z.strictObject({ name, allowance, retentionDays }).partial();

export const me = z
  .object({
    name,
    role,
    isOperator: z.boolean(),
    mode: z.enum(["single-user", "shared"]),
    version: z.string(),
    workspace,
  })
  .meta({ id: "Me" });
export type Me = z.infer<typeof me>;

export const newMember = z.strictObject({ name, role });
export const memberChange = z.strictObject({ role });
export const member = z.object({ id: key, name, role, createdAt: time }).meta({ id: "Member" });
export type Member = z.infer<typeof member>;

const expiresInDays = z.number().positive().max(3650);

export const newToken = z.strictObject({
  name,
  memberId: key.optional().describe("Yourself by default. Only an owner can name another member."),
  expiresInDays: expiresInDays.optional(),
});
export const token = z
  .object({ id: key, name, memberId: key, createdAt: time, expiresAt: time.optional() })
  .meta({ id: "Token" });
export type Token = z.infer<typeof token>;
export const issuedToken = token.extend({ secret: z.string().describe("Shown only now.") });
export type IssuedToken = z.infer<typeof issuedToken>;

export const newShare = z.strictObject({ expiresInDays: expiresInDays.max(90).default(7) });
export const share = z
  .object({ id: key, scanId: key, createdBy: name, createdAt: time, expiresAt: time })
  .meta({ id: "Share" });
export type Share = z.infer<typeof share>;
export const issuedShare = share.extend({
  secret: z.string().describe("Shown only now. It is the Bearer token for /shared."),
  path: z.string().describe("The link, as /shared#token=SECRET"),
});

export const auditEntry = z
  .object({
    at: time,
    actor: name,
    action: z.string().describe("Such as target.authorized, scan.started or finding.accepted"),
    subject: z.string(),
    detail: z.string(),
  })
  .meta({ id: "AuditEntry" });
export type AuditEntry = z.infer<typeof auditEntry>;
