import * as z from "zod";

// PostgreSQL takes no NUL in text, and SQLite cuts the text there.
const withoutNul = z.string().regex(/^[^\0]*$/, "must not hold a NUL character.");

export const name = withoutNul.trim().min(1, "must not be blank.").max(200);
export const prose = withoutNul.trim().min(1, "must not be blank.").max(4000);
/** An id or a filter's value, matched exactly. */
export const key = withoutNul.min(1).max(2000);
export const time = z.iso.datetime();
export const count = z.int().min(0);

/** A response's part that another file of the model defines. It is named, and not checked again. */
export function modelType<T>(id: string, description: string): z.ZodType<T> {
  return z.looseObject({}).meta({ id, description }) as z.ZodType<unknown> as z.ZodType<T>;
}

export const paging = z.object({
  offset: z.coerce.number<number | string>().int().min(0).max(1e9).default(0),
  limit: z.coerce.number<number | string>().int().min(1).max(500).default(50),
});
export type Paging = z.output<typeof paging>;

export interface Page<T> {
  items: T[];
  /** Over all pages. */
  total: number;
}

export function pageOf<T>(item: z.ZodType<T>): z.ZodType<Page<T>> {
  return z.object({ items: z.array(item), total: count });
}

/** The body of every response that is not a success. */
export const problem = z.object({ error: z.string() }).meta({ id: "Problem" });
