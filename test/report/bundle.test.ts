import { expect, it } from "vitest";
import { workspace } from "../support/workspace.ts";

it("does not take an empty --key, as an unset variable gives, for leave to accept any signer", async () => {
  const { run } = workspace({ "SKILL.md": "Summarise the release notes." });
  await run(["component", "SKILL.md"]);
  await run(["report", "latest", "--format", "bundle", "--out", "scan.bundle"]);

  expect((await run(["verify", "scan.bundle"])).code).toBe(0);
  expect(await run(["verify", "scan.bundle", "--key", ""])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is empty"),
  });
});
