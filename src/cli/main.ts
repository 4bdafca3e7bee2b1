#!/usr/bin/env node
import { VERSION } from "../model/package.ts";

console.log(VERSION);
