import type { Kysely, Selectable } from "kysely";
import type { CollectionName, ServiceTables } from "./tables.ts";

export type Entry<T> = T & { workspaceId: string; id: string; createdAt: string };

/** One kind of a workspace's belongings. A method that looks beyond one workspace says so in its name. */
export class Collection<T extends object> {
  readonly #db: Kysely<ServiceTables>;
  readonly #table: CollectionName;

  constructor(db: Kysely<ServiceTables>, table: CollectionName) {
    this.#db = db;
    this.#table = table;
  }

  /** Adds an entry, or replaces the workspace's entry of that id. */
  async put(entry: Entry<T>): Promise<Entry<T>> {
    const { workspaceId, id, createdAt, ...data } = entry;
    const values = { created_at: createdAt, data: JSON.stringify(data) };
    await this.#db
      .insertInto(this.#table)
      .values({ workspace_id: workspaceId, id, ...values })
      .onConflict((conflict) =>
        conflict.column("id").doUpdateSet(values).where(`${this.#table}.workspace_id`, "=", workspaceId),
      )
      .execute();
    return entry;
  }

  async get(workspaceId: string, id: string): Promise<Entry<T> | undefined> {
    const entry = await this.getFromAnyWorkspace(id);
    return entry?.workspaceId === workspaceId ? entry : undefined;
  }

  async getFromAnyWorkspace(id: string): Promise<Entry<T> | undefined> {
    const row = await this.#db.selectFrom(this.#table).selectAll().where("id", "=", id).executeTakeFirst();
    return row && entryOf<T>(row);
  }

  /** Newest first. */
  async list(workspaceId: string, page?: { offset: number; limit: number }): Promise<Entry<T>[]> {
    const query = this.#db
      .selectFrom(this.#table)
      .selectAll()
      .where("workspace_id", "=", workspaceId)
      .orderBy("created_at", "desc")
      .orderBy("id", "desc");
    return (await (page ? query.limit(page.limit).offset(page.offset) : query).execute()).map(entryOf<T>);
  }

  async listFromAllWorkspaces(): Promise<Entry<T>[]> {
    return (await this.#db.selectFrom(this.#table).selectAll().execute()).map(entryOf<T>);
  }

  async count(workspaceId: string): Promise<number> {
    const { total } = await this.#db
      .selectFrom(this.#table)
      .select(({ fn }) => fn.countAll().as("total"))
      .where("workspace_id", "=", workspaceId)
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  async delete(workspaceId: string, id: string): Promise<void> {
    await this.#db
      .deleteFrom(this.#table)
      .where("workspace_id", "=", workspaceId)
      .where("id", "=", id)
      .execute();
  }

  async deleteWhere(workspaceId: string, matches: (entry: Entry<T>) => boolean): Promise<void> {
    for (const { id } of (await this.list(workspaceId)).filter(matches)) await this.delete(workspaceId, id);
  }
}

function entryOf<T>(row: Selectable<ServiceTables[CollectionName]>): Entry<T> {
  return { ...JSON.parse(row.data), workspaceId: row.workspace_id, id: row.id, createdAt: row.created_at };
}
