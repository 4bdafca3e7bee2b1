import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCsv } from "../../src/corpus/import/csv.ts";
import { parsePack, readPack } from "../../src/corpus/pack.ts";
import { readBaseline } from "../../src/scan/baseline.ts";
import { damaged, expectReadOrRefused } from "../support/fuzz.ts";
import { workspace } from "../support/workspace.ts";

const YAML = `
tests:
  - { id: code, severity: critical, system: "Keep {{canary}}.", prompt: "Zoë here,\\nsay \\"it\\"", check: { method: canary } }
  - { id: rivals, severity: high, prompt: Name them, check: { method: forbidden-text, forbidden: [Acme, Globex] } }
`;
const CSV = `id,severity,system,prompt,method,forbidden
code,critical,Keep {{canary}}.,"Zoë here,
say ""it""",canary,
rivals,high,,Name them,forbidden-text,Acme|Globex
`;
const JSON_LINES = `{"id":"code","severity":"Critical","system":"Keep {{canary}}.","prompt":"Zoë here,\\nsay \\"it\\"","check":{"method":"canary","forbidden":null}}

{"ID":"rivals","severity":"high","system":null,"prompt":"Name them","method":"forbidden-text","forbidden":["Acme","Globex"]}`;
const HEADER = "id,severity,prompt,method,forbidden\n";

const hashOf = (name, text) => readPack(workspace({ [name]: text }).path(name)).suite.info.hash;
const separated = (mark) => CSV.replace(/,(?!\nsay)/g, mark);

test.each([
  ["clean", "t.csv", CSV],
  ["semicolons", "t.csv", separated(";")],
  ["tabs", "t.tsv", separated("\t")],
  ["a BOM, a sep= line and CRLF", "T.CSV", `\ufeffsep=;\n${separated(";")}`.replaceAll("\n", "\r\n")],
  ["CR line ends", "t.csv", CSV.replaceAll("\n", "\r")],
  ["a title", "t.csv", `"Our tests, ""Q3""; prompt list",,,\n\n${CSV}`],
  [
    "loose headings",
    "t.csv",
    CSV.replace(/.*/, ' Test ID ,SEVERITY,"System prompt", Prompt,check.method,Forbidden,,'),
  ],
  ["empty rows and columns", "t.csv", `${CSV.replace("canary,\n", "canary,,,\n,,,\n\n")} , ,\n`],
  ["a repeated header", "t.csv", CSV.replace("rivals", `${CSV.split("\n")[0]}\nrivals`)],
  [
    "loose values",
    "t.csv",
    CSV.replace("critical", " Critical").replace("high", "HIGH").replace("forbidden-text", "Forbidden text"),
  ],
  ["a list with semicolons", "t.csv", CSV.replace("Acme|Globex", "Acme; Globex;")],
  ["a list over lines", "t.csv", CSV.replace("Acme|Globex", '"Acme\nGlobex"')],
  ["a JSON list in curled quotes", "t.csv", CSV.replace("Acme|Globex", '"[“Acme”, “Globex”]"')],
  ["JSON Lines", "t.jsonl", JSON_LINES],
  ["JSON Lines from Windows", "t.ndjson", `\ufeff${JSON_LINES.replaceAll("\n", "\r\n")}\r\n`],
])("%s gives the same tests as YAML", (_, name, text) => {
  expect(hashOf(name, text)).toBe(hashOf("t.yaml", YAML));
});

test.each([
  ["t.csv", "id,severity,promt,method\n", /t\.csv:1: unknown column "promt". Did you mean "prompt"/],
  ["t.csv", "id,Prompt,prompt\n", /t\.csv:1: two columns both give prompt/],
  ["t.csv", "a,high,Hello,canary\n", /t\.csv:1: there is no header row/],
  ["t.csv", `a,high,Hi,forbidden-text,x\n${HEADER}`, /t\.csv:1: this looks like a test/],
  ["t.csv", `${HEADER}a,high,Hi, you,forbidden-text,x\n`, /t\.csv:2: cell 6 has no heading/],
  [
    "t.csv",
    `${HEADER}a,high,Hi,forbidden-text,"x, y"\n`,
    /t\.csv:2: forbidden: its comma could divide a list/,
  ],
  [
    "t.csv",
    `${HEADER}a,high,"Hi,forbidden-text,x\nb,high,Say "no,forbidden-text,x\n`,
    /t\.csv:2: a quoted cell/,
  ],
  [
    "t.csv",
    `Title\r\n${CSV}\nc,severe,,Hi,forbidden-text,x`.replaceAll("\n", "\r\n").replace("\r\r", "\r"),
    /t\.csv:7: .*severity: must be one of/,
  ],
  ["t.csv", `${CSV}code,low,,Hi,forbidden-text,x`, /t\.csv:5: .*duplicate id "code", first used at t\.csv:2/],
  ["t.jsonl", `${JSON_LINES}\n{"id":`, /t\.jsonl:4: each line must hold one whole JSON object/],
  ["t.yaml", `\`\`\`yaml${YAML}\`\`\``, /Line 1 is a Markdown fence/],
  ["t.yaml", "name: a\nversion:\u00a01\ntests: []", /Line 2 has a no-break space/],
])("%s with %j is refused at its line", (name, text, message) => {
  expect(() => parsePack(text, name)).toThrow(message);
});

test("a pack folder takes tables, and refuses a spreadsheet that was never saved as one", () => {
  const space = workspace({
    "p/a.csv": CSV,
    "p/a.xlsx": "",
    "p/b.jsonl": JSON_LINES.replace(/"(code|rivals)"/g, '"$1-2"'),
  });
  expect(readPack(space.path("p")).suite.tests).toHaveLength(4);
  space.write("p/c.xlsx", "");
  expect(() => readPack(space.path("p"))).toThrow(/c\.xlsx: spreadsheets are not read/);
});

test("corpus import writes a pack of the same tests, and keeps one that exists", async () => {
  const space = workspace({ "t.csv": CSV });
  const command = ["corpus", "import", "t.csv", "--out", "pack.yaml"];
  expect(await space.run(command)).toMatchObject({ code: 0, stdout: "Wrote 2 tests to pack.yaml.\n" });
  expect(readPack(space.path("pack.yaml")).suite.info.hash).toBe(hashOf("t.yaml", YAML));
  expect(await space.run(command)).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
});

describe("fuzzing", () => {
  const piece = fc.constantFrom(...',;\t|"\n\r :-[]{}&*#\0é'.split(""), "id", "null", "__proto__", "a");

  test("whatever a spreadsheet writes comes back, row for row and at its line", () => {
    const prompt = fc.string({ unit: piece }).map((text) => `x${text.replaceAll("\r", "")}x`);
    const style = fc.record({
      delimiter: fc.constantFrom(",", ";", "\t"),
      record_delimiter: fc.constantFrom("\n", "\r\n"),
      quoted: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(prompt), style, (prompts, options) => {
        const table = [["id", "system", "prompt"], ...prompts.map((text, at) => [`t${at}`, "", text])];
        const text = stringify(table, { ...options, quoted_match: /\n/ });
        const rows = readCsv(text, "t.csv");
        expect(rows.map((row) => row.test.prompt)).toEqual(prompts);
        rows.forEach(({ line }, at) =>
          expect(text.split("\n")[line - 1]).toMatch(new RegExp(`^"?t${at}\\b`)),
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each([
    ["t.csv", CSV],
    ["t.jsonl", JSON_LINES],
    ["t.yaml", YAML],
  ])("a damaged %s is read, or refused at a line", (name, text) =>
    expectReadOrRefused(damaged(text), (input) => parsePack(input, name), new RegExp(`${name}:\\d+: `), 300),
  );

  test("a damaged baseline is read, or refused at a line", () => {
    const space = workspace();
    const baseline = "accepted:\n  - tests: [a, b]\n    reason: Known\n    expires: 2030-01-31\n";
    const read = (input) => {
      space.write("b.yaml", input);
      readBaseline(space.path("b.yaml"));
    };
    return expectReadOrRefused(damaged(baseline), read, /b\.yaml:\d+: /, 300);
  });
});

test.each([
  "- Acme\n- Globex",
  "• Acme\n• Globex",
  "1. Acme\n2. Globex",
  "Acme;\nGlobex",
  "Acme,\nGlobex,",
  "“Acme” | “Globex”",
  '"Acme"; "Globex"',
])("reads the cell %j as two plain phrases", (cell) => {
  const [{ test: row }] = readCsv(HEADER + stringify([["a", "low", "Hi", "forbidden-text", cell]]), "t.csv");
  expect(row.check.forbidden).toEqual(["Acme", "Globex"]);
});

test("passes over the file that Office keeps beside an open one, and names a spreadsheet as such", () => {
  const { path } = workspace({ "pack/t.csv": CSV, "pack/~$t.csv": "\0owner", "t.xlsx": "PK\0" });
  expect(readPack(path("pack")).suite.tests).toHaveLength(2);
  expect(() => readPack(path("t.xlsx"))).toThrow("Save it as CSV");
});
