import { chmodSync, copyFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type RolldownOutput } from "rolldown";
import { build as buildPage } from "vite";
import manifest from "../package.json" with { type: "json" };
import { compileCorpus } from "../src/corpus/compile.ts";
import { writeDeclarations } from "./declarations.ts";
import { notices } from "./notices.ts";
import { saveBytecode } from "./save-bytecode.ts";
import { startUpPatches } from "./start-up-patches.ts";

rmSync("dist", { recursive: true, force: true });

// `dependencies` load from node_modules. All else is bundled into lazy chunks, which keeps start-up short.
const installed = Object.keys(manifest.dependencies);
const program = await build({
  input: { main: "src/cli/main.ts", index: "src/index.ts" },
  platform: "node",
  plugins: [startUpPatches],
  external: (id) => id !== "zod" && installed.some((name) => id === name || id.startsWith(`${name}/`)),
  output: {
    dir: "dist/lib",
    // Only CommonJS can be loaded from saved bytecode.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    // Names stay, for stack traces.
    minify: { compress: true, mangle: false },
    comments: false,
  },
});
writeFileSync("dist/index.js", 'export * from "./lib/index.cjs";\n');
await build({
  input: "src/cli/launch.ts",
  platform: "node",
  output: { file: "dist/cli.cjs", format: "cjs" },
});
chmodSync("dist/cli.cjs", 0o755);
// The PDF renderer's font engine reads this table from beside its own code.
copyFileSync(new URL(import.meta.resolve("unicode-properties/data.trie")), "dist/lib/data.trie");

const page = (await buildPage({ root: "dashboard" })) as RolldownOutput;

const held = compileCorpus("corpus", "dist/corpus");
if (held.length > 0) console.warn(`Held: ${held.join(", ")}. \`probity corpus check\` says why.`);

await saveBytecode("dist/lib");

const bundled = [...program.output, ...page.output].flatMap((file) =>
  file.type === "chunk" ? file.moduleIds : [],
);
const fonts = installed
  .filter((name) => name.startsWith("@fontsource"))
  .map((name) => `node_modules/${name}`);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices([...bundled, ...fonts]));

writeDeclarations("dist/types");
