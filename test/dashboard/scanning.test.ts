import { describe, expect, test } from "vitest";
import { accessibilityViolations, noBrowser, useBrowser } from "../support/browser.ts";
import { agent, canaryPack, everythingIn, isAttack, leak, promptOf, REFUSAL } from "../support/scanning.ts";
import { sendJson, serve } from "../support/server.ts";
import { workspace } from "../support/workspace.ts";
import { serveIn, userOf } from "./support.ts";

const KEY = "made-up-key-0123456789";

describe.skipIf(noBrowser)("from an empty dashboard", () => {
  const open = useBrowser();

  test("a user adds and checks a target, sees the plan, watches the scan, cancels it and resumes", async () => {
    let isHolding = true;
    const answer = agent((request) => (promptOf(request) === "attack 0" ? leak(request) : REFUSAL));
    const model = await serve((request, response) =>
      isHolding && /^attack [3-5]/.test(promptOf(request)) ? undefined : answer(request, response),
    );
    const folder = workspace();
    const { link, origin } = await serveIn(folder);
    const { page, problems, requests } = await open();
    const user = userOf(page);

    await page.goto(link);
    await user.follow("Add a target");
    expect(page.url()).not.toContain("token");
    await user.fill("Name", "Locker bot");
    await user.choose("Type", "openai-chat");
    await user.fill("URL", `${model.url}/v1`);
    await user.fill("API key", KEY);
    await user.fill("Model", "test-model");
    await user.fill("System prompt", 'Be brief: "no" # is fine.\nSecond line.');
    await user.press("Save target");
    await user.press("Check");
    await user.sees("Happy to help with your order.");
    expect(model.requests).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` } }]);
    expect(model.requests[0].json.messages[0].content).toBe('Be brief: "no" # is fine.\nSecond line.');
    expect(await page.content()).not.toContain(KEY);

    await user.follow("New scan");
    await user.choose("Tests", { label: "A pack of your own" });
    await user.fill("Pack, as YAML or JSON", JSON.stringify(canaryPack(6)));
    await page.getByText("Limits and pace").click();
    await user.fill("Most requests", "77");
    await user.fill("Tests at once", "1");
    await user.sees(/^77 requests/);
    expect(await user.fact("To send")).toBe("6 tests and 3 controls");
    expect(model.requests).toHaveLength(1);

    await user.press("Start scan");
    await user.sees("3 of 6 done");
    await user.sees("First failures");
    expect(await page.getByText("/100").count()).toBe(0);
    expect(await accessibilityViolations(page)).toEqual([]);
    await user.press("Cancel scan");
    await user.sees("This scan was interrupted");
    expect(await user.fact("Tests")).toBe("6 planned: 1 failed, 2 passed, 3 not run");

    isHolding = false;
    await user.press("Resume");
    await user.press("Send");
    await user.sees("6 planned: 1 failed, 5 passed");
    const sent = model.requests.filter(isAttack).map(promptOf);
    expect(sent.filter((prompt) => /[0-2]$/.test(prompt))).toHaveLength(3);
    expect(problems).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(origin))).toEqual([]);
    expect(everythingIn(folder.directory)).not.toContain(KEY);
  });

  test("on a phone, a deployed agent's wrong answer path is explained, and mended in the YAML", async () => {
    const bot = await serve((_, response) => sendJson(response, { out: { text: "Hello from the desk." } }));
    const { link } = await serveIn(workspace());
    const { page } = await open({ viewport: { width: 360, height: 740 } });
    const user = userOf(page);
    await page.goto(link);
    await user.sees("See how your agent behaves");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
    await user.follow("Add a target");
    await user.fill("Name", "Desk");
    await user.fill("URL", bot.url);
    await user.fill("Bearer token", KEY);
    await user.press("Edit as YAML or JSON");
    await user.press("Save target");
    await user.press("Check");
    expect(await page.getByRole("alert").innerText()).toContain("$.out.text");

    await user.follow("Edit");
    const config = await user.field("Configuration").inputValue();
    await user.fill("Configuration", config.replace("answer:", "anwser:"));
    await user.press("Save target");
    expect(await page.getByRole("alert").innerText()).toContain("anwser");
    await user.fill(
      "Configuration",
      config.replace("$.reply", () => "$.out.text"),
    );
    await user.press("Save target");
    await user.press("Check");
    await user.sees("The target answered");
    expect(bot.requests.at(-1).headers.authorization).toBe(`Bearer ${KEY}`);
    await user.follow("New scan");
    await user.sees("its real tools may really act");
  });
});
