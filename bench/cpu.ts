/** Starts a clock. Reading it gives the milliseconds of CPU time that this process has used since. */
export function cpuClock(): () => number {
  const start = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
}

export function cpuMs(work: () => void): number {
  const elapsed = cpuClock();
  work();
  return elapsed();
}
