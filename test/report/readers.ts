import { execFileSync } from "node:child_process";
import { parse } from "csv-parse/sync";
import { marked } from "marked";
import { SaxesParser } from "saxes";
import { findProgram } from "../support/programs.ts";

/** Under CI nothing is skipped, so a missing `pdftotext` fails the run. */
export const noPoppler = !findProgram("pdftotext") && !process.env.CI;

export function pdfText(bytes) {
  const text = execFileSync("pdftotext", ["-layout", "-nopgbrk", "-", "-"], {
    input: bytes,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  // Poppler wraps right-to-left text in embedding marks of its own.
  return text.replace(/[\u202a-\u202c]/g, "").replace(/ +/g, " ");
}

/** Every element, in document order. Throws unless the XML is well formed. */
export function xmlElements(xml) {
  const [elements, open] = [[], []];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    elements.push({ name, attributes, parent: open.at(-1), text: "" });
    open.push(elements.at(-1));
  });
  parser.on("text", (text) => open.length > 0 && (open.at(-1).text += text));
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return elements;
}

export function csvRows(csv) {
  return parse(csv, { bom: true, columns: true });
}

/** What GitHub would turn into a link, an image, HTML or a mention. */
export function activeMarkdown(markdown) {
  const active = [];
  void marked.walkTokens(marked.lexer(markdown), ({ type, raw, tokens }) => {
    const ours = /^(<details><summary>[A-Za-z ]+<\/summary>|<\/details>)\s*$/.test(raw);
    const mention = type === "text" && !tokens && /@\w|#\d|:\w+:/.test(raw);
    if (mention || (["link", "image", "html", "def"].includes(type) && !ours)) active.push(raw);
  });
  return active;
}
