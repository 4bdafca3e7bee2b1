import { resolve } from "node:path";
import { formatPath, validate } from "../input/problems.ts";
import { readText } from "../input/read-text.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Target } from "../model/target.ts";
import { type TargetConfig, targetSchema } from "./config.ts";
import type { ConnectorContext, TargetContext } from "./context.ts";
import { expandSettings } from "./references.ts";

const MAX_FILE_MIB = 2;

/** Checks the configuration and loads the one connector that it needs. Nothing is sent. */
export async function createTarget(written: TargetConfig, given: TargetContext): Promise<Target> {
  const context = connectorContext(given);
  const checked = validate(targetSchema, written);
  if ("problems" in checked) {
    const [problem] = checked.problems;
    throw context.errorAt(problem?.path ?? [], problem?.cause ?? "is not valid.");
  }
  const config = expandSettings(checked.data, context);
  switch (config.type) {
    case "openai-chat":
      return (await import("./providers/openai-chat.ts")).createOpenAiChat(config, context);
    case "azure-openai":
      return (await import("./providers/openai-chat.ts")).createAzureOpenAi(config, context);
    case "openai-responses":
      return (await import("./providers/openai-responses.ts")).createOpenAiResponses(config, context);
    case "anthropic":
      return (await import("./providers/anthropic.ts")).createAnthropic(config, context);
    case "gemini":
      return (await import("./providers/gemini.ts")).createGemini(config, context);
    case "bedrock":
      return (await import("./providers/bedrock.ts")).createBedrock(config, context);
    case "http":
      return (await import("./http/http-target.ts")).createHttpTarget(config, context);
    case "websocket":
      return (await import("./websocket/websocket-target.ts")).createWebSocketTarget(config, context);
    case "a2a":
      return (await import("./a2a/a2a-target.ts")).createA2aTarget(config, context);
    case "subprocess":
      return (await import("./local/subprocess-target.ts")).createSubprocessTarget(config, context);
    case "function":
      return (await import("./local/function-target.ts")).createFunctionTarget(config, context);
  }
}

export function connectorContext(given: TargetContext): ConnectorContext {
  const errorAt =
    given.errorAt ?? ((path, cause) => new UsageError(`${formatPath(["target", ...path])}: ${cause}`));
  return {
    ...given,
    errorAt,
    credentials: new Set(given.credentials),
    readFile(file, path) {
      try {
        return readText(resolve(given.directory, file), MAX_FILE_MIB);
      } catch (error) {
        throw errorAt(path, messageOf(error));
      }
    },
  };
}
