import { readFileSync } from "node:fs";
import { vi } from "vitest";

/** Starts the built `probity serve` in a folder, and resolves to the link that it prints. */
export async function serveIn(folder, args = [], env = {}) {
  const { output } = folder.start(["serve", "--port", "0", ...args], env);
  const printed = () => /http:\S+/.exec(output.stdout)?.[0] ?? Promise.reject(new Error(output.stderr));
  const link = await vi.waitFor(printed, { timeout: 30_000 });
  return { link, origin: new URL(link).origin };
}

/** A user's moves on a page, by the names that they see. An open dialog is all that they can reach. */
export function userOf(page) {
  page.setDefaultTimeout(20_000);
  const reach = () => page.locator("dialog[open], body:not(:has(dialog[open]))");
  const named = (role, name) => reach().getByRole(role, { name, exact: true });
  const field = (label) => reach().getByLabel(label, { exact: true });
  return {
    field,
    press: (name) => named("button", name).first().click(),
    follow: (name) => named("link", name).first().click(),
    fill: (label, text) => field(label).fill(text),
    choose: (label, option) => field(label).selectOption(option),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    fact: (name) => page.locator(`dt:text-is("${name}") + dd`).first().innerText(),
    rows: (table) => page.getByRole("table", { name: table }).locator("tbody tr"),
    async download(format) {
      const arriving = page.waitForEvent("download");
      await reach().getByRole("button", { name: format }).click();
      const file = await arriving;
      return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
    },
  };
}
