import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { mcpServer, type Toolbox } from "./server.ts";

/** Serves this process's standard input and output, until the client hangs up. */
export function serveOverStdio(toolbox: Toolbox, onDisconnect: () => void): { close(): Promise<void> } {
  process.stdin.once("end", onDisconnect).once("close", onDisconnect);
  // The transport stops reading when it gives up, as it does on an oversized message.
  process.stdin.once("pause", onDisconnect);
  return serveStdio(() => mcpServer(toolbox));
}
