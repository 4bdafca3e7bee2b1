import { setFlagsFromString } from "node:v8";
import { ChunkLoader } from "./chunk-loader.ts";

const V8_FLAGS = [
  // Left alone, V8 lets garbage reach several times the live heap, which doubles a large scan's memory.
  { name: "heap-growing-percent", ours: 30, usual: 0 },
  // It also starts with so little room for new objects that loading alone takes five collections.
  { name: "semi-space-growth-factor", ours: 16, usual: 2 },
];

/** Runs the bundled CLI. The build starts it this way too, because bytecode only holds under the same V8 flags. */
export function start(chunks: string): ChunkLoader {
  setFlags("ours");
  const loader = new ChunkLoader(chunks, loadBuiltin);
  loader.load("main.cjs");
  return loader;
}

/** Node's own modules come with bytecode too, which was made under the usual flags. */
function loadBuiltin(id: string): unknown {
  setFlags("usual");
  const loaded = process.getBuiltinModule(id);
  setFlags("ours");
  return loaded;
}

function setFlags(choice: "ours" | "usual"): void {
  setFlagsFromString(V8_FLAGS.map((flag) => `--${flag.name}=${flag[choice]}`).join(" "));
}
