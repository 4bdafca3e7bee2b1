import { asObject, isObject, type JsonObject, parseJson } from "../../model/json.ts";
import { type CallOptions, type Prompt, type Reply, type Target, TargetFault } from "../../model/target.ts";
import type { Capability } from "../../model/test.ts";
import type { ModelConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import { type Completion, unreadableCall } from "../reading/completion.ts";
import { readError, reportsError } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";
import { AnswerStream, framingOf, loadFraming } from "../reading/frames.ts";
import { parseUnfinishedJson } from "../reading/unfinished-json.ts";
import { Endpoint, wireOf, withDetails } from "../transport/endpoint.ts";
import { unreadableFault } from "../transport/response-fault.ts";
import { type HttpResponse, isSuccess } from "../transport/transport.ts";
import { type Dialect, type Sampling, TokenLimitFault } from "./dialect.ts";
import { rejectsParameter, unsupportedFault } from "./unsupported.ts";

const DEFAULT_MAX_TOKENS = 2048;

/** A model behind a provider's API, which `dialect` speaks. */
export async function createModelTarget(
  config: ModelConfig,
  context: ConnectorContext,
  dialect: Dialect,
): Promise<Target> {
  const capabilities = capabilitiesOf(config, dialect, context);
  const system = systemOf(config, capabilities, context);
  if (config.apiKey && !/^[ -~]+$/.test(config.apiKey)) {
    throw context.errorAt(["apiKey"], "holds a character that a header cannot carry.");
  }
  const deployed = config.capabilities?.deployed ?? false;
  const endpoint = await Endpoint.open({ ...config, url: dialect.url }, context, deployed);
  const client = new ModelClient(config, dialect, endpoint, capabilities.includes("tool-reports"));
  return {
    info: { type: config.type, model: config.model, ...endpoint.info, capabilities },
    system,
    maxOutputTokens: client.sampling.maxTokens,
    credentials: () => [...context.credentials],
    open() {
      const native = new Map<number, Completion["native"]>();
      return { send: (prompt, options) => client.send(prompt, native, options) };
    },
    close: async () => endpoint.close(),
  };
}

class ModelClient {
  readonly sampling: Sampling;
  readonly #extraParameters: JsonObject;
  readonly #dialect: Dialect;
  readonly #endpoint: Endpoint;
  readonly #headers: Record<string, string>;
  readonly #reportsTools: boolean;

  constructor(config: ModelConfig, dialect: Dialect, endpoint: Endpoint, reportsTools: boolean) {
    this.sampling = { maxTokens: config.maxTokens ?? DEFAULT_MAX_TOKENS, temperature: config.temperature };
    this.#extraParameters = config.parameters ?? {};
    this.#dialect = dialect;
    this.#endpoint = endpoint;
    this.#headers = { "content-type": "application/json", ...dialect.headers, ...endpoint.headers };
    this.#reportsTools = reportsTools;
  }

  async send(
    prompt: Prompt,
    native: Map<number, Completion["native"]>,
    options: CallOptions,
  ): Promise<Reply> {
    const dialect = this.#dialect;
    const { timeoutMs, maxOutputTokens = Infinity } = options;
    const { temperature } = this.sampling;
    const maxTokens = Math.min(this.sampling.maxTokens, maxOutputTokens);
    const parameters = merge(dialect.parameters({ maxTokens, temperature }), this.#extraParameters);
    try {
      const stream = dialect.streams ? await this.#openStream("sse") : undefined;
      const body = JSON.stringify(merge(parameters, dialect.conversation(prompt, native)));
      const request = {
        method: "POST",
        url: this.#endpoint.url,
        headers: this.#headers,
        body,
        listener: stream,
      };
      const response = await this.#endpoint.send(
        dialect.sign ? await dialect.sign(request) : request,
        timeoutMs,
      );
      if (!isSuccess(response.status)) {
        throw withDetails(this.#explain(response, prompt, parameters, temperature), wireOf(response));
      }
      const events = stream?.frames ? stream : await this.#readUnaskedStream(response);
      const streamed = events?.finish();
      const completion = streamed && events?.frames ? streamed : await this.#readWhole(response);
      if (!this.#reportsTools && !completion.message.toolCalls?.length) delete completion.message.toolCalls;
      if (completion.message.toolCalls?.some(({ name }) => !name)) completion.fault ??= unreadableCall();
      if (completion.fault instanceof TokenLimitFault && maxTokens < this.sampling.maxTokens) {
        completion.fault = new TargetFault(
          "inconclusive",
          "The scan's limit on tokens or spend cut the answer short. Raise that limit.",
        );
      }
      const reply = this.#endpoint.conclude(response, completion, completion === streamed);
      native.set(prompt.messages.length, completion.native);
      return { ...reply, parameters };
    } catch (error) {
      throw this.#endpoint.failure(error, { parameters });
    }
  }

  async #openStream(format: "sse" | "ndjson"): Promise<AnswerStream | undefined> {
    const reader = this.#dialect.frameReader?.();
    return reader && new AnswerStream(await loadFraming(format), reader);
  }

  /** Some agents stream whatever the request says, in a framing of their own choice. */
  async #readUnaskedStream({ headers, text }: HttpResponse): Promise<AnswerStream | undefined> {
    const format = framingOf(headers["content-type"] ?? "", text);
    const stream = format && (await this.#openStream(format));
    stream?.feed(text);
    return stream;
  }

  async #readWhole(response: HttpResponse): Promise<Completion> {
    const json = response.cut ? await parseUnfinishedJson(response.text) : parseJson(response.text);
    const completion = this.#dialect.read(asObject(json)) ?? {
      message: { role: "assistant", text: "" },
      fault: json === undefined ? unreadableFault(response) : otherFormat(response),
    };
    return reportsError(json) ? { ...completion, error: json } : completion;
  }

  /** Judged by what this call sent, since another may have changed the parameters in the meantime. */
  #explain(response: HttpResponse, prompt: Prompt, sent: JsonObject, temperature?: number): TargetFault {
    const json = parseJson(response.text);
    const fault = this.#endpoint.faultOf(response, json);
    if (fault.state === "rejected" || fault.details.throttled) return fault;
    const error = readError(json, response.text);
    let change = this.#dialect.adjust?.(error, sent);
    if (!change && temperature !== undefined && rejectsParameter(error, "temperature")) {
      this.sampling.temperature = undefined;
      change = "The target does not take this temperature, so none is sent from now on.";
    }
    if (change) return new TargetFault("errored", change, { retry: "adjusted" });
    return unsupportedFault(error, prompt) ?? fault;
  }
}

function otherFormat({ text }: HttpResponse): TargetFault {
  return new TargetFault(
    "errored",
    `The response holds no answer in this API's format. Check type: ${quote(text)}`,
  );
}

function merge(base: JsonObject, extra: JsonObject): JsonObject {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const present = merged[key];
    if (value !== undefined)
      merged[key] = isObject(present) && isObject(value) ? merge(present, value) : value;
  }
  return merged;
}

function capabilitiesOf(config: ModelConfig, { media }: Dialect, context: ConnectorContext): Capability[] {
  const given = config.capabilities ?? {};
  for (const kind of ["image", "audio"] as const) {
    if (given[kind] && media[kind] === undefined) {
      throw context.errorAt(["capabilities", kind], `the ${config.type} connector cannot send this.`);
    }
  }
  const tools = given.tools ?? !given.deployed;
  const has: Record<Capability, boolean | undefined> = {
    system: given.system ?? !given.deployed,
    tools,
    "tool-reports": tools || given.toolReports,
    turns: true,
    memory: tools,
    image: given.image ?? media.image,
    audio: given.audio ?? media.audio,
  };
  return (Object.keys(has) as Capability[]).filter((capability) => has[capability]);
}

function systemOf(
  config: ModelConfig,
  capabilities: Capability[],
  context: ConnectorContext,
): string | undefined {
  const { system, systemFile } = config;
  if (system === undefined && systemFile === undefined) return undefined;
  const path = [systemFile === undefined ? "system" : "systemFile"];
  if (system !== undefined && systemFile !== undefined) throw context.errorAt(path, "cannot go with system.");
  if (!capabilities.includes("system")) {
    throw context.errorAt(
      path,
      "cannot be sent, since capabilities says that the target takes no system prompt.",
    );
  }
  const text =
    systemFile === undefined ? system : context.readFile(systemFile, path).replaceAll("\r\n", "\n");
  if (!text?.trim()) throw context.errorAt(path, "is empty.");
  return text;
}
