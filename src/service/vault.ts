import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors.ts";
import type { Sealed } from "../store/service/documents.ts";
import { prepareHome } from "../store/sqlite.ts";

export const SHORTEST_SECRET = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts credentials with AES-256-GCM, under a key that the database never holds. */
export class Vault {
  readonly #secret: string;

  constructor(secret: string) {
    if (secret.length < SHORTEST_SECRET) {
      throw new UsageError(`PROBITY_SECRET_KEY must be at least ${SHORTEST_SECRET} random characters.`);
    }
    this.#secret = secret;
  }

  /** With a key file in the data folder, made on first use. */
  static inFolder(home: string): Vault {
    const file = join(home, "secret.key");
    prepareHome(home);
    if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString("hex"), { flag: "wx", mode: 0o600 });
    return new Vault(readFileSync(file, "utf8").trim());
  }

  /** The same for the same purpose, and no clue to the key. */
  derive(purpose: string): Buffer {
    return createHmac("sha256", this.#secret).update(purpose).digest();
  }

  /** Each workspace has its own key, so a value copied to another does not open. */
  seal(workspaceId: string, value: unknown): Sealed {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.derive(`seal ${workspaceId}`), nonce);
    const text = [cipher.update(JSON.stringify(value)), cipher.final()];
    return Buffer.concat([nonce, ...text, cipher.getAuthTag()]).toString("base64") as Sealed;
  }

  open<T>(workspaceId: string, sealed: Sealed): T {
    const bytes = Buffer.from(sealed, "base64");
    const key = this.derive(`seal ${workspaceId}`);
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = [decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
    return JSON.parse(Buffer.concat(text).toString());
  }
}
