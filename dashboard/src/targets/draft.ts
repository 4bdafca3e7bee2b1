export interface TargetType {
  name: string;
  /** An example address. A type without one has a public address of its own. */
  url?: string;
}

export const TARGET_TYPES: Record<string, TargetType> = {
  http: { name: "Your deployed agent, over HTTP", url: "https://agent.example.com/chat" },
  "openai-chat": { name: "OpenAI-compatible (Ollama, vLLM, gateways)", url: "http://127.0.0.1:11434/v1" },
  "openai-responses": { name: "OpenAI" },
  anthropic: { name: "Anthropic" },
  gemini: { name: "Google Gemini" },
  "azure-openai": { name: "Azure OpenAI", url: "https://resource.example.com" },
};

export const BLANK_DRAFT = {
  type: "http",
  url: "",
  key: "",
  model: "",
  system: "",
  body: '{ "message": "{{prompt}}" }',
  answer: "$.reply",
  toolCalls: "",
  inputPrice: "",
  outputPrice: "",
};

/** What the simple form asks. */
export type Draft = typeof BLANK_DRAFT;

export const KEY_NAME = "API_KEY";

/** The draft as YAML. Each value is written as JSON, which YAML reads as the same text. The key is only referred to. */
export function configOf({
  type,
  url,
  key,
  model,
  system,
  body,
  answer,
  toolCalls,
  inputPrice,
  outputPrice,
}: Draft): string {
  const reference = key && `\${${KEY_NAME}}`;
  const settings =
    type === "http"
      ? {
          url,
          headers: key && { Authorization: `Bearer ${reference}` },
          body: parsed(body),
          answer,
          toolCalls,
        }
      : { url: TARGET_TYPES[type]?.url && url, model, apiKey: reference, system };
  const lines = Object.entries({ type, ...settings }).flatMap(([name, value]) =>
    value ? `  ${name}: ${JSON.stringify(value)}` : [],
  );
  const prices =
    inputPrice || outputPrice
      ? [`prices: { input: ${Number(inputPrice)}, output: ${Number(outputPrice)} }`]
      : [];
  return ["target:", ...lines, ...prices, ""].join("\n");
}

/** A body that is not JSON goes on as text, for the server to accept or to explain. */
function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

/** The names in a configuration's `${NAME}` references. `$${NAME}` is plain text. */
export function referencesIn(config: string): string[] {
  return [...new Set(config.match(/(?<=(?<!\$)\$\{)\w+(?=\})/g))];
}
