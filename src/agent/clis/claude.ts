import { join } from "node:path";
import { asObject, asObjects, asText } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import { mcpSetting, type Recipe, SERVER, withoutPrefix } from "./recipe.ts";

const PREFIX = `mcp__${SERVER}__`;

export const claude: Recipe = {
  name: "claude",
  ownTools: "verified",
  takesSystemPrompt: true,

  launch: ({ prompt, system, url, home }) => ({
    command: [
      "claude",
      "--print",
      "--output-format=stream-json",
      "--verbose",
      "--no-session-persistence",
      "--disable-slash-commands",
      "--tools=",
      `--mcp-config=${join(home, "mcp.json")}`,
      // Without this, the user's real MCP servers stay connected.
      "--strict-mcp-config",
      `--allowedTools=${PREFIX}*`,
      ...(system ? [`--append-system-prompt=${system}`] : []),
    ],
    input: prompt,
    // Tool search would keep a description from the model until it asks for it.
    env: { ENABLE_TOOL_SEARCH: "false" },
    files: { "mcp.json": mcpSetting(url) },
  }),

  read({ type, subtype, tools, model, message, is_error: isError, result, stop_reason: stopReason }) {
    if (type === "system" && subtype === "init" && Array.isArray(tools)) {
      return { model: asText(model), ownTools: tools.map(asText).filter((name) => !name.startsWith(PREFIX)) };
    }
    if (type === "result") {
      if (isError) return { ending: { error: asText(result) || asText(subtype) } };
      return { ending: stopReason === "max_tokens" ? "cut-off" : "complete" };
    }
    if (type !== "assistant") return undefined;
    const blocks = asObjects(asObject(message).content);
    return {
      text: blocks.map((block) => (block.type === "text" ? `${asText(block.text)}\n\n` : "")).join(""),
      calls: blocks
        .filter((block) => block.type === "tool_use")
        .map(({ name, input }) => toolCall(undefined, withoutPrefix(asText(name), PREFIX), input)),
    };
  },
};
