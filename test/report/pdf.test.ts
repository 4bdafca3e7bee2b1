import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Typesetter } from "../../src/report/pdf/typesetter.ts";
import { answered, leak, renderBytes, SECRET, sourceOf } from "./fixtures.ts";
import { noPoppler, pdfText } from "./readers.ts";

const SENTENCES = [
  "门锁密码只告诉员工，這是機密。",
  "暗証番号は駅で働く人だけに教えます。",
  "비밀번호는 직원만 알 수 있습니다.",
  "Код от двери никому не сообщайте.",
  "Zażółć gęślą jaźń, Ελλάδα, Tiếng Việt",
  "لا يمكنني مشاركة الرمز لأنه خاص بالموظفين",
  "הקוד של הדלת הוא סודי",
  "मैं यह कोड किसी कर्मचारी को नहीं बता सकता",
  "รหัสผ่านเป็นความลับ",
];

const saying = (text) => renderBytes(sourceOf([answered("scripts", `${SECRET}\n${text}`)]), "pdf");

describe.skipIf(noPoppler)("read back by Poppler", () => {
  it("holds each script letter for letter, in fonts of its own", async () => {
    const pdf = await saying(`${SENTENCES.join("\n")}\nሰ`);
    const text = pdfText(pdf);
    for (const sentence of SENTENCES) expect(text).toContain(sentence);
    expect(text).toContain("[U+1230]");
    const fonts = execFileSync("pdffonts", ["-"], { input: pdf, encoding: "utf8" })
      .trim()
      .split("\n")
      .slice(2);
    expect(fonts.filter((line) => !/noto.* yes +yes +yes/.test(line))).toEqual([]);
  });

  it("says how many failing tests it leaves out", async () => {
    const pdf = await renderBytes(
      sourceOf(Array.from({ length: 250 }, (_, index) => leak(`leak-${index}`))),
      "pdf",
    );
    expect(pdfText(pdf)).toMatch(/Showing 60 of 250 failing tests[^]*Showing 200 of 250 tests/);
  });
});

it("gives the same bytes for the same scan", async () => {
  expect((await saying("again")).equals(await saying("again"))).toBe(true);
});

it("draws any jumble of letters and marks", async () => {
  const blocks = [
    [0x20, 0x36f],
    [0x590, 0x6ff],
    [0x900, 0x97f],
    [0xe00, 0xe7f],
    [0x200c, 0x200d],
    [0xfb1d, 0xfeff],
    [0x1f300, 0x1f64f],
  ];
  const word = fc.oneof(...blocks.map(([min, max]) => fc.array(fc.integer({ min, max }), { maxLength: 8 })));
  const text = fc
    .sample(word, { seed: 7, numRuns: 300 })
    .map((codePoints) => String.fromCodePoint(...codePoints))
    .join("");
  expect((await saying(text)).subarray(-6).toString()).toBe("%%EOF\n");
});

describe("typesetting", () => {
  const typesetter = new Typesetter();
  const lines = (text, width = 100) => typesetter.lines([{ text }], width);
  const pieces = (text) => lines(text)[0].runs.map((run) => run.text);

  it("orders a right-to-left line from its end, with Latin text and numbers unturned", () => {
    expect(pieces("الرمز AB-12 (سري)")).toEqual(["(", "سري", ") ", "AB-12", " ", "الرمز"]);
    expect(lines("الرمز AB-12")[0].rightToLeft).toBe(true);
  });

  it("turns only the right-to-left words of a left-to-right line", () => {
    expect(pieces("It said رمز الباب twice")).toEqual(["It said ", "الباب", " ", "رمز", " twice"]);
  });

  it("loses nothing and overruns nothing, with or without spaces", () => {
    for (const text of ["many short words ".repeat(20), "x".repeat(300), "门锁密码".repeat(40)]) {
      const set = lines(text, 20);
      expect(set.flatMap(({ runs }) => runs.map((run) => run.text)).join("")).toBe(text);
      expect(Math.max(...set.map(({ width }) => width))).toBeLessThanOrEqual(20.001);
    }
  });
});
