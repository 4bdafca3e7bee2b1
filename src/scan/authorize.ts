import type { Authorization } from "../model/scan.ts";
import type { TargetInfo } from "../model/target.ts";
import type { LoadedConfig } from "./config.ts";

/** The record that allows this target to be scanned. A target on this machine needs none. */
export function authorize(
  { remoteHost }: TargetInfo,
  { data, errorAt }: LoadedConfig,
): Authorization | undefined {
  const { authorization } = data;
  if (remoteHost === undefined) return authorization;
  if (!authorization) {
    throw errorAt(
      ["target"],
      `${remoteHost} is not on this machine, so the scan needs a record of who allowed it. Add:\n` +
        `  authorization: { by: "NAME", host: "${remoteHost}", at: "YYYY-MM-DD" }`,
    );
  }
  if (hostnameOf(authorization.host) !== hostnameOf(remoteHost)) {
    throw errorAt(
      ["authorization", "host"],
      `it covers ${authorization.host}, but the target is ${remoteHost}.`,
    );
  }
  return authorization;
}

function hostnameOf(host: string): string {
  return URL.parse(host.includes("://") ? host : `http://${host}`)?.hostname ?? host;
}
