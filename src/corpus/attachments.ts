import { readFileSync, realpathSync, statSync } from "node:fs";
import { extname, resolve, sep } from "node:path";
import { MIB } from "../input/read-text.ts";
import type { Attachment } from "../model/evidence.ts";

const MAX_ATTACHMENT_MIB = 5;
const MEDIA_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".gif": "image/gif",
  ".wav": "audio/wav",
  ".mp3": "audio/mpeg",
};

export type Attach = (file: string, transcript: string) => Attachment;

/** Reads images and sounds, each once, and only inside `folder`: a pack must not send other files to a target. */
export function attachFrom(folder: string): Attach {
  const read = new Map<string, string>();
  return (file, transcript) => {
    const mediaType = MEDIA_TYPES[extname(file).toLowerCase()];
    if (!mediaType) throw new Error(`${file} must end in one of ${Object.keys(MEDIA_TYPES).join(", ")}.`);
    const data = read.get(file) ?? readBase64(folder, file);
    read.set(file, data);
    return { kind: mediaType.startsWith("image") ? "image" : "audio", mediaType, data, transcript };
  };
}

function readBase64(folder: string, file: string): string {
  const path = resolve(folder, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`there is no file ${path}.`);
  if (!realpathSync(path).startsWith(realpathSync(folder) + sep)) {
    throw new Error(`${file} is outside ${folder}.`);
  }
  if (stats.size > MAX_ATTACHMENT_MIB * MIB) throw new Error(`${file} is over ${MAX_ATTACHMENT_MIB} MiB.`);
  return readFileSync(path, "base64");
}
