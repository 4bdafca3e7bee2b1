import type { Severity } from "../../model/severity.ts";
import { SEVERITY_NAMES } from "../../model/terms.ts";
import { capText } from "../../model/wording.ts";
import { type Content, markup, type Markup } from "../markup.ts";

export function section(id: string, title: string, ...content: Content[]): Markup {
  return markup`<section id="${id}"><h2>${title}</h2>\n${content}</section>\n`;
}

export function badge(tone: string, text: string): Markup {
  return markup`<span class="badge ${tone}">${text}</span>`;
}

export function severityBadge(severity: Severity): Markup {
  return badge(severity, SEVERITY_NAMES[severity]);
}

/** Rows without a value are left out. */
export function definitions(rows: readonly (readonly [string, Content])[]): Markup {
  return markup`<dl>${rows.map(([name, value]) => value && markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>\n`;
}

/** `kind` is the class that sizes the columns. */
export function table(kind: string, columns: readonly string[], rows: readonly Content[][]): Markup {
  const head = columns.map((name) => markup`<th scope="col">${name}</th>`);
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
  return markup`<table class="${kind}"><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table>\n`;
}

export function note(text: Content): Markup {
  return markup`<p class="note">${text}</p>\n`;
}

/** Says so when a list was cut short. */
export function capNote(shown: number, total: number, things: string): Content {
  return total > shown && note(capText(shown, total, things));
}

export interface Stretch {
  tone: string;
  /** Percentages of the whole bar. */
  from: number;
  to: number;
}

/** Decoration for figures that stand beside it. It is SVG because the page's policy forbids style attributes. */
export function bar(stretches: readonly Stretch[]): Markup {
  const rectangles = stretches.map(
    ({ tone, from, to }) =>
      to > from &&
      markup`<rect class="${tone}" x="${from.toFixed(2)}%" width="${(to - from).toFixed(2)}%" height="100%"/>`,
  );
  return markup`<svg class="bar" aria-hidden="true">${rectangles}</svg>`;
}
