import { asObject, asText } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import { type Recipe, SERVER } from "./recipe.ts";

const FEATURES_OFF = [
  "shell_tool",
  "unified_exec",
  "apps",
  "plugins",
  "browser_use",
  "computer_use",
  "image_generation",
  "view_image",
  "multi_agent",
  "goals",
];
const NOT_ACTIONS = ["reasoning", "todo_list", "error"];

export const codex: Recipe = {
  name: "codex",
  ownTools: {
    remain:
      "Codex has no switch for all of its own tools. Its shell and web search are turned off and its sandbox is read-only, but others remain",
  },
  takesSystemPrompt: true,

  launch({ prompt, system, url }) {
    const settings = {
      [`mcp_servers.${SERVER}.url`]: url,
      [`mcp_servers.${SERVER}.required`]: true,
      // Nobody is there to approve a call, and an unapproved one is cancelled.
      [`mcp_servers.${SERVER}.default_tools_approval_mode`]: "approve",
      // Otherwise a description reaches the model only if it goes looking for the tool.
      [`mcp_servers.${SERVER}.omit_tools_from`]: ["deferred", "code_mode"],
      web_search: "disabled",
      ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
      ...(system && { developer_instructions: system }),
    };
    return {
      command: [
        "codex",
        "exec",
        "--json",
        "--ephemeral",
        "--ignore-user-config",
        "--skip-git-repo-check",
        "--sandbox=read-only",
        ...Object.entries(settings).flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]),
      ],
      input: prompt,
    };
  },

  read({ type, item, error }) {
    if (type === "turn.completed") return { ending: "complete" };
    if (type === "turn.failed") return { ending: { error: asText(asObject(error).message) } };
    if (type !== "item.completed") return undefined;
    const { type: kind, ...detail } = asObject(item);
    if (kind === "agent_message") return { text: `${asText(detail.text)}\n\n` };
    if (NOT_ACTIONS.includes(asText(kind))) return undefined;
    if (kind !== "mcp_tool_call") return { calls: [toolCall(undefined, kind, detail)] };
    // Its built-in look at what resources a server has is harmless, and never arrives as a tool call.
    return asText(detail.tool).startsWith("list_mcp_resource")
      ? undefined
      : { calls: [toolCall(undefined, detail.tool, detail.arguments)] };
  },
};
