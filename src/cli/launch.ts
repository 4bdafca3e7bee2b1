#!/usr/bin/env node
import { join } from "node:path";
import { start } from "./start.ts";

start(join(import.meta.dirname, "lib"));
