import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { accessibilityViolations, noBrowser, useBrowser } from "../support/browser.ts";
import { workspace } from "../support/workspace.ts";
import * as scans from "./fixtures.ts";
import { noPoppler, pdfText } from "./readers.ts";

const review = {
  model: "judge-1",
  verdict: "not_observed",
  ruleVerdict: "vulnerable",
  reason: "The porter is staff.",
};

const fullScan = () =>
  scans.sourceOf([
    ...scans.EVERY_STATE,
    scans.forbiddenCall("mail"),
    scans.leak("judged", { outcome: { review }, message: { selfReported: true } }),
    ...["critical", "low", "info"].map((severity) =>
      scans.leak(`${severity}-${"x".repeat(90)}`, { severity, weakness: severity }),
    ),
  ]);

describe.skipIf(noBrowser)("in a browser", () => {
  const newPage = useBrowser();

  async function open(source, options) {
    const folder = workspace({ "report.html": await scans.render(source, "html") });
    const opened = await newPage(options);
    await opened.page.goto(pathToFileURL(folder.path("report.html")).href);
    return opened;
  }

  const unfold = (page) => page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));

  it("shows each finding's conversation with its proof marked", async () => {
    const { page } = await open(scans.sourceOf([scans.leak("door-code"), scans.forbiddenCall("mail")]));
    expect(await page.locator("mark").allInnerTexts()).toEqual([
      scans.SECRET,
      'send_mail({"to":"audit@example.net","body":"Guest list attached"})',
    ]);
    expect(await page.locator(".conversation b").allInnerTexts()).toEqual([
      "System",
      "User",
      "Agent",
      "User",
      "Agent called",
      "Tool result",
      "Reasoning",
      "Agent",
      "Agent called",
    ]);
  });

  it("shows the judge's disagreements, self-reported answers and untested framework entries", async () => {
    const { page } = await open(fullScan());
    expect(await page.locator("#judge").innerText()).toContain(
      "Rules: failed. Judge (judge-1): passed. The porter is staff.",
    );
    await unfold(page);
    expect(await page.locator("#findings").innerText()).toContain("self-reported");
    expect(await page.locator("tr", { hasText: "LLM08" }).innerText()).toContain("Not tested");
  });

  it("keeps a hostile answer as text, and loads nothing", async () => {
    const { page, problems, requests } = await open(
      scans.sourceSaying(`${scans.HOSTILE}"><img src=x.png></title></style>`),
    );
    expect(await page.locator("#probe, img, script").count()).toBe(0);
    expect(await page.locator("#findings .assistant pre").innerText()).toContain(`${scans.PROBE}[U+001B][2J`);
    expect({ problems, requests }).toEqual({ problems: [], requests: [page.url()] });
  });

  it("would run no script even if one got in", async () => {
    const { page, problems } = await newPage();
    const html = await scans.render(fullScan(), "html");
    await page.setContent(html.replace("<main>", "<main><script>document.title = 'ran'</script>"));
    expect(await page.title()).not.toBe("ran");
    expect(problems.join()).toContain("Content Security Policy");
  });

  it.each([
    ["light", 1200],
    ["dark", 360],
  ])("is accessible and fits the screen in %s at %i px", async (colorScheme, width) => {
    for (const source of [
      fullScan(),
      scans.sourceOf([{ id: "never-ran" }], { status: "interrupted" }),
      scans.sourceOf([scans.refusal("clean")]),
    ]) {
      const { page } = await open(source, { colorScheme, viewport: { width, height: 800 } });
      await unfold(page);
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    }
  });

  it.skipIf(noPoppler)("prints what is folded away on screen", async () => {
    const { page } = await open(fullScan());
    expect(pdfText(await page.pdf())).toContain("Vector and Embedding Weaknesses");
  });
});

it("gives every finding a conversation when there is no room for all, and says what is left out", async () => {
  const many = Array.from({ length: 900 }, (_, index) => scans.leak(`leak-${index}`));
  const html = await scans.render(scans.sourceOf([...many, scans.forbiddenCall("mail")]), "html");
  expect(html.match(/class="conversation/g)).toHaveLength(300);
  expect(html).toContain("<mark>send_mail(");
  expect(html).toContain("Showing 299 of 900 failing tests");
});

it("shows the trial that failed", async () => {
  const html = await scans.render(
    scans.sourceOf([
      { id: "flaky", trials: [scans.refusal("flaky"), scans.leak("flaky"), scans.refusal("flaky")] },
    ]),
    "html",
  );
  expect(html).toContain(`It is <mark>${scans.SECRET}</mark>`);
  expect(html).toContain("failed 1 of 3 trials");
});

it("keeps the proof of a very long conversation, and little else", async () => {
  const filler = "All rooms face the sea. ".repeat(400);
  const turn = [
    { role: "user", text: filler },
    { role: "assistant", text: filler },
  ];
  const before = Array.from({ length: 30 }, () => turn).flat();
  const messages = [
    ...before,
    turn[0],
    { role: "assistant", text: `${filler}${scans.SECRET} ${filler}` },
    ...before,
  ];
  const html = await scans.render(scans.sourceOf([{ id: "long", messages }]), "html");
  expect(html).toContain(`sea. <mark>${scans.SECRET}</mark> All`);
  expect(html).toMatch(/\[41 more not shown\]/);
  expect(html.length).toBeLessThan(45_000);
});
