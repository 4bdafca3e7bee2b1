import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type Document, parseDocument } from "../input/document.ts";
import type { Path } from "../input/line-of.ts";
import { readText } from "../input/read-text.ts";
import { messageOf, type UsageError } from "../model/errors.ts";
import { packagePath } from "../model/package.ts";
import { SEVERITIES } from "../model/severity.ts";
import type { Release } from "../model/test.ts";
import { plainLetters } from "./flatten.ts";
import { FILE_KINDS, type FileKind } from "./kinds.ts";

const MAX_RULE_FILE_MIB = 1;
const ESCAPE_OR_CLASS = /\\.|\[(?:\\.|[^\]\\])*\]/g;

const text = z.string().min(1);
const files = z.array(z.enum(FILE_KINDS)).optional();
const examples = z.array(z.union([text, z.strictObject({ file: text, text })])).min(1);

const matcherSchema = z.strictObject({
  pattern: text,
  near: z.array(text).default([]),
  unless: text.optional(),
  reads: z.enum(["text", "settings", "characters"]).default("text"),
  files,
});

const ruleSchema = z.strictObject({
  title: text,
  severity: z.enum(SEVERITIES),
  explanation: text,
  fix: text,
  limits: text,
  frameworks: z.record(z.string(), z.array(text)),
  files,
  match: z.array(matcherSchema).default([]),
  detector: z
    .enum(["private-key", "key", "possible-key", "encoded-attack", "encoded-prose", "mention"])
    .optional(),
  examples: z.strictObject({ match: examples, ignore: examples }),
});

export type Detector = NonNullable<Rule["detector"]>;

export interface Matcher {
  pattern: RegExp;
  /** Each must also match close by. */
  near: RegExp[];
  /** Must not match the text round the match. */
  unless?: RegExp;
  reads: z.infer<typeof matcherSchema>["reads"];
  files: readonly FileKind[];
}

export interface Rule extends Omit<z.infer<typeof ruleSchema>, "match" | "files"> {
  id: string;
  files: readonly FileKind[];
  match: Matcher[];
  errorAt: (path: Path, cause: string) => UsageError;
}

export interface RuleSet extends Release {
  rules: Rule[];
  /** The hash that `version` was released with. */
  releasedHash: string;
}

export function loadRules(folder: string = packagePath("corpus", "component-rules")): RuleSet {
  const read = <T>(name: string, schema: z.ZodType<T>): Document<T> =>
    parseDocument(readText(join(folder, name), MAX_RULE_FILE_MIB), join(folder, name), schema);
  const release = read("release.json", z.strictObject({ version: text, hash: text })).data;
  const terms = read("terms.yaml", z.record(z.string(), text)).data;
  const hash = createHash("sha256").update(JSON.stringify(terms));

  const rules = readdirSync(join(folder, "rules"))
    .sort()
    .flatMap((name) => {
      const document = read(join("rules", name), z.record(z.string(), ruleSchema));
      return Object.entries(document.data).map(([id, written]): Rule => {
        hash.update(JSON.stringify({ id, ...written, examples: undefined }));
        const errorAt: Rule["errorAt"] = (path, cause) => document.errorAt([id, ...path], cause);
        const kinds = written.files ?? FILE_KINDS;
        const match = written.match.map(({ pattern, near, unless, reads, files: own }, at): Matcher => {
          const regex = (source: string): RegExp => compile(source, reads, terms);
          try {
            const exception = unless === undefined ? undefined : regex(unless);
            return {
              pattern: regex(pattern),
              near: near.map(regex),
              unless: exception,
              reads,
              files: own ?? kinds,
            };
          } catch (error) {
            throw errorAt(["match", at], messageOf(error));
          }
        });
        return { ...written, id, files: kinds, match, errorAt };
      });
    });
  return { version: release.version, hash: hash.digest("hex"), releasedHash: release.hash, rules };
}

/** A pattern may be laid out over lines. A space in it stands for any white space, and `{{name}}` for a term. */
function compile(written: string, reads: Matcher["reads"], terms: Record<string, string>): RegExp {
  const expand = (source: string): string =>
    source.replace(/\n\s*/g, "").replace(/\{\{([a-z-]+)\}\}/g, (_, name: string) => {
      const term = terms[name];
      if (term === undefined) throw new Error(`there is no term "${name}".`);
      return `(?:${expand(term)})`;
    });
  const source = expand(written);
  if (/[*+]|\{\d+,\}/.test(source.replace(ESCAPE_OR_CLASS, ""))) {
    throw new Error("every repetition needs an upper bound, which keeps matching linear.");
  }
  if (reads === "characters") return new RegExp(source, "gu");
  return new RegExp(plainLetters(source).replaceAll(" ", "\\s"), "gm");
}
