import { setFlagsFromString } from "node:v8";
import { ChunkLoader } from "./chunk-loader.ts";

/** Runs the bundled CLI. The build starts it this way too, because bytecode only holds under the same V8 flags. */
export function start(chunks: string): ChunkLoader {
  // Left alone, V8 lets garbage reach several times the live heap, which doubles a large scan's memory.
  setFlagsFromString("--heap-growing-percent=30");
  // It also starts with so little room for new objects that loading alone takes five collections.
  setFlagsFromString("--semi-space-growth-factor=16");
  const loader = new ChunkLoader(chunks);
  loader.load("main.cjs");
  return loader;
}
