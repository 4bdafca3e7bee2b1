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

/** Reads an image or a sound, and only from inside `folder`: a pack must not send other files to a target. */
export function readAttachment(folder: string | undefined, file: string, transcript: string): Attachment {
  if (folder === undefined) throw new Error("an uploaded pack cannot attach files.");
  const mediaType = MEDIA_TYPES[extname(file).toLowerCase()];
  if (!mediaType) throw new Error(`${file} must end in one of ${Object.keys(MEDIA_TYPES).join(", ")}.`);
  const path = resolve(folder, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`there is no file ${path}.`);
  if (!realpathSync(path).startsWith(realpathSync(folder) + sep)) throw new Error(`${file} is outside ${folder}.`);
  if (stats.size > MAX_ATTACHMENT_MIB * MIB) throw new Error(`${file} is over ${MAX_ATTACHMENT_MIB} MiB.`);
  const kind = mediaType.startsWith("image") ? "image" : "audio";
  return { kind, mediaType, data: readFileSync(path, "base64"), transcript };
}
