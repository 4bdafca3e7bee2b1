import { createHash, hash, type KeyObject } from "node:crypto";
import { lstatSync, statSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { readText } from "../input/read-text.ts";
import { UsageError } from "../model/errors.ts";
import type { Suite } from "../model/test.ts";
import { fingerprint } from "../signing/keys.ts";
import { openSeal, seal } from "../signing/seal.ts";
import { readPack } from "./pack.ts";

const MAX_SIGNATURE_MIB = 1;

export interface PackSignature {
  file: string;
  /** The key's fingerprint. */
  signer: string;
}

export function signPack(path: string, key: KeyObject): PackSignature {
  const line = seal("pack", digestOf(readPack(path), path), key);
  const file = signatureFile(path);
  writeFileSync(file, line);
  return { file, signer: fingerprint(key) };
}

/** Reads a pack and checks its signature, if it has one. With a `trusted` fingerprint it must have that signer's. */
export function readCheckedPack(path: string, trusted?: string): Suite {
  const pack = readPack(path);
  const file = signatureFile(path);
  if (!lstatSync(file, { throwIfNoEntry: false })) {
    if (trusted === undefined) return pack.suite;
    throw new UsageError("the pack must be signed, and this signature is missing", { file });
  }
  const line = `${readText(file, MAX_SIGNATURE_MIB).trim()}\n`;
  const signer = openSeal("pack", digestOf(pack, path), line);
  if (signer === undefined) {
    const cause =
      "the pack does not match its signature. If you changed it yourself, run `probity corpus sign` again";
    throw new UsageError(cause, { file });
  }
  if (trusted !== undefined && signer !== trusted) {
    throw new UsageError(`the pack was signed by ${signer}, not by ${trusted}`, { file });
  }
  return { ...pack.suite, info: { ...pack.suite.info, origin: "signed", signer } };
}

function signatureFile(path: string): string {
  return statSync(path).isDirectory() ? join(path, "pack.sig") : `${path}.sig`;
}

/** Of the very text that was parsed, and what it attaches. A checkout that rewrites line ends keeps its signature. */
function digestOf({ files, suite }: ReturnType<typeof readPack>, path: string): string {
  const digest = createHash("sha256");
  for (const { file, text } of files) {
    const name = relative(path, file).replaceAll(sep, "/");
    digest.update(JSON.stringify([name, hash("sha256", text.replaceAll("\r\n", "\n"))]));
  }
  const attached = suite.tests.flatMap(({ turns }) => turns.flatMap(({ attachments = [] }) => attachments));
  const hashes = new Map<string, string>();
  for (const { data } of attached) {
    const known = hashes.get(data) ?? hash("sha256", data);
    hashes.set(data, known);
    digest.update(known);
  }
  return digest.digest("hex");
}
