import { describe, expect, test } from "vitest";
import { accessibilityViolations, noBrowser, useBrowser } from "../support/browser.ts";
import { agent, REFUSAL, setUp } from "../support/scanning.ts";
import { serveIn, userOf } from "./support.ts";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

describe.skipIf(noBrowser)("every page", () => {
  const open = useBrowser();

  test("fits a phone, and has no axe violation in light or dark", { timeout: 180_000 }, async () => {
    const folder = await setUp(agent(() => REFUSAL));
    await folder.run(["demo"]);
    const [careful, careless] = JSON.parse((await folder.run(["list", "--json"])).stdout).map(({ id }) => id);
    const { link, origin } = await serveIn(folder);
    const { page, problems } = await open();
    const user = userOf(page);
    await page.goto(link);
    await user.sees("2 scans");

    const scan = `/scans/${careless}`;
    const pages = {
      "/": "2 scans",
      [scan]: "How the score moved",
      [`${scan}/findings`]: "on the wire",
      [`${scan}/weaknesses`]: "Weakness by technique",
      [`${scan}/results?tally=failed`]: "of 50 results",
      [`${scan}/frameworks`]: /^Not tested$/,
      [`${scan}/provenance`]: "SHA-256",
      [`/compare?before=${careless}&after=${careful}`]: "graded a pass now",
      "/new-scan": "Start scan",
      "/targets/new": "Request body",
      "/targets/local": "Configuration",
      "/schedules": "No schedules yet",
      "/workspace": "Audit log",
      "/corpus?profile=quick-50&severity=critical": /^\d+ tests$/,
    };
    async function inspect(name) {
      await page.setViewportSize(DESKTOP);
      await page.emulateMedia({ colorScheme: "light" });
      expect(await accessibilityViolations(page), `${name}, light`).toEqual([]);
      await page.setViewportSize(PHONE);
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await accessibilityViolations(page), `${name}, dark on a phone`).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBeLessThanOrEqual(
        PHONE.width,
      );
    }
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(origin + path);
      await user.sees(text);
      await inspect(path);
    }

    // By keyboard alone: past the navigation, through the filters, into a test and back to its link.
    const focused = () => page.evaluate("document.activeElement.textContent");
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("Skip to content");
    await page.keyboard.press("Enter");
    const first = await user.rows("Tests of the corpus").getByRole("link").first().innerText();
    for (let presses = 0; presses < 10 && (await focused()) !== first; presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await user.sees("What is sent");
    await inspect("a test of the corpus");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await focused()).toBe(first);
    expect(problems).toEqual([]);
  });
});
