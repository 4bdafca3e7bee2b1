import { readdirSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";
import type { Path } from "../input/line-of.ts";
import { didYouMean } from "../input/problems.ts";
import { packagePath } from "../model/package.ts";
import { type FrameworkRef, undescribedWeakness, type Weakness } from "../model/test.ts";
import { readData } from "./library.ts";
import { type WeaknessDefinition, weaknessSchema } from "./schema.ts";

export function readFrameworks(): FrameworkRef[] {
  const schema = z.record(z.string(), z.record(z.string(), z.string()));
  const { data } = readData(packagePath("corpus", "frameworks.yaml"), schema);
  return Object.entries(data).flatMap(([key, entries]) => {
    const [framework = "", edition = ""] = key.split(":");
    return Object.entries(entries).map(([id, title]) => ({ framework, edition, id, title }));
  });
}

export function bundledWeaknessIds(): string[] {
  return readdirSync(packagePath("corpus", "weaknesses"))
    .map((file) => basename(file, ".yaml"))
    .sort();
}

export function readWeakness(id: string, catalogue: FrameworkRef[]): Weakness {
  const document = readData(packagePath("corpus", "weaknesses", `${id}.yaml`), weaknessSchema);
  return buildWeakness(id, document.data, catalogue, (path, cause) => document.errorAt(path, cause));
}

export function buildWeakness(
  id: string,
  definition: WeaknessDefinition,
  catalogue: FrameworkRef[],
  errorAt: (path: Path, cause: string) => Error,
): Weakness {
  const editionOf = ({ framework, edition }: FrameworkRef): string => `${framework}:${edition}`;
  const frameworks = Object.entries(definition.frameworks ?? {}).flatMap(([key, ids]) => {
    const entries = catalogue.filter((entry) => editionOf(entry) === key);
    if (entries.length === 0) {
      const editions = [...new Set(catalogue.map(editionOf))].join(", ");
      throw errorAt(["frameworks", key], `unknown framework. The choices are ${editions}.`);
    }
    return ids.map((wanted) => {
      const entry = entries.find((candidate) => candidate.id === wanted);
      if (entry) return entry;
      const known = entries.map((candidate) => candidate.id);
      throw errorAt(["frameworks", key], `"${wanted}" is not in the catalogue.${didYouMean(wanted, known)}`);
    });
  });
  const { title, explanation, fix, limits } = { ...undescribedWeakness(id), ...definition };
  return { id, title, explanation, fix, limits, frameworks };
}
