import { createContext, Script } from "node:vm";

/** Runs synchronous work, and throws if it takes over `ms`. */
export type TimeLimit = <T>(work: () => T, ms: number) => T;

/** Only a script's timeout can stop a regular expression. */
export function timeLimit(): TimeLimit {
  const context = createContext();
  const script = new Script("work()");
  return (work, ms) => {
    context.work = work;
    return script.runInContext(context, { timeout: Math.max(1, Math.ceil(ms)) }) as ReturnType<typeof work>;
  };
}

export function ranOutOfTime(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}
