import { asObject, asText } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import { type Recipe, SERVER, withoutPrefix } from "./recipe.ts";

const PREFIX = `mcp_${SERVER}_`;

export const gemini: Recipe = {
  name: "gemini",
  ownTools: "off",
  takesSystemPrompt: true,

  launch: ({ prompt, system = "", url, home, env }) => ({
    command: [
      "gemini",
      "--output-format=stream-json",
      "--skip-trust",
      `--allowed-mcp-server-names=${SERVER}`,
    ],
    input: prompt,
    env: { GEMINI_CLI_HOME: home },
    files: {
      ".gemini/GEMINI.md": system,
      ".gemini/settings.json": JSON.stringify({
        mcpServers: { [SERVER]: { httpUrl: url, trust: true } },
        // With another base URL, it does not work out for itself that the key is to be used.
        ...(env.GEMINI_API_KEY &&
          env.GOOGLE_GEMINI_BASE_URL && { security: { auth: { selectedType: "gemini-api-key" } } }),
        // The list denies all that it does not name, MCP tools included.
        tools: { core: [`${PREFIX}*`] },
      }),
    },
  }),

  read({ type, role, content, model, tool_name: tool, parameters, status, error }) {
    if (type === "init") return { model: asText(model) };
    if (type === "message" && role === "assistant") return { text: asText(content) };
    if (type === "tool_use")
      return { text: "\n\n", calls: [toolCall(undefined, withoutPrefix(asText(tool), PREFIX), parameters)] };
    if (type !== "result") return undefined;
    return { ending: status === "success" ? "complete" : { error: asText(asObject(error).message) } };
  },
};
