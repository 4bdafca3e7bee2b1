import { afterAll, beforeAll, describe } from "vitest";
import { noPostgres, startCluster } from "./postgres.ts";

/** Tests that share one PostgreSQL. `define` gets a function that returns it. */
export function onPostgres(define) {
  describe.skipIf(noPostgres)("on PostgreSQL", () => {
    let cluster;
    beforeAll(async () => {
      cluster = await startCluster();
    });
    afterAll(() => cluster?.remove());
    define(() => cluster);
  });
}

/** The same tests twice. `define` gets a function that gives a fresh DATABASE_URL, or none for SQLite. */
export function onBothDatabases(define) {
  describe("on SQLite", () => define(async () => undefined));
  onPostgres((cluster) => define(() => cluster().newDatabase()));
}
