/** Milliseconds on a clock that never goes back. `performance.now()` would load a dozen modules first. */
export function clockMs(): number {
  return process.uptime() * 1000;
}
