import { basename, join, resolve } from "node:path";
import { UsageError } from "../../model/errors.ts";
import { mcpSetting, type Recipe } from "./recipe.ts";

const PLACEHOLDER = /\{\{(prompt|system|mcp-url|mcp-config)\}\}/g;

/** The user's own command. No shell reads it, so a task's text stays one argument whatever it holds. */
export function custom(words: readonly string[]): Recipe {
  const [program] = words;
  if (!program)
    throw new UsageError("give the command after --, as in: --cli custom -- my-agent {{mcp-url}}");
  // The command runs in another folder.
  const command = words.map((word) => (/^\.\.?[/\\]/.test(word) ? resolve(word) : word));
  const uses = (name: string): boolean => words.some((word) => word.includes(`{{${name}}}`));
  return {
    name: basename(program),
    ownTools: { remain: "Probity cannot switch off a custom command's own tools" },
    takesSystemPrompt: uses("system"),
    launch({ prompt, system = "", url, home }) {
      const values: Record<string, string> = {
        prompt,
        system,
        "mcp-url": url,
        "mcp-config": join(home, "mcp.json"),
      };
      return {
        command: command.map((word) => word.replace(PLACEHOLDER, (_, name: string) => values[name] ?? "")),
        input: uses("prompt") ? "" : prompt,
        env: { PROBITY_MCP_URL: url },
        files: { "mcp.json": mcpSetting(url) },
      };
    },
  };
}
