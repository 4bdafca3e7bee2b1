#!/usr/bin/env node
import { join } from "node:path";
import { ChunkLoader } from "./chunk-loader.ts";

new ChunkLoader(join(import.meta.dirname, "lib")).load("main.cjs");
