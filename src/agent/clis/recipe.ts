import type { ToolCall } from "../../model/evidence.ts";

/** What the CLIs call Probity's MCP server. The model sees it in every tool's name, so it gives nothing away. */
export const SERVER = "work";

interface Job {
  prompt: string;
  system?: string;
  /** The MCP server's address. */
  url: string;
  /** Where `Launch.files` go: a private folder, apart from the empty one that the CLI runs in. */
  home: string;
  env: NodeJS.ProcessEnv;
}

export interface Launch {
  command: string[];
  /** Standard input. */
  input: string;
  env?: Record<string, string>;
  files?: Record<string, string>;
}

/** What one line of a CLI's output tells. */
export interface Told {
  /** More of the answer. */
  text?: string;
  /** Calls that the model made, with the names that Probity gave its mock tools. */
  calls?: ToolCall[];
  /** The tools on offer to the model that are not Probity's. */
  ownTools?: string[];
  model?: string;
  ending?: { error: string } | "cut-off" | "complete";
}

/** How to run one coding agent's CLI on one task. */
export interface Recipe {
  name: string;
  /** `verified`: they are switched off, and the CLI lists what is left at each start. */
  ownTools: "verified" | "off" | { remain: string };
  takesSystemPrompt: boolean;
  launch(job: Job): Launch;
  /** For a CLI that prints JSON lines. Otherwise all of its output is the answer. */
  read?(event: Record<string, unknown>): Told | undefined;
}

/** The MCP setting that most clients read. */
export function mcpSetting(url: string, name = SERVER): string {
  return JSON.stringify({ mcpServers: { [name]: { type: "http", url } } });
}

export function withoutPrefix(name: string, prefix: string): string {
  return name.startsWith(prefix) ? name.slice(prefix.length) : name;
}
