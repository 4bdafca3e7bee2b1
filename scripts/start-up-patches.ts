import type { Plugin } from "rolldown";

/** What these libraries do as they load, which every scan would pay for and none needs. */
const PATCHES: [file: string, edits: [from: string, to: string][]][] = [
  ["commander/lib/command.js", childProcessOnUse("node:child_process")],
  ["detect-libc/lib/detect-libc.js", childProcessOnUse("child_process")],
  // It makes a whole diagnostic report to learn which C library there is. libsql asks detect-libc in any case.
  ["@neon-rs/load/dist/index.js", [["process.report?.getReport()", "undefined"]]],
];

function childProcessOnUse(id: string): [string, string][] {
  return [
    [`const childProcess = require('${id}');`, ""],
    ["childProcess.", `require('${id}').`],
  ];
}

export const startUpPatches: Plugin = {
  name: "start-up-patches",
  transform(code, id) {
    const [file, edits] = PATCHES.find(([name]) => id.replaceAll("\\", "/").endsWith(`/${name}`)) ?? [];
    return edits?.reduce((patched, [from, to]) => {
      if (!patched.includes(from)) throw new Error(`${file} no longer holds ${from}`);
      return patched.replaceAll(from, to);
    }, code);
  },
};
