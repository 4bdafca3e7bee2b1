export interface Place {
  file: string;
  line?: number;
}

/** Bad usage, configuration or input: something the user can put right. The CLI exits 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";

  constructor(cause: string, place?: Place) {
    super(place ? `${formatPlace(place)}: ${cause}` : cause);
  }
}

export function formatPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
