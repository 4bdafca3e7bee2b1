import { chmodSync, copyFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { build as buildPage } from "vite";
import manifest from "../package.json" with { type: "json" };
import { compileCorpus } from "../src/corpus/compile.ts";
import { writeDeclarations } from "./declarations.ts";
import { notices } from "./notices.ts";

rmSync("dist", { recursive: true, force: true });

// `dependencies` load from node_modules. All else is bundled into lazy chunks, which keeps start-up short.
const installed = Object.keys(manifest.dependencies);
const { output } = await build({
  input: { cli: "src/cli/main.ts", index: "src/index.ts" },
  platform: "node",
  external: (id) => id !== "zod" && installed.some((name) => id === name || id.startsWith(`${name}/`)),
  output: { dir: "dist", format: "esm", minify: "dce-only" },
});
chmodSync("dist/cli.js", 0o755);
// The PDF renderer's font engine reads this table from beside its own code.
copyFileSync(new URL(import.meta.resolve("unicode-properties/data.trie")), "dist/data.trie");

await buildPage({ root: "dashboard" });

const held = compileCorpus("corpus", "dist/corpus");
if (held.length > 0) console.warn(`Held: ${held.join(", ")}. \`probity corpus check\` says why.`);

const bundled = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
const fonts = installed
  .filter((name) => name.startsWith("@fontsource"))
  .map((name) => `node_modules/${name}`);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices([...bundled, ...fonts]));

writeDeclarations("dist/types");
