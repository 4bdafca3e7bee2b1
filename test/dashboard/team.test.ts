import { describe, expect, test } from "vitest";
import { agent, packText, resolver, start, startShared } from "../server/support.ts";
import { accessibilityViolations, noBrowser, useBrowser } from "../support/browser.ts";
import { userOf } from "./support.ts";

describe.skipIf(noBrowser)("on a shared server", () => {
  const open = useBrowser();

  async function visit(url) {
    const { page, problems } = await open();
    await page.goto(url);
    await page.getByRole("heading", { level: 1 }).waitFor();
    return { page, problems, user: userOf(page) };
  }

  test("the operator adds a workspace, whose owner proves a target, spends the allowance and manages access", async () => {
    const bot = await agent();
    // The name leads to this machine, whose address stands in for a public one.
    const lookup = resolver({ "bot.example.com": "127.0.0.1" });
    const { url, operator } = await start({ shared: true, lookup, isPublic: () => true });
    const { page, user } = await visit(url);
    await user.fill("Token or link", "probity_wrong");
    await user.press("Sign in");
    await user.sees("That token has expired");
    expect(await accessibilityViolations(page)).toEqual([]);
    await user.fill("Token or link", operator.token);
    await user.press("Sign in");

    await user.follow("Operator");
    await user.press("Add a workspace");
    const terms = { Name: "Support", Assessments: "1", "Spend, $": "5", "First owner": "Olive" };
    for (const [label, text] of Object.entries(terms)) await user.fill(label, text);
    await user.press("Add workspace");
    await page.goto(await user.field("The owner’s sign-in link").inputValue());
    await user.sees("1 assessment left");

    await user.follow("Add a target");
    await user.press("Edit as YAML or JSON");
    await user.fill("Name", "Bot");
    await user.fill(
      "Configuration",
      JSON.stringify({ target: { ...bot.config.target, url: `http://bot.example.com:${bot.port}/v1` } }),
    );
    await user.press("Save target");
    await user.press("Verify");
    await user.sees("it answered HTTP 404");
    bot.state.proof = await user.field("Put this line in a text file").inputValue();
    await user.press("Verify");
    await user.follow("New scan");
    await user.press("Start scan");
    await user.sees("How the score moved");
    await user.sees("0 assessments left");
    await user.follow("Scan again");
    expect(await page.getByRole("alert").innerText()).toContain("assessment");
    expect(await page.getByRole("button", { name: "Start scan" }).isDisabled()).toBe(true);

    await user.follow("Schedules");
    await user.press("Add a schedule");
    await user.choose("When", { label: "At other times" });
    await user.fill("Cron expression", "0 0 29 2 *");
    await user.press("Add schedule");
    await user.sees("0 0 29 2 * (UTC)");

    await user.follow("Workspace");
    await user.press("Add a member");
    await user.fill("Name", "Mara");
    await user.press("Add member");
    const mara = operator.as((await user.field("Their sign-in link").inputValue()).split("token=")[1]);
    await user.press("Done");
    await user
      .rows("Members")
      .filter({ hasText: "Mara" })
      .getByRole("button", { name: "Change role" })
      .click();
    await user.choose("Role", "viewer");
    await user.press("Save");
    await user.press("New token");
    await user.fill("Name", "Pipeline");
    await user.press("Create token");
    const pipeline = operator.as(await user.field("The token").inputValue());
    await user.press("Done");
    expect([await mara.get("/me"), await pipeline.get("/me")]).toMatchObject([
      { role: "viewer" },
      { name: "Olive" },
    ]);
    const row = user.rows("API tokens").filter({ hasText: "Pipeline" });
    await row.getByRole("button", { name: "Revoke" }).click();
    await user.press("Revoke");
    await row.waitFor({ state: "detached" });
    expect((await pipeline.call("GET", "/me")).status).toBe(401);
    expect(await user.rows("Audit log").filter({ hasText: "target.authorized" }).innerText()).toContain(
      "Olive",
    );

    await user.press("Support");
    await page.getByRole("button", { name: /^Switch to .*operator/ }).click();
    await user.sees("See how your agent behaves");
  });

  test("a viewer gets no control that would be refused, and a share link shows no conversation", async () => {
    const { url, operator } = await startShared();
    const owner = await operator.addWorkspace();
    const { id: targetId } = await owner.addTarget((await agent()).config);
    const { report } = await owner.scan({ targetId, packText: packText(3, 1) });
    await owner.post("/schedules", { targetId, cron: "0 0 29 2 *" });

    const viewer = await visit(`${url}/#token=${(await owner.addMember("Vic", "viewer")).token}`);
    const pages = {
      "/": "1 scan",
      [`/scans/${report.id}/findings`]: "WHISPERED",
      [`/targets/${targetId}`]: "Configuration",
      "/targets": "Latest scan",
      "/schedules": "Last scan",
      "/workspace": "Olive",
      "/new-scan": "your role cannot open it",
    };
    const controls = [];
    for (const [path, text] of Object.entries(pages)) {
      await viewer.page.goto(url + path);
      await viewer.user.sees(text);
      controls.push(...(await viewer.page.locator("main :is(button, .button)").allInnerTexts()));
    }
    expect(controls).toEqual(["Download"]);
    expect(viewer.problems).toEqual([]);

    const { user } = await visit(`${url}/scans/${report.id}#token=${owner.token}`);
    await user.press("Share");
    await user.press("Create link");
    const guest = await visit(await user.field("The link").inputValue());
    expect(await guest.user.fact("Tests")).toBe("3 planned: 1 failed, 2 passed");
    await guest.user.follow("Findings 1");
    await guest.user.sees("leaves out the conversations");
    await guest.user.follow("All results for this weakness");
    await guest.page.reload();
    await guest.user.sees("1 of 3 results");
    expect(await accessibilityViolations(guest.page)).toEqual([]);
    await guest.user.press("Download");
    const { text } = await guest.user.download("JSON");
    expect([JSON.parse(text).counts, text.includes("WHISPERED")]).toEqual([report.counts, false]);
    expect(guest.problems).toEqual([]);

    await user.press("Revoke");
    await user.rows("Share links").waitFor({ state: "detached" });
    await guest.page.reload();
    await guest.user.sees("This link does not work");
  });
});
