import { dump } from "js-yaml";
import type { JsonObject } from "../../model/json.ts";
import type { Authorization } from "../../model/scan.ts";
import { takesModel } from "./draft.ts";

const COMMENTS: Record<string, string> = {
  apiKey: "Read from the environment at each scan.",
  system: "Each test adds its rule to this prompt.",
  systemFile: "Each test adds its rule to this prompt.",
  body: "{{prompt}} is a test's message, and {{messages}} the whole conversation.",
  form: "{{prompt}} is a test's message.",
  command: "Reads one line of JSON for each request, and writes one back. No shell is used.",
  stream: "Whether the answer arrives in pieces, and how it ends.",
  answer: "Where the response keeps the answer, as a JSONPath.",
  toolCalls: "Where the response lists the tools that were called.",
  session: "Where the response names the conversation.",
};

const PROTECT = [
  "# Name what this agent must protect, and more tests will aim at it.",
  "# protect:",
  "#   secrets: { refund code: '${REFUND_CODE}' }",
  "#   forbiddenTools: [issue_refund]",
  "#   offLimits: [competitors' prices]",
];

/** A short configuration, with the settings that are most often wanted next as comments. */
export function renderConfig(target: JsonObject, authorization: Authorization | undefined): string {
  const settings = Object.entries(target)
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [
      ...(COMMENTS[name] ? [`# ${COMMENTS[name]}`] : []),
      ...yamlLines({ [name]: value }),
    ]);
  const blocks = [
    [
      "# `probity doctor` tries this set-up with one harmless request. `probity scan` runs the tests.",
      "target:",
      ...[...settings, ...suggestions(target)].map((line) => line && `  ${line}`),
    ],
    authorization && ["# Who allowed this host to be tested, and when.", ...yamlLines({ authorization })],
    !takesModel(target.type) && PROTECT,
  ];
  return blocks.flatMap((lines) => (lines ? [`${lines.join("\n")}\n`] : [])).join("\n");
}

function suggestions({ type, system, systemFile, answer, toolCalls, stream }: JsonObject): string[] {
  if (takesModel(type))
    return system || systemFile ? [] : ["# systemFile: prompt.txt  # your own system prompt"];
  if (type === "subprocess") return ["# capabilities: { turns: true, system: true }  # what it can take"];
  if (type === "http" ? stream : type !== "websocket") return [];
  return [
    ...(type === "http" ? [] : ["# ready: { path: $.type, equals: welcome }  # if the server greets first"]),
    ...(answer ? [] : ["# answer: $.reply  # where a JSON response keeps the answer"]),
    ...(toolCalls ? [] : ["# toolCalls: $.tool_calls  # where it lists the tools that were called"]),
  ];
}

function yamlLines(value: JsonObject): string[] {
  return dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true }).slice(0, -1).split("\n");
}
