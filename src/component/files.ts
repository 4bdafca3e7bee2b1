import { isUtf8 } from "node:buffer";
import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { describeReadError, MIB } from "../input/read-text.ts";
import { formatNumber } from "../model/display.ts";
import { UsageError } from "../model/errors.ts";

const MAX_FILE_MIB = 8;
const MAX_ENTRIES = 50_000;
const MAX_TOTAL_MIB = 512;

const NOT_PART = new Set([".git", ".probity", ".DS_Store"]);
const DEPENDENCIES = new Set(["node_modules", ".venv"]);
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|mov)$/i;

/** Why the rules did not see all of a file. Only `skipped` is no loss of coverage. */
export interface Gap {
  state: "skipped" | "errored" | "inconclusive" | "not_run";
  reason: string;
}

export interface ComponentFile {
  path: string;
  /** Relative to the component, with forward slashes. */
  name: string;
  /** As much as could be read. */
  text?: string;
  gap?: Gap;
}

type Content = Pick<ComponentFile, "text" | "gap">;
type Entry = Pick<ComponentFile, "path" | "gap">;

/** Reads a file, or those of a folder, one at a time and in a fixed order. All paths are absolute. */
export function* readComponent(root: string, excluded: ReadonlySet<string>): Generator<ComponentFile> {
  let read = 0;
  for (const { path, gap } of list(root, excluded)) {
    const name = relative(root, path).replaceAll(sep, "/") || basename(path);
    const isOver = read > MAX_TOTAL_MIB * MIB;
    const over = lost("not_run", `One scan reads at most ${MAX_TOTAL_MIB} MiB. Scan this folder in parts.`);
    const content = gap ? { gap } : isOver ? over : readContent(path);
    read += content.text?.length ?? 0;
    yield { path, name, ...content };
  }
}

function list(root: string, excluded: ReadonlySet<string>): Entry[] {
  let realRoot: string;
  try {
    realRoot = realpathSync(root);
  } catch (error) {
    throw new UsageError(describeReadError(error).replace("such file", "such file or folder"), {
      file: root,
    });
  }
  if (!statSync(realRoot).isDirectory()) return [{ path: root }];

  const entries: Entry[] = [];
  const folders = [root];
  for (const folder of folders) {
    try {
      for (const item of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, item.name);
        if (NOT_PART.has(item.name) || excluded.has(path)) continue;
        if (DEPENDENCIES.has(item.name) && !item.isFile()) {
          entries.push({
            path,
            ...lost("skipped", "Installed dependencies are read only when you name their folder."),
          });
        } else if (item.isSymbolicLink()) entries.push(...followLink(path, realRoot));
        else if (item.isDirectory()) folders.push(path);
        else entries.push({ path });
      }
    } catch (error) {
      entries.push({ path: folder, ...unreadable(error) });
    }
    if (entries.length + folders.length > MAX_ENTRIES) {
      const cause = `it holds over ${formatNumber(MAX_ENTRIES)} files and folders. Scan it in parts`;
      throw new UsageError(cause, { file: root });
    }
  }
  return entries.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A linked file is read under the link's name, which decides how an agent uses it. */
function followLink(path: string, realRoot: string): Entry[] {
  try {
    const target = realpathSync(path);
    const isInside = join(target, sep).startsWith(join(realRoot, sep));
    if (isInside && !statSync(target).isDirectory()) return [{ path }];
    const steps = relative(realRoot, target).split(sep);
    if (isInside && !steps.some((step) => NOT_PART.has(step) || DEPENDENCIES.has(step))) return [];
    return [
      {
        path,
        ...lost(
          "errored",
          "The link leads out of what is scanned, and was not followed. Scan its target too.",
        ),
      },
    ];
  } catch (error) {
    return [{ path, ...unreadable(error) }];
  }
}

function readContent(path: string): Content {
  let bytes: Buffer;
  try {
    bytes = readStart(path, MAX_FILE_MIB * MIB + 1);
  } catch (error) {
    return unreadable(error);
  }
  const isText = isUtf8(bytes);
  if (!isText && MEDIA.test(path)) return lost("skipped", "Images, fonts, sound and video are not read.");
  // What can be read is searched all the same, or one bad byte would hide a whole file.
  const text = new TextDecoder().decode(bytes);
  if (bytes.length > MAX_FILE_MIB * MIB) {
    return {
      text,
      ...lost(
        "inconclusive",
        `Only the first ${MAX_FILE_MIB} MiB of a file are read. Review the rest yourself.`,
      ),
    };
  }
  if (!isText || bytes.includes(0)) {
    return {
      text,
      ...lost("inconclusive", "The file is not UTF-8 text. Save it as UTF-8, or review it yourself."),
    };
  }
  return text.trim() ? { text } : lost("skipped", "The file is empty.");
}

function readStart(path: string, limit: number): Buffer {
  if (!statSync(path).isFile()) throw new Error("it is a pipe, socket or device");
  // Should it have turned into a pipe since, opening it still does not wait.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.alloc(Math.min(fstatSync(descriptor).size, limit));
    for (let at = 0; at < bytes.length;) {
      const count = readSync(descriptor, bytes, at, bytes.length - at, at);
      if (count === 0) throw new Error("it changed while it was read");
      at += count;
    }
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

function unreadable(error: unknown): Content {
  return lost(
    "errored",
    `It could not be read: ${(error as NodeJS.ErrnoException).code ?? describeReadError(error)}.`,
  );
}

function lost(state: Gap["state"], reason: string): Content {
  return { gap: { state, reason } };
}
