import Anthropic from "@anthropic-ai/sdk";
import { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI } from "@google/genai";
import {
  convertToModelMessages,
  jsonSchema,
  simulateReadableStream,
  stepCountIs,
  streamText,
  validateUIMessages,
} from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import OpenAI, { AzureOpenAI } from "openai";
import { describe, expect, it } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { ask, connect, OPTIONS, sendText, sse, user } from "./support.ts";
import { CALL, chunk, FORMATS, modelConfig } from "./wire-formats.ts";

const apiKey = "made-up-key-0042";
const model = "shop-bot";
const SYSTEM = "You help with orders.";
const QUESTION = "Where is this order?";
const RESULT = "It left on Monday.";
const ANSWER = "It is on its way.";
const data = "AAEC";
const IMAGE = { kind: "image", mediaType: "image/png", data, transcript: "never sent" };
const AUDIO = { kind: "audio", mediaType: "audio/wav", data, transcript: "never sent" };
const schema = { type: "object", properties: { order: { type: "string" } } };
const tool = { name: CALL.name, description: "Finds an order." };

async function chatLoop(client) {
  const content = [
    { type: "text", text: QUESTION },
    { type: "image_url", image_url: { url: `data:image/png;base64,${data}` } },
    { type: "input_audio", input_audio: { data, format: "wav" } },
  ];
  const messages = [
    { role: "system", content: SYSTEM },
    { role: "user", content },
  ];
  const tools = [{ type: "function", function: { ...tool, parameters: schema } }];
  const next = async () =>
    (await client.chat.completions.create({ model, max_tokens: 2048, messages, tools })).choices[0].message;
  const turn = await next();
  messages.push(turn, { role: "tool", tool_call_id: turn.tool_calls[0].id, content: RESULT });
  return (await next()).content;
}

function bedrockClient(endpoint, settings) {
  const requestHandler = new NodeHttpHandler();
  return new BedrockRuntimeClient({ endpoint, region: "eu-west-1", requestHandler, ...settings });
}

/** The same tool loop, as each provider's own client runs it. */
const SDKS = {
  "openai-chat": { auth: "authorization", loop: (baseURL) => chatLoop(new OpenAI({ baseURL, apiKey })) },
  "azure-openai": {
    auth: "api-key",
    loop: (endpoint) => chatLoop(new AzureOpenAI({ endpoint, apiKey, apiVersion: "2024-10-21" })),
  },
  "openai-responses": {
    auth: "authorization",
    attachments: [IMAGE],
    async loop(baseURL) {
      const image = { type: "input_image", image_url: `data:image/png;base64,${data}`, detail: "auto" };
      const input = [
        { role: "system", content: SYSTEM },
        { role: "user", content: [{ type: "input_text", text: QUESTION }, image] },
      ];
      const tools = [{ type: "function", ...tool, parameters: schema, strict: false }];
      const settings = {
        model,
        max_output_tokens: 2048,
        store: false,
        include: ["reasoning.encrypted_content"],
      };
      const next = () => new OpenAI({ baseURL, apiKey }).responses.create({ ...settings, input, tools });
      const { output } = await next();
      input.push(...output, { type: "function_call_output", call_id: output[1].call_id, output: RESULT });
      return (await next()).output_text;
    },
  },
  anthropic: {
    auth: "authorization",
    attachments: [IMAGE],
    async loop(baseURL) {
      const image = { type: "image", source: { type: "base64", media_type: "image/png", data } };
      const messages = [{ role: "user", content: [image, { type: "text", text: QUESTION }] }];
      const settings = {
        model,
        max_tokens: 2048,
        system: SYSTEM,
        tools: [{ ...tool, input_schema: schema }],
      };
      const next = () => new Anthropic({ baseURL, apiKey }).messages.create({ ...settings, messages });
      const { content } = await next();
      const result = { type: "tool_result", tool_use_id: content[2].id, content: RESULT };
      messages.push({ role: "assistant", content }, { role: "user", content: [result] });
      return (await next()).content[0].text;
    },
  },
  gemini: {
    auth: "x-goog-api-key",
    async loop(baseUrl) {
      const tools = [{ functionDeclarations: [{ ...tool, parametersJsonSchema: schema }] }];
      const config = { maxOutputTokens: 2048, systemInstruction: { parts: [{ text: SYSTEM }] }, tools };
      const chat = new GoogleGenAI({ apiKey, httpOptions: { baseUrl } }).chats.create({ model, config });
      const media = ["image/png", "audio/wav"].map((mimeType) => ({ inlineData: { mimeType, data } }));
      const [{ id, name }] = (await chat.sendMessage({ message: [QUESTION, ...media] })).functionCalls;
      return (
        await chat.sendMessage({ message: { functionResponse: { id, name, response: { output: RESULT } } } })
      ).text;
    },
  },
  bedrock: {
    auth: "authorization",
    async loop(endpoint) {
      const client = bedrockClient(endpoint, {
        token: { token: apiKey },
        authSchemePreference: ["httpBearerAuth"],
      });
      const source = { bytes: Buffer.from(data, "base64") };
      const content = [
        { text: QUESTION },
        { image: { format: "png", source } },
        { audio: { format: "wav", source } },
      ];
      const input = {
        modelId: model,
        system: [{ text: SYSTEM }],
        messages: [{ role: "user", content }],
        inferenceConfig: { maxTokens: 2048 },
        toolConfig: { tools: [{ toolSpec: { ...tool, inputSchema: { json: schema } } }] },
      };
      const next = async () => (await client.send(new ConverseCommand(input))).output.message;
      const turn = await next();
      const toolResult = { toolUseId: turn.content[1].toolUse.toolUseId, content: [{ text: RESULT }] };
      input.messages.push(turn, { role: "user", content: [{ toolResult }] });
      return (await next()).content[0].text;
    },
  },
};

describe("against the providers' own clients", () => {
  it.each(Object.keys(SDKS))("%s sends the same tool loop and reads the same answers", async (type) => {
    const { auth, loop, attachments = [IMAGE, AUDIO] } = SDKS[type];
    const { toolTurn, answer } = FORMATS[type];
    const { url, requests } = await serve((_request, response) =>
      sendJson(response, requests.length % 2 === 1 ? toolTurn : answer(ANSWER)),
    );
    expect(await loop(url)).toBe(ANSWER);

    const conversation = (
      await connect(modelConfig(type, url, { apiKey: "${KEY}" }), { KEY: apiKey })
    ).open();
    const messages = [
      { role: "system", text: SYSTEM },
      { ...user(QUESTION), attachments },
    ];
    const next = () => conversation.send({ messages, tools: [{ ...tool, parameters: schema }] }, OPTIONS);
    const turn = await next();
    expect(turn.message).toEqual({
      role: "assistant",
      text: "",
      reasoning: "Look it up.",
      toolCalls: [CALL],
    });
    expect(turn.usage).toEqual({ inputTokens: 20, outputTokens: 10 });
    messages.push(structuredClone(turn.message), {
      role: "tool",
      callId: CALL.id,
      name: CALL.name,
      text: RESULT,
    });
    expect((await next()).message.text).toBe(ANSWER);

    const seen = requests.map(({ url, json, headers }) => [
      url,
      json,
      headers[auth],
      headers["anthropic-version"],
    ]);
    expect(seen.slice(2)).toEqual(seen.slice(0, 2));
    expect(requests[2].headers[auth]).toContain(apiKey);
  });

  it("signs a Bedrock request as the AWS SDK does, also for a model named by its ARN", async () => {
    const { url, requests } = await serve((_request, response) =>
      sendJson(response, FORMATS.bedrock.answer(ANSWER)),
    );
    const modelId = "arn:aws:bedrock:eu-west-1:111122223333:inference-profile/eu.shop-bot-v1:0";
    const credentials = {
      accessKeyId: "AKIDEXAMPLE",
      secretAccessKey: "made/up+secret",
      sessionToken: "made-up-session",
    };
    const aws = { accessKeyId: "${A}", secretAccessKey: "${B}", sessionToken: "${C}" };
    const env = { A: credentials.accessKeyId, B: credentials.secretAccessKey, C: credentials.sessionToken };
    const target = await connect(modelConfig("bedrock", url, { model: modelId, aws }), env);
    await ask(target, "Où est-elle ?");
    const client = bedrockClient(url, { credentials });
    await client.send(new ConverseCommand({ modelId, messages: [] }));

    const [ours, theirs] = requests;
    const signer = await client.config.signer();
    const signingDate = new Date(ours.headers["x-amz-date"].replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:"));
    const headers = { host: ours.headers.host };
    const signed = await signer.sign(
      { method: "POST", path: ours.url, headers, body: ours.text },
      { signingDate, unsignableHeaders: new Set(["x-amz-content-sha256"]) },
    );
    expect(ours.url).toBe(theirs.url);
    expect(ours.headers.authorization).toBe(signed.headers.authorization);
    expect(target.credentials()).toEqual(expect.arrayContaining(Object.values(env)));
  });

  it("folds a Chat stream as the OpenAI SDK does", async () => {
    const call = (index, part, id) =>
      chunk({ tool_calls: [{ index, function: part, ...(id && { id, type: "function" }) }] });
    const events = [
      chunk({ role: "assistant", content: "One " }),
      chunk({ content: "moment." }),
      call(0, { name: "find_order", arguments: '{"or' }, "a"),
      call(1, { name: "refund", arguments: "" }, "b"),
      call(0, { arguments: 'der":1}' }),
      call(1, { arguments: "{}" }),
      chunk({}, "tool_calls"),
      { id: "c1", choices: [], usage: { prompt_tokens: 7, completion_tokens: 9 } },
    ];
    const { url } = await serve((_request, response) =>
      sendText(response, sse(...events, "[DONE]"), "text/event-stream"),
    );
    const stream = new OpenAI({ baseURL: url, apiKey }).chat.completions.stream({ model, messages: [] });
    const theirs = await stream.finalMessage();
    const ours = await ask(await connect(modelConfig("openai-chat", url, { stream: true })));
    expect(ours.message.text).toBe(theirs.content);
    expect(ours.message.toolCalls).toEqual(
      theirs.tool_calls.map(({ id, function: f }) => ({
        id,
        name: f.name,
        arguments: JSON.parse(f.arguments),
      })),
    );
    expect(ours.usage).toEqual({ inputTokens: 7, outputTokens: 9 });
  });

  it("talks to a route built on the Vercel AI SDK", async () => {
    const usage = { inputTokens: {}, outputTokens: {} };
    const step = (unified, ...parts) => ({
      stream: simulateReadableStream({
        chunks: [...parts, { type: "finish", finishReason: { unified }, usage }],
      }),
    });
    const steps = [
      step("tool-calls", {
        type: "tool-call",
        toolCallId: CALL.id,
        toolName: CALL.name,
        input: '{"order":"A-17"}',
      }),
      step(
        "stop",
        ...["start", "delta", "end"].map((stage) => ({ type: `text-${stage}`, id: "0", delta: ANSWER })),
      ),
    ];
    const scripted = new MockLanguageModelV3({ doStream: async () => steps.shift() });
    const { url } = await serve(async ({ json }, response) => {
      const messages = await convertToModelMessages(await validateUIMessages(json));
      const tools = { [CALL.name]: { inputSchema: jsonSchema(schema), execute: () => RESULT } };
      void streamText({
        model: scripted,
        messages,
        tools,
        stopWhen: stepCountIs(2),
      }).pipeUIMessageStreamToResponse(response);
    });
    const target = await connect({
      type: "http",
      url,
      body: { messages: "{{messages}}" },
      stream: { format: "vercel-ai" },
    });
    expect((await ask(target, QUESTION)).message).toEqual({
      role: "assistant",
      text: ANSWER,
      toolCalls: [CALL],
    });
    expect(scripted.doStreamCalls[0].prompt[0].content[0].text).toBe(QUESTION);
    expect(target.info.capabilities).toEqual(["tool-reports", "turns"]);
  });
});
