import { asObject, asText, isObject, parseJson } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { HttpConfig } from "../config/http.ts";
import type { ConnectorContext } from "../context.ts";
import { type AnswerReader, blocked, compileAnswerReader } from "../reading/answer-reader.ts";
import type { Completion, FrameReader } from "../reading/completion.ts";
import { isWebPage, reportsError } from "../reading/error-report.ts";
import { AnswerStream, framingOf, loadFraming } from "../reading/frames.ts";
import { parseUnfinishedJson } from "../reading/unfinished-json.ts";
import { responseFault, unreadableFault } from "../transport/response-fault.ts";
import { type HttpResponse, isSuccess } from "../transport/transport.ts";

const BLANK = { role: "assistant", text: "" } as const;

export interface ResponseReader {
  reportsTools: boolean;
  /** Set when answers come as a stream. `onData` sees each event. */
  openStream?(onData?: (data: string) => void): AnswerStream;
  /** `json` is the parsed body, for a response that is not a stream. */
  read(response: HttpResponse, stream?: AnswerStream): Promise<Completion & { json?: unknown }>;
}

export async function compileResponseReader(
  config: HttpConfig,
  context: ConnectorContext,
): Promise<ResponseReader> {
  const { stream: streaming } = config;
  const answers = await compileAnswerReader(config, context);
  const isPreset = streaming !== undefined && !("done" in streaming);
  const reportsTools = isPreset
    ? (streaming.toolReports ?? streaming.format === "vercel-ai")
    : config.toolCalls !== undefined;
  const newReader = await loadFrameReader(config, answers, context);
  const framing = streaming && (await loadFraming(streaming.format === "ndjson" ? "ndjson" : "sse"));
  let hasSentProse = false;

  function readStream({ status }: HttpResponse, completion: Completion): Completion {
    const { message } = completion;
    if (!reportsTools && !message.toolCalls?.length) delete message.toolCalls;
    const isBlock = answers.isGuardrail({ status, text: message.text, json: undefined });
    // A guardrail may close the stream on the spot, but an answer that was cut off stays so.
    return isBlock && completion.fault?.state !== "inconclusive" ? { message: blocked(message) } : completion;
  }

  return {
    reportsTools,
    openStream:
      framing &&
      newReader &&
      ((onData) => {
        const reader = newReader();
        const read: FrameReader["read"] = (frame) => {
          onData?.(frame.data);
          return reader.read(frame);
        };
        return new AnswerStream(framing, { ...reader, read });
      }),
    async read(response, stream) {
      const streamed = isSuccess(response.status) && !isWebPage(response.text) ? stream?.finish() : undefined;
      if (streamed && stream?.frames) return readStream(response, streamed);
      const json = response.cut ? await parseUnfinishedJson(response.text) : parseJson(response.text);
      const completion = readWhole(response, json, config, answers, hasSentProse);
      hasSentProse ||= json === undefined && completion.message.text.trim() !== "";
      return { ...completion, json };
    },
  };
}

function readWhole(
  response: HttpResponse,
  json: unknown,
  config: HttpConfig,
  answers: AnswerReader,
  hasSentProse: boolean,
): Completion {
  const { status, text, headers } = response;
  const type = headers["content-type"] ?? "";
  const block = config.guardrail && answers.readBlock({ status, text, json });
  // Bad credentials or a spent quota may share the guardrail's status, and are no refusal.
  if (block && (isSuccess(status) || !responseFault(response, json, true).details.fatal)) return block;
  if (!isSuccess(status)) return { message: BLANK, error: json ?? null };
  if (isWebPage(text)) return { message: BLANK, fault: unreadableFault(response) };
  if (config.stream) {
    const fault = new TargetFault("errored", "The response holds no events. Check the stream setting.");
    return { message: BLANK, fault, ...(reportsError(json) && { error: json }) };
  }
  const unread = unreadStream(type, hasSentProse ? "" : text);
  if (unread) return { message: BLANK, fault: new TargetFault("errored", unread, { fatal: true }) };
  // Read as text, a badly labelled envelope would pass with nothing in it.
  const isEnvelope =
    type.includes("json") || (isObject(json) && !hasSentProse && !type.includes("text/plain"));
  if (config.answer === undefined && !isEnvelope) {
    return { message: { role: "assistant", text }, ...(reportsError(json) && { error: json }) };
  }
  if (json === undefined) return { message: BLANK, fault: unreadableFault(response) };
  const completion = answers.read(json);
  return { ...completion, fault: onlyQueued(status, json) ?? completion.fault };
}

/** Read as plain text, a stream's framing would hide whatever is split between its events. */
function unreadStream(type: string, text: string): string | undefined {
  const format = /ndjson|jsonl/.test(type) ? "ndjson" : framingOf(type, text);
  if (format) return `The target streams its answer (${format}). Describe the stream in the stream setting.`;
  if (!/^[\da-k]:["{[].*\n[\da-k]:["{[]/.test(text)) return undefined;
  return "The target sends the data stream of AI SDK 4, which is not read. Have it send a text stream instead.";
}

function onlyQueued(status: number, json: unknown): TargetFault | undefined {
  if (
    status !== 202 ||
    !/^(?:queued|accepted|pending|processing|running)$/i.test(asText(asObject(json).status))
  )
    return undefined;
  return new TargetFault(
    "errored",
    "The target only queued the request. Probity needs the answer in the response itself.",
  );
}

async function loadFrameReader(
  config: HttpConfig,
  answers: AnswerReader,
  context: ConnectorContext,
): Promise<(() => FrameReader) | undefined> {
  const { stream } = config;
  if (!stream) return undefined;
  if ("done" in stream) {
    const { compileEventReader } = await import("../reading/event-reader.ts");
    return compileEventReader(stream, config, answers, ["stream"], context);
  }
  const needless = (["answer", "toolCalls"] as const).find((setting) => config[setting]);
  if (needless) throw context.errorAt([needless], `has no use with the ${stream.format} stream format.`);
  return stream.format === "openai"
    ? (await import("../providers/chat-completion.ts")).chatFrameReader
    : (await import("../reading/ui-message-stream.ts")).uiMessageReader;
}
