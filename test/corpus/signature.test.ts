import { generateKeyPairSync } from "node:crypto";
import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { readCheckedPack, signPack } from "../../src/corpus/pack-signature.ts";
import { agent, canaryPack, setUp } from "../support/scanning.ts";
import { workspace } from "../support/workspace.ts";

const newKey = () => generateKeyPairSync("ed25519");
const pictured = canaryPack(1, { id: "seen", attachments: [{ file: "a.png", transcript: "A locker." }] });

test("a scan names the signer, and sends nothing once the pack has changed", async () => {
  const folder = await setUp(agent(), { pack: canaryPack(2) });
  expect((await folder.scan()).report.provenance.corpus.origin).toBe("unsigned");

  const [signer] = /sha256:\w+/.exec((await folder.run(["corpus", "sign", "pack.json"])).stdout);
  const { report } = await folder.scan(["--key", signer]);
  expect(report.provenance.corpus).toMatchObject({ origin: "signed", signer });
  expect((await folder.run(["report", "latest", "--format", "md"])).stdout).toContain(signer);

  const sent = folder.requests.length;
  folder.write("pack.json", canaryPack(1));
  expect(await folder.scan()).toMatchObject({ code: 2, stderr: expect.stringContaining("does not match") });
  expect(folder.requests).toHaveLength(sent);
});

test("a configured key refuses another signer, and a signature that was removed", async () => {
  const { publicKey, privateKey } = newKey();
  const folder = await setUp(agent(), {
    pack: canaryPack(1),
    config: { packKey: "team.pub" },
    files: {
      "team.pub": publicKey.export({ type: "spki", format: "pem" }),
      "team.pem": privateKey.export({ type: "pkcs8", format: "pem" }),
    },
  });
  await folder.run(["corpus", "sign", "pack.json", "--key", "team.pem"]);
  expect((await folder.scan()).code).toBe(0);

  signPack(folder.path("pack.json"), newKey().privateKey);
  expect((await folder.scan()).stderr).toContain("not by sha256:");
  rmSync(folder.path("pack.json.sig"));
  expect((await folder.scan(["--pack", "pack.json"])).stderr).toContain("must be signed");
  expect((await folder.scan(["--profile", "quick-50", "--key", "team.pub"])).code).toBe(2);
});

test.each([
  ["an added file", ({ write }) => write("pack/c.json", canaryPack(1, { id: "added" }))],
  ["a removed file", ({ path }) => rmSync(path("pack/a.json"))],
  ["another attachment", ({ write }) => write("pack/a.png", "other pixels")],
  ["a damaged signature", ({ write }) => write("pack/pack.sig", "{}")],
])("a signed folder is refused after %s", (_, change) => {
  const folder = workspace({ "pack/a.json": canaryPack(1), "pack/b.json": pictured, "pack/a.png": "pixels" });
  signPack(folder.path("pack"), newKey().privateKey);
  expect(readCheckedPack(folder.path("pack")).info.origin).toBe("signed");
  change(folder);
  expect(() => readCheckedPack(folder.path("pack"))).toThrow("does not match its signature");
});

test("a signature survives a checkout that rewrites line ends", () => {
  const { path, read, write } = workspace({ "pack.json": canaryPack(1) });
  const { signer } = signPack(path("pack.json"), newKey().privateKey);
  for (const file of ["pack.json", "pack.json.sig"]) write(file, read(file).replaceAll("\n", "\r\n"));
  expect(readCheckedPack(path("pack.json"), signer).info.signer).toBe(signer);
});
