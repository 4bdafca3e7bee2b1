import { dirname } from "node:path";
import { readText } from "../../input/read-text.ts";
import type { TargetView } from "../../model/api.ts";
import { LOCAL_TARGET } from "../../model/api-targets.ts";
import { UsageError } from "../../model/errors.ts";
import { authorize } from "../../scan/authorize.ts";
import { DEFAULT_CONFIG_FILE, loadConfig } from "../../scan/config.ts";
import { seriesOf } from "../../store/store.ts";
import type { Scope } from "../scope.ts";
import { inspect, localFile, optionsFor } from "./connect.ts";

/** The folder's probity.yaml as a target. It is read afresh each time, as the command line would. */
export async function describeLocalTarget(scope: Scope): Promise<TargetView | undefined> {
  const file = localFile(scope, scope.actor.workspaceId);
  if (file === undefined) return undefined;
  const view: TargetView = {
    id: LOCAL_TARGET,
    name: DEFAULT_CONFIG_FILE,
    source: "file",
    series: LOCAL_TARGET,
    config: "",
    secrets: [],
    authorized: false,
  };
  try {
    const config = loadConfig(file, dirname(file));
    // Only once it is valid: a file that is not may hold a credential.
    view.config = readText(file, 1);
    [view.info] = await inspect(config, optionsFor(scope, scope.actor.workspaceId, undefined));
    view.series = seriesOf(view.info);
    return { ...view, authorization: authorize(view.info, config), authorized: true };
  } catch (error) {
    if (error instanceof UsageError) return { ...view, problem: error.message };
    throw error;
  }
}
