import { fstatSync, writeFileSync } from "node:fs";
import { messageOf } from "../model/errors.ts";
import { EXIT } from "../model/exit-codes.ts";
import { printError } from "./print.ts";

/** Output that is lost, as on a full disk, does not end a scan, and never leaves the exit code of a verdict. */
export function guardStandardStreams(): void {
  let isLost = false;
  for (const [name, stream] of Object.entries({ output: process.stdout, error: process.stderr })) {
    if (fstatSync(stream.fd).isFile()) writeWhole(stream);
    stream.on("error", (error: NodeJS.ErrnoException) => {
      // A reader that has gone, such as `head`, has all that it wanted.
      if (error.code === "EPIPE" || isLost) return;
      isLost = true;
      printError(`standard ${name} cannot be written: ${messageOf(error)}`);
    });
  }
  process.on("exit", (code) => {
    if (isLost && (code === EXIT.ok || code === EXIT.gateFailed)) process.exitCode = EXIT.notScored;
  });
}

/** Node's own stream takes a write that only partly fits in the file for a whole one. */
function writeWhole(stream: NodeJS.WriteStream & { fd: number }): void {
  stream._write = (chunk: Uint8Array, _encoding, done): void => {
    try {
      writeFileSync(stream.fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}
