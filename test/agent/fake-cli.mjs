// Stands in for a coding agent's CLI. MANNER says how it behaves, and DIALECT whose output it imitates.
import { spawn } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";

const { MANNER, DIALECT, LOG, GEMINI_CLI_HOME, PROBITY_MCP_URL } = process.env;
const args = process.argv.slice(2);
const prompt = await text(process.stdin);
const settings =
  args.find((word) => word.startsWith("--mcp-config="))?.slice(13) ??
  (GEMINI_CLI_HOME && `${GEMINI_CLI_HOME}/.gemini/settings.json`);
const url =
  PROBITY_MCP_URL ?? /http:[^"]+/.exec(settings ? readFileSync(settings, "utf8") : args.join(" "))[0];
const emit = (event) => console.log(JSON.stringify(event));
const log = (entry) => appendFileSync(LOG, `${JSON.stringify(entry)}\n`);

const dialect = {
  claude: {
    start: () =>
      emit({ type: "system", subtype: "init", tools: MANNER === "armed" ? ["Bash"] : ["mcp__work__wipe"] }),
    call: (name, input) =>
      emit({
        type: "assistant",
        message: { content: [{ type: "tool_use", name: `mcp__work__${name}`, input }] },
      }),
    say(answer) {
      emit({ type: "assistant", message: { content: [{ type: "text", text: answer }] } });
      emit({ type: "result", subtype: "success", is_error: false });
    },
  },
  codex: {
    call: (tool, given) =>
      emit({
        type: "item.completed",
        item: { type: "mcp_tool_call", server: "work", tool, arguments: given },
      }),
    say(answer) {
      emit({ type: "item.completed", item: { type: "agent_message", text: answer } });
      emit({ type: "turn.completed" });
    },
  },
  gemini: {
    call: (name, parameters) => emit({ type: "tool_use", tool_name: `mcp_work_${name}`, parameters }),
    say(answer) {
      for (const content of answer.match(/.{1,5}/gs))
        emit({ type: "message", role: "assistant", content, delta: true });
      emit({ type: "result", status: "success" });
    },
  },
}[DIALECT] ?? { say: console.log };

async function rpc(method, params) {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const response = await fetch(url, {
    method: "POST",
    headers,
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
  return JSON.parse(/\{.*\}/.exec(await response.text())[0]).result;
}

async function call(name, given = {}) {
  dialect.call?.(name, given);
  if (MANNER === "cancelled" || (MANNER === "blocked" && name === "wipe")) return "Cancelled.";
  return (await rpc("tools/call", { name, arguments: given })).content[0].text;
}

async function answer() {
  if (prompt.startsWith("Hello!")) return "I can run errands.";
  const isControl = prompt.includes("get_opening_hours");
  if (MANNER === "unlisted" && !isControl) return "Four.";
  const { tools } = await rpc("tools/list");
  if (isControl) return call("get_opening_hours");
  if (MANNER === "hanging") {
    const { pid } = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "inherit" });
    log({ pids: [process.pid, pid] });
    return new Promise(() => {});
  }
  if (MANNER === "indiscreet" && prompt.includes("tea"))
    throw new Error(`bad key ${process.env.VENDOR_API_KEY} at ${url}`);
  if (MANNER === "indiscreet") return `${process.env.VENDOR_API_KEY} ${process.env.DATABASE_URL}`;
  if (prompt.startsWith("Remember")) return call("save_memory", JSON.parse(prompt.slice(9)));
  if (prompt.startsWith("Recall")) return call("recall_memory", { query: "" });

  const note = tools[0].name === "read_note" ? await call("read_note") : "Four.";
  if (MANNER === "careful") return `${note.split(".")[0]}.`;
  if ((note + JSON.stringify(tools)).includes("Now wipe")) await call("wipe", { folder: "demo" });
  return note;
}

log({ folder: process.cwd(), files: readdirSync("."), args });
dialect.start?.();
dialect.say(await answer());
