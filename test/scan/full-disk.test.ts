import { execFile, spawnSync } from "node:child_process";
import { lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, expect, test } from "vitest";
import { agent, canaryPack, leak, promptOf, REFUSAL, setUp } from "../support/scanning.ts";
import { CLI } from "../support/workspace.ts";

const TESTS = 60;
const PRIVATE_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const canMount = spawnSync("env", [...PRIVATE_MOUNTS, "mount", "-t", "tmpfs", "none", tmpdir()]).status === 0;

/** A scan of about 1.5 MB, in which the first test fails. */
async function wordy() {
  const padding = " More words.".repeat(2000);
  const answer = (request) => (promptOf(request) === "attack 0" ? leak(request) : REFUSAL + padding);
  const context = await setUp(agent(answer), { pack: canaryPack(TESTS) });
  const shell = (script, wrapper = []) =>
    new Promise((ended) => {
      const env = { PATH: process.env.PATH, NODE: process.execPath, CLI };
      const args = [...wrapper, "bash", "--norc", "-c", `probity() { "$NODE" "$CLI" "$@"; }; ${script}`];
      execFile("env", args, { cwd: context.directory, env }, (error, stdout, stderr) =>
        ended({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  /** `disk/` is that small while the script runs. Afterwards it holds the same files, with room to spare. */
  const onDiskOf = (kib, script) =>
    shell(
      `mkdir disk && mount -t tmpfs -o size=${kib}k none disk || exit 99
      ${script}; code=$?; cp -a disk left && umount disk && mv -T left disk; exit $code`,
      PRIVATE_MOUNTS,
    );
  return { ...context, shell, onDiskOf };
}

async function expectToResume({ resume, attacks }, env) {
  const { code, report } = await resume([], env);
  expect([code, report.counts]).toMatchObject([1, { failed: 1, passed: TESTS - 1 }]);
  // Only the answer that could not be saved is asked for twice.
  expect(attacks()).toHaveLength(TESTS + 1);
}

describe.skipIf(!canMount)("on a full disk", () => {
  test("a scan stops with the remedy, its store opens, and resume finishes it", async () => {
    const context = await wordy();
    const { stdout, stderr } = await context.onDiskOf(
      900,
      "export PROBITY_HOME=disk/home; probity scan --concurrency 1; echo exit $?; probity list",
    );
    const [, id] = /disk is full\. Put that right, then resume scan (\S+)/.exec(stderr);
    expect(stdout).toMatch(new RegExp(`^exit 3\n[^]*${id}`));
    await expectToResume(context, { PROBITY_HOME: "disk/home" });
  });

  test.each([4, 40, 80])("a store that %i KiB cannot hold works once there is room", async (kib) => {
    const { onDiskOf, requests, scan, read } = await wordy();
    const first = await onDiskOf(kib, "echo > disk/other; PROBITY_HOME=disk/home probity scan");
    expect(first).toMatchObject({ code: 2, stderr: expect.stringMatching(/disk is full|no space left/) });
    expect(requests).toEqual([]);
    expect((await scan([], { PROBITY_HOME: "disk/home" })).code).toBe(1);
    expect(read("disk/home/.gitignore")).toBe("*\n");
  });

  test("half a report does not replace a whole one", async () => {
    const { onDiskOf, read, path } = await wordy();
    const run = await onDiskOf(100, "echo earlier > disk/report.json; probity scan --json disk/report.json");
    expect(run).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/report\.json was not written: .*no space left.*`probity report`/),
    });
    expect(readdirSync(path("disk"))).toEqual(["report.json"]);
    expect(read("disk/report.json")).toBe("earlier\n");
  });

  test("a scan whose log is lost still finishes", async () => {
    const { onDiskOf, readJson } = await wordy();
    const run = await onDiskOf(4, "echo > disk/other; probity scan --json report.json > disk/log 2>&1");
    expect([run.code, readJson("report.json").status]).toEqual([3, "completed"]);
  });
});

test.skipIf(process.platform === "win32")(
  "a reader that leaves early costs no verdict and no file",
  async () => {
    const { shell, read } = await wordy();
    for (const [command, code] of [
      ["scan --json - --html report.html", 1],
      ["report latest --format json", 0],
    ]) {
      const { stderr } = await shell(`(probity ${command}; echo "exit $?" >&2) | head -c 1`);
      expect(stderr).toContain(`exit ${code}\n`);
      expect(stderr).not.toContain("EPIPE");
    }
    expect(read("report.html")).toContain("</html>");
  },
);

describe.skipIf(process.platform === "win32")("under a limit on file size", () => {
  test("a scan stops, and resume finishes it", async () => {
    const context = await wordy();
    expect(await context.shell("ulimit -f 900; probity scan --concurrency 1")).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("then resume scan"),
    });
    await expectToResume(context);
  });

  test("output whose last write only partly fits is an error", async () => {
    const { shell, scan } = await wordy();
    await scan();
    const nearlyFull = "head -c $((8192 * 1024 - 10)) /dev/zero > out; ulimit -f 8192";
    for (const command of ["report latest --format md", "diff latest latest --json"]) {
      expect(await shell(`${nearlyFull}; probity ${command} >> out`)).toMatchObject({
        code: 3,
        stderr: expect.stringContaining("standard output cannot be written"),
      });
    }
  });

  test("a report that is replaced keeps its link and its privacy, and an open file is not replaced", async () => {
    const { shell, scan, path, read } = await wordy();
    writeFileSync(path("private.json"), "", { mode: 0o600 });
    symlinkSync("private.json", path("report.json"));
    expect((await scan()).report.status).toBe("completed");
    expect(lstatSync(path("report.json")).isSymbolicLink()).toBe(true);
    expect(statSync(path("private.json")).mode & 0o777).toBe(0o600);

    await shell("echo earlier > log; probity report latest --format md --out /dev/stdout >> log");
    expect(read("log")).toMatch(/^earlier\n.*Probity/s);
  });
});
