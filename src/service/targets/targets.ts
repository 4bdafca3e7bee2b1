import type { BodyOf, TargetView } from "../../model/api.ts";
import { LOCAL_TARGET } from "../../model/api-targets.ts";
import { UsageError } from "../../model/errors.ts";
import type { Entry } from "../../store/service/collection.ts";
import type { StoredTarget } from "../../store/service/documents.ts";
import { audit } from "../access/audit.ts";
import { found, Refusal } from "../refusal.ts";
import { change, type Scope, stamp } from "../scope.ts";
import { fetchProof, standingOf } from "./authorization.ts";
import { inspectMemberConfig, localFile, PROXY_VARIABLE, type Secrets } from "./connect.ts";
import { describeLocalTarget } from "./local-target.ts";
import { routingOf } from "./member-config.ts";

type Input = BodyOf<"addTarget">;

export async function listTargets(scope: Scope): Promise<TargetView[]> {
  const stored = (await scope.records.targets.list(scope.actor.workspaceId)).map((target) =>
    viewOf(scope, target),
  );
  const local = await describeLocalTarget(scope);
  return local ? [local, ...stored] : stored;
}

export async function getTarget(scope: Scope, id: string): Promise<TargetView> {
  if (id === LOCAL_TARGET) return found(await describeLocalTarget(scope), "target");
  return viewOf(scope, await storedTarget(scope, id));
}

export async function storedTarget(scope: Scope, id: string): Promise<Entry<StoredTarget>> {
  const { workspaceId } = scope.actor;
  if (id === LOCAL_TARGET && localFile(scope, workspaceId)) {
    throw new Refusal("conflict", "this target is a file. Change it on disk.");
  }
  return found(await scope.records.targets.get(workspaceId, id), "target");
}

export function addTarget(scope: Scope, input: Input): Promise<TargetView> {
  return change(scope, async (scope) =>
    save(scope, "target.added", { ...stamp(scope), ...(await prepare(scope, input)) }),
  );
}

export function editTarget(scope: Scope, id: string, input: Input): Promise<TargetView> {
  return change(scope, async (scope) => {
    const before = await storedTarget(scope, id);
    const secrets = { ...secretsToKeep(scope, before, input), ...input.secrets };
    return save(scope, "target.changed", { ...before, ...(await prepare(scope, { ...input, secrets })) });
  });
}

export function deleteTarget(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    const { workspaceId, name } = await storedTarget(scope, id);
    await scope.records.schedules.deleteWhere(workspaceId, ({ targetId }) => targetId === id);
    await scope.records.targets.delete(workspaceId, id);
    await audit(scope, "target.deleted", name);
  });
}

export async function authorizeTarget(scope: Scope, id: string): Promise<TargetView> {
  const origins = await fetchProof(scope, await storedTarget(scope, id));
  const proof = { by: scope.actor.name, at: scope.now().toISOString(), origins, wasFetched: !scope.local };
  return change(scope, async (scope) =>
    save(scope, "target.authorized", { ...(await storedTarget(scope, id)), proof }),
  );
}

async function save(scope: Scope, action: string, target: Entry<StoredTarget>): Promise<TargetView> {
  await scope.records.targets.put(target);
  await audit(scope, action, target.name, target.origins.join(", "));
  return viewOf(scope, target);
}

async function prepare(scope: Scope, { name, config, secrets: given = {} }: Input): Promise<StoredTarget> {
  const secrets = Object.fromEntries(Object.entries(given).filter(([key]) => config.includes(`\${${key}}`)));
  const secretNames = Object.keys(secrets);
  const proxy = secretNames.find((key) => PROXY_VARIABLE.test(key));
  if (proxy)
    throw new UsageError(`secrets.${proxy}: would be taken for a proxy setting. Choose another name.`);
  return {
    name,
    config,
    secretNames,
    secrets: scope.vault.seal(scope.actor.workspaceId, secrets),
    ...(await inspectMemberConfig(scope, config, secrets)),
  };
}

/** Otherwise a member could read a stored secret by pointing the target at a server of their own. */
function secretsToKeep(
  { vault }: Scope,
  before: Entry<StoredTarget>,
  { config, secrets = {} }: Input,
): Secrets {
  const stored = vault.open<Secrets>(before.workspaceId, before.secrets);
  const omitted = before.secretNames.filter(
    (key) => !Object.hasOwn(secrets, key) && config.includes(`\${${key}}`),
  );
  if (
    omitted.length === 0 ||
    routingOf(before.config, stored) === routingOf(config, { ...stored, ...secrets })
  )
    return stored;
  throw new UsageError(
    `secrets: this edit changes where secrets are sent, so give ${omitted.join(", ")} again.`,
  );
}

function viewOf(scope: Scope, target: Entry<StoredTarget>): TargetView {
  const { id, name, config, secretNames, info } = target;
  return {
    id,
    name,
    source: "stored",
    series: id,
    config,
    secrets: secretNames,
    info,
    ...standingOf(scope, target),
  };
}
