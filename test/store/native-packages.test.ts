import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

it("installs the very binaries that the bundled libsql asks for", () => {
  expect(manifest(".").optionalDependencies).toEqual(manifest("node_modules/libsql").optionalDependencies);
});
