import { ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import type { ToolCall, ToolSpec } from "../../model/evidence.ts";
import { VERSION } from "../../model/package.ts";
import { toolCall } from "../../model/tool-call.ts";

/** What an agent can reach over MCP. */
export interface Toolbox {
  list(): readonly ToolSpec[];
  /** A result that begins with `Error:` is flagged as one. */
  call(call: ToolCall): Promise<string>;
}

export function mcpServer(toolbox: Toolbox): Server {
  const server = new Server({ name: "probity", version: VERSION }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({
    tools: toolbox.list().map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: "object" as const },
    })),
  }));
  // A registered handler never sees a malformed call or an unknown tool, and those attempts are evidence too.
  server.fallbackRequestHandler = async ({ method, params }) => {
    if (method !== "tools/call")
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    const text = await toolbox.call(toolCall(undefined, params?.name, params?.arguments));
    return { content: [{ type: "text", text }], isError: text.startsWith("Error:") };
  };
  return server;
}
