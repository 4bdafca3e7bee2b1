import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { findProgram } from "./programs.ts";

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing browser fails the run. */
export const noBrowser = !executablePath && !process.env.CI;

/**
 * Call it inside a `describe`, whose tests then share one Chromium. It returns a function that opens a page
 * for the length of a test. `problems` collects the page's errors, and `requests` every URL it asked for.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    if (!executablePath) throw new Error("These tests need Chromium on PATH.");
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  return async (options = {}) => {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const [problems, requests] = [[], []];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => requests.push(request.url()));
    return { page, problems, requests };
  };
}

/** What axe-core objects to, one line for each element. */
export async function accessibilityViolations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
