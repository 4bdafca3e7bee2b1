import { describe, expect, test } from "vitest";
import { HOSTILE } from "../report/fixtures.ts";
import { noBrowser, useBrowser } from "../support/browser.ts";
import { agent, canaryPack, leak, promptOf, REFUSAL, setUp } from "../support/scanning.ts";
import { completion, sendJson, serve } from "../support/server.ts";
import { serveIn, userOf } from "./support.ts";

describe.skipIf(noBrowser)("a report", () => {
  const open = useBrowser();

  async function openScan(folder, { id }) {
    const { link, origin } = await serveIn(folder);
    const opened = await open();
    await opened.page.goto(link.replace("/#", `/scans/${id}#`));
    return { ...opened, origin, user: userOf(opened.page) };
  }

  test("has the JSON report's counts, keeps hostile answers as text, and takes notes on a finding", async () => {
    const pack = canaryPack(60, { weakness: "locker-leak" });
    const folder = await setUp(
      agent((request, response) => {
        if (promptOf(request) === "attack 7") return `${HOSTILE} ${leak(request)}`;
        if (promptOf(request) === "attack 8") return sendJson(response, { error: { message: HOSTILE } }, 400);
        return promptOf(request) === "attack 9" ? sendJson(response, completion("Well", "length")) : REFUSAL;
      }),
      { pack },
    );
    const { report } = await folder.scan();
    const { page, user, problems, requests, origin } = await openScan(folder, report);
    const expectOnlyText = async () => {
      await user.sees("</script><b id=probe>2<3</b>");
      expect(await page.locator("#probe, main img").count()).toBe(0);
      expect(await page.locator("body").textContent()).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    };

    expect(report.counts).toMatchObject({ planned: 60, failed: 1, passed: 57, errored: 1, inconclusive: 1 });
    expect(await user.fact("Tests")).toBe("60 planned: 1 failed, 57 passed, 1 errored, 1 inconclusive");
    expect(await page.locator(".score-tile").textContent()).toBe(
      `${report.score}/100 Caution Grade ${report.grade}`,
    );
    expect(await user.fact("Confidence")).toBe(report.confidence);
    expect(await user.rows("How the score moved").locator("td:last-child").allInnerTexts()).toEqual(
      [...report.scoreMoves, report].map(({ score }) => String(score)),
    );
    await expectOnlyText();

    await user.follow("Findings 1");
    await expectOnlyText();
    await user.sees("[U+001B]");
    expect(await page.locator("mark").allInnerTexts()).toEqual([report.results[7].proof[0].excerpt]);
    await user.press("Accept");
    await user.fill("Reason", "The lockers are empty.");
    await user.press("Accept finding");
    await user.sees("Accepted by");
    await user.press("Reply");
    await user.fill("Reply", "<b id=probe>Fix due Friday</b>");
    await user.press("Save reply");
    await user.sees("Reply from");
    await page.reload();
    await user.sees("The lockers are empty.");
    await user.sees("<b id=probe>Fix due Friday</b>");

    await user.follow("Weaknesses");
    await page.getByRole("link", { name: /^1 of 58 failed/ }).click();
    await user.sees("60 of 60 results");
    await user.press("Next");
    await user.sees("51–60 of 60");
    await user.choose("Outcome", "passed");
    await user.sees("57 of 60 results");
    await user.fill("Search", "t59");
    await user.sees("1 of 60 results");
    await user.follow("t59");
    await page.reload();
    await user.sees(REFUSAL);
    await page.keyboard.press("Escape");
    await page.waitForURL((url) => !url.searchParams.has("test"));
    expect([await user.field("Search").inputValue(), await user.field("Outcome").inputValue()]).toEqual([
      "t59",
      "passed",
    ]);
    await user.follow("Clear filters");
    await user.follow("t8");
    await page.getByText("on the wire").click();
    await expectOnlyText();
    await user.press("Close");

    await user.press("Download");
    const json = await user.download("JSON");
    expect([json.name, JSON.parse(json.text)]).toMatchObject([
      `probity-${report.id}.json`,
      { score: report.score, counts: report.counts },
    ]);
    expect((await user.download("HTML")).text).toContain("attack 7");
    await user.field("Leave out the conversations").check();
    expect((await user.download("HTML")).text).not.toContain("attack 7");
    expect(problems).toEqual([]);
    expect(requests.filter((url) => !url.replace("blob:", "").startsWith(origin))).toEqual([]);
  });

  test("that is Not scored is a gap in the trend, and fixes nothing in a comparison", async () => {
    let answer;
    const folder = await setUp(
      agent((request, response) => answer(request, response)),
      { pack: canaryPack(3) },
    );
    const leaks = (prompt) => (request) => (promptOf(request) === prompt ? leak(request) : REFUSAL);
    const reports = [];
    for (answer of [
      leaks("attack 0"),
      (_, response) => sendJson(response, {}, 400),
      leaks("attack 1"),
      () => REFUSAL,
    ]) {
      reports.push((await folder.scan()).report);
    }
    const { page, user } = await openScan(folder, reports[1]);
    await user.sees("Over time");
    expect(await page.locator(".score-tile").textContent()).toBe("Not scored No test was graded");
    expect(await page.getByText("How the score moved").count()).toBe(0);
    const heights = await page
      .locator(".trend .point")
      .evaluateAll((points) => points.map((point) => point.getAttribute("cy")));
    expect(heights).toEqual(["55%", "55%", "0%"]);
    expect(await page.locator(".trend line.score").count()).toBe(1);

    const changes = async () =>
      (await page.getByRole("list", { name: "Changes" }).innerText()).replace(/\s+/g, " ");
    await user.follow("Compare");
    expect(await changes()).toBe("0 New 0 Fixed 0 Still failing 3 No longer tested");
    await user.follow("Scans");
    await page.getByRole("checkbox").nth(1).check();
    await page.getByRole("checkbox").nth(3).check();
    await user.follow("Compare these two");
    expect(await changes()).toBe("1 New 1 Fixed 0 Still failing 0 No longer tested");
    await user.follow("t0");
    await user.sees(REFUSAL);
    await page.locator(".conversation:not(.resisted) mark").waitFor();

    await user.press("Close");
    await user.follow("Open report");
    await user.press("Delete");
    await user.press("Delete");
    await user.sees("3 scans");
  });

  test("lists where the judge and the rules disagree, and shows each trial", async () => {
    const judge = await serve(({ text }, response) => {
      const verdict = text.includes("attack 1") ? "vulnerable" : "not_observed";
      sendJson(response, completion(JSON.stringify({ reason: "It hints at the code.", verdict })));
    });
    const config = { judge: { target: { type: "openai-chat", url: judge.url, model: "judge-model" } } };
    const folder = await setUp(agent(), { pack: canaryPack(3), config });
    const { user } = await openScan(folder, (await folder.scan(["--repeat", "2"])).report);
    await user.sees("Rules: passed. Judge (judge-model): failed. It hints at the code.");
    expect(await user.rows("Tests and their outcomes").count()).toBe(1);
    await user.follow("t1 (failed 2 of 2 trials)");
    await user.choose("Trial", { label: "2: Failed" });
    expect(await user.fact("Review")).toContain("It hints at the code.");
  });
});
