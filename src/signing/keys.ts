import { createPrivateKey, createPublicKey, generateKeyPairSync, hash, type KeyObject } from "node:crypto";
import { existsSync, linkSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { readText } from "../input/read-text.ts";
import { UsageError } from "../model/errors.ts";

const MAX_KEY_MIB = 1;

export function readPrivateKey(file: string): KeyObject {
  return readKey(file, createPrivateKey, "private");
}

function readPublicKey(file: string): KeyObject {
  return readKey(file, createPublicKey, "public");
}

/** The key in `file`, which is made on first use. */
export function ownPrivateKey(file: string): KeyObject {
  if (!existsSync(file)) {
    const draft = `${file}.${process.pid}`;
    const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
    writeFileSync(draft, pem, { mode: 0o600 });
    try {
      // A link never overwrites, so of two first users one key wins, whole.
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readPrivateKey(file);
}

/** The SHA-256 of the public key in DER form, which `openssl pkey -pubout -outform DER | sha256sum` also gives. */
export function fingerprint(key: KeyObject): string {
  return `sha256:${hash("sha256", publicKeyBytes(key))}`;
}

/** The fingerprint of a signer that the user names by its fingerprint, or by its public key's file. */
export function namedSigner(key: string, directory = "."): string {
  return /^sha256:/i.test(key) ? key.toLowerCase() : fingerprint(readPublicKey(resolve(directory, key)));
}

export function publicKeyBytes(key: KeyObject): Buffer {
  return (key.type === "private" ? createPublicKey(key) : key).export({ type: "spki", format: "der" });
}

function readKey(file: string, parse: (pem: string) => KeyObject, kind: string): KeyObject {
  const pem = readText(file, MAX_KEY_MIB);
  try {
    const key = parse(pem);
    if (key.asymmetricKeyType === "ed25519") return key;
  } catch {
    // Reported below, without the library's detail about the key's content.
  }
  throw new UsageError(`this is not an unencrypted Ed25519 ${kind} key in PEM form`, { file });
}
