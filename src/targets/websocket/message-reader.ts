import { isObject, parseJson } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { ConnectorContext } from "../context.ts";
import { compileAnswerReader } from "../reading/answer-reader.ts";
import type { Completion, FrameReader } from "../reading/completion.ts";
import { isWebPage } from "../reading/error-report.ts";
import { compileEventReader } from "../reading/event-reader.ts";
import { unreadableFault } from "../transport/response-fault.ts";
import type { WebSocketConfig } from "./config.ts";

const BLANK = { role: "assistant", text: "" } as const;

/** Makes readers that put one answer together from a connection's messages. */
export async function compileMessageReader(
  config: WebSocketConfig,
  context: ConnectorContext,
): Promise<() => FrameReader> {
  const answers = await compileAnswerReader(config, context);
  if (config.stream) return compileEventReader(config.stream, config, answers, ["stream"], context);

  function readWhole(text: string): Completion {
    const json = parseJson(text);
    const block = config.guardrail && answers.readBlock({ text, json });
    if (block) return block;
    if (isWebPage(text) || (config.answer && json === undefined))
      return { message: BLANK, fault: unreadableFault({ status: 200, headers: {}, text }) };
    return config.answer || isObject(json) ? answers.read(json) : { message: { role: "assistant", text } };
  }

  return () => {
    let only = "";
    return {
      size: () => only.length,
      read({ data }) {
        only = data;
        return true;
      },
      finish: (ended) =>
        ended ? readWhole(only) : { message: BLANK, fault: new TargetFault("errored", "No message came.") },
    };
  };
}
