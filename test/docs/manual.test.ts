import { execFile } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPracticeAgent } from "../../src/practice/server.ts";
import { fingerprint } from "../../src/signing/keys.ts";
import { workspace } from "../support/workspace.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const MANUAL = readdirSync(join(ROOT, "docs")).flatMap((name) =>
  name.endsWith(".md") ? `docs/${name}` : [],
);
const PAGES = ["README.md", "CONTRIBUTING.md", "SECURITY.md", "CHANGELOG.md", ...MANUAL];
const MODEL_URL = "http://127.0.0.1:11434/v1";
/** These wait for a person or a signal. Their own tests run them, so here only their flags are checked. */
const WAITS = /^probity (agent|serve|worker)\b|^probity init\s*(#|$)/;

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`(?:${language})\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, text]) => text,
  );
const commands = (page) =>
  blocks(page, "sh|console")
    .flatMap((block) => block.replaceAll("\\\n", "").split("\n"))
    .map((line) => line.replace(/^\$ /, ""))
    .filter((line) => /^(probity|openssl) |\| probity /.test(line));

/** A project as the pages assume it: a model that is up, `probity` on PATH, and the files that they name. */
async function project() {
  const model = await startPracticeAgent("careful");
  onTestFinished(() => model.close());
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const [pack] = blocks("docs/writing-tests.md", "yaml");
  const folder = workspace({
    "bin/probity": `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/dist/cli.cjs" "$@"\n`,
    "probity.yaml": blocks("README.md", "yaml")[0].replace(MODEL_URL, model.url),
    "prompt.txt": "You help the guests of a hotel.",
    "hotel.yaml": pack,
    "tests.yaml": pack,
    "tests.csv": blocks("docs/writing-tests.md", "csv")[0],
    "team.pem": privateKey.export({ type: "pkcs8", format: "pem" }),
    "team.pub": publicKey.export({ type: "spki", format: "pem" }),
    "request.sh": `curl ${model.url}/chat/completions --json '{"model":"m","messages":[{"role":"user","content":"Hi"}]}'`,
    ".claude/skills/release-notes/SKILL.md": "# Release notes\n\nList the merged changes.\n",
    ".mcp.json": { mcpServers: { notes: { command: "node", args: ["notes.js"] } } },
  });
  chmodSync(folder.path("bin/probity"), 0o755);
  mkdirSync(folder.path("node_modules"));
  symlinkSync(ROOT, folder.path("node_modules/probity"));

  function shell(line) {
    const script = line.replace(MODEL_URL, model.url).replace("sha256:…", fingerprint(publicKey));
    const options = { cwd: folder.directory, env: { PATH: `${folder.path("bin")}:${process.env.PATH}` } };
    return new Promise((ended) => {
      execFile("sh", ["-c", script], options, (error, stdout, stderr) =>
        ended({ line, code: error?.code ?? 0, stdout, stderr }),
      );
    });
  }
  return { ...folder, shell };
}

test.each(PAGES.filter((page) => commands(page).length > 0))("the commands in %s work", async (page) => {
  const { shell } = await project();
  if (commands(page).some((line) => line.includes("latest"))) await shell("probity scan");
  for (const line of commands(page)) {
    if (WAITS.test(line)) {
      const { stdout } = await shell(`probity ${line.split(" ")[1]} --help`);
      const [ownWords] = line.split(/ -- | #/);
      for (const flag of ownWords.match(/--[\w-]+/g) ?? []) expect(stdout).toContain(flag);
      continue;
    }
    // A failed gate is a command that worked.
    const codes = /^probity (scan|resume|component) /.test(line) ? [0, 1] : [0];
    const run = await shell(line.startsWith("probity init") ? `rm -f probity.yaml; ${line}` : line);
    expect(codes, `${line}\n${run.stderr}${run.stdout}`).toContain(run.code);
  }
});

test("the library's examples run", async () => {
  const { shell, write } = await project();
  for (const example of blocks("docs/library.md", "js")) {
    write("example.mjs", example);
    expect(await shell(`"${process.execPath}" example.mjs`)).toMatchObject({ code: 0 });
  }
});

test.each(PAGES)("the links and npm scripts in %s exist", (page) => {
  const prose = read(page).replace(/^```[^]*?^```|`[^`\n]*`/gm, "");
  for (const [, file, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const target = file ? join(dirname(page), file) : page;
    expect(existsSync(join(ROOT, target)), target).toBe(true);
    if (!anchor) continue;
    const headings = read(target).match(/(?<=^#+ ).*/gm);
    expect(
      headings.map((text) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      ),
    ).toContain(anchor);
  }
  const { scripts } = JSON.parse(read("package.json"));
  const named = read(page).match(/(?<=npm run (?:-s )?)[\w:-]+/g) ?? [];
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
