import type { ScanOrigin } from "../../../src/model/api.ts";
import { oneLine } from "../../../src/model/display.ts";
import type { TargetInfo } from "../../../src/model/target.ts";
import type { SuiteInfo } from "../../../src/model/test.ts";

export function targetName(target: TargetInfo, origin?: ScanOrigin): string {
  return oneLine(origin?.targetName ?? target.model ?? target.address);
}

export function selectionName({ name, custom }: SuiteInfo): string {
  return oneLine(custom ? `${name}, filtered` : name);
}
