import type { Kysely } from "kysely";
import type { StoredWorkspace } from "./documents.ts";
import type { ServiceTables } from "./tables.ts";

export class Workspaces {
  readonly #db: Kysely<ServiceTables>;

  constructor(db: Kysely<ServiceTables>) {
    this.#db = db;
  }

  /** Does nothing where the id is taken. */
  async add(workspace: StoredWorkspace): Promise<void> {
    await this.#db
      .insertInto("workspaces")
      .values({ id: workspace.id, data: JSON.stringify(workspace) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async replace(workspace: StoredWorkspace): Promise<void> {
    await this.#db
      .updateTable("workspaces")
      .set({ data: JSON.stringify(workspace) })
      .where("id", "=", workspace.id)
      .execute();
  }

  async get(id: string): Promise<StoredWorkspace | undefined> {
    const row = await this.#db
      .selectFrom("workspaces")
      .select("data")
      .where("id", "=", id)
      .executeTakeFirst();
    return row && JSON.parse(row.data);
  }

  /** Makes other transactions on this workspace wait until the current one ends. */
  async lock(id: string): Promise<StoredWorkspace | undefined> {
    const row = await this.#db
      .updateTable("workspaces")
      .set((row) => ({ data: row.ref("data") }))
      .where("id", "=", id)
      .returning("data")
      .executeTakeFirst();
    return row && JSON.parse(row.data);
  }

  async list(): Promise<StoredWorkspace[]> {
    const rows = await this.#db.selectFrom("workspaces").select("data").orderBy("id").execute();
    return rows.map(({ data }) => JSON.parse(data));
  }

  /** With everything that it holds. */
  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom("scans").where("workspace_id", "=", id).execute();
    await this.#db.deleteFrom("workspaces").where("id", "=", id).execute();
  }
}
