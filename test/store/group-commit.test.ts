import { afterEach, expect, it, vi } from "vitest";
import { GroupCommit } from "../../src/store/group-commit.ts";

afterEach(() => vi.restoreAllMocks());

function setUp(write = async (rows) => rows.length) {
  const clock = { ms: 0 };
  vi.spyOn(process, "uptime").mockImplementation(() => clock.ms / 1000);
  const groups = [];
  const commit = new GroupCommit((rows) => {
    groups.push([...rows]);
    return write(rows);
  });
  const burst = (count) => Promise.all(Array.from({ length: count }, (_, row) => commit.add(row)));
  return { clock, groups, commit, burst };
}

it("writes the rows of one turn together, 500 at most, and tells each how its group fared", async () => {
  const { groups, burst } = setUp();
  const results = await burst(503);
  expect(groups.flat()).toEqual([...Array(503).keys()]);
  expect(results).toEqual([...Array(500).fill(500), 3, 3, 3]);
});

it("writes each row at once while rows are rare, and groups them again when they are not", async () => {
  const { clock, groups, commit, burst } = setUp();
  await commit.add("first");
  clock.ms += 1000;
  const alone = [commit.add("a"), commit.add("b")];
  expect(groups).toEqual([["first"], ["a"], ["b"]]);
  expect(await Promise.all(alone)).toEqual([1, 1]);

  await burst(200);
  clock.ms += 250;
  expect(await burst(3)).toEqual([3, 3, 3]);
});

it("lets no row overtake a waiting group when the rate falls", async () => {
  const { clock, groups, commit } = setUp();
  const waiting = commit.add("a");
  clock.ms += 1000;
  await Promise.all([waiting, commit.add("b")]);
  expect(groups).toEqual([["a", "b"]]);
});

it("fails every row of a group that was not written, and no later row", async () => {
  const { commit } = setUp(async (rows) => {
    if (rows.includes("bad")) throw new Error("the disk is full");
  });
  const results = await Promise.allSettled([commit.add("good"), commit.add("bad")]);
  expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  await expect(commit.add("later")).resolves.toBeUndefined();
});
