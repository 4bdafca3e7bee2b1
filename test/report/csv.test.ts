import { expect, it } from "vitest";
import { lost, render, sourceOf, sourceSaying } from "./fixtures.ts";
import { csvRows } from "./readers.ts";

it.each(["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", " \n=1+1", "＝1+1", "a;=1+1", 'a;"=1+1'])(
  "lets %j start no formula",
  async (said) => {
    const cells = csvRows(await render(sourceSaying(said), "csv")).flatMap(Object.values);
    expect(cells.filter((cell) => cell.includes(said.slice(-3))).length).toBeGreaterThan(3);
    expect(cells.filter((cell) => /^\s*[=＝+\-@]|;"*[=+\-@]/.test(cell))).toEqual([]);
  },
);

it("has one head, one byte order mark and a row for each test", async () => {
  const reason = 'Fehler: "Zeitüberschreitung", 超时';
  const csv = await render(
    sourceOf(Array.from({ length: 1001 }, (_, index) => lost(`t${index}`, "errored", reason))),
    "csv",
  );
  expect(csv.lastIndexOf("\ufeff")).toBe(0);
  const rows = csvRows(csv);
  expect(rows).toHaveLength(1001);
  expect(rows.at(-1)).toMatchObject({
    id: "t1000",
    state: "errored",
    reason,
    score: "Not scored",
    grade: "",
  });
});
