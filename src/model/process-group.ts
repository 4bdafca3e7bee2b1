/** For `spawn`'s `detached`: where there are process groups, a program leads its own. */
export const HAS_GROUPS = process.platform !== "win32";

/** Signals a program and all that it started. */
export function killGroup(pid: number | undefined, signal: NodeJS.Signals = "SIGKILL"): void {
  try {
    if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, signal);
  } catch {
    // They have all ended.
  }
}
