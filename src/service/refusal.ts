export { isOutage } from "../store/postgres.ts";

/** A request that is well formed and cannot be granted. Bad input is a `UsageError`. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly kind: "unauthenticated" | "forbidden" | "unknown" | "conflict" | "over-allowance";

  constructor(kind: Refusal["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** What belongs to another workspace gets the same answer as what does not exist. */
export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Refusal("unknown", `there is no such ${what}.`);
  return value;
}
