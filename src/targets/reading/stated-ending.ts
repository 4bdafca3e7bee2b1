import { asObject, asObjects, asText } from "../../model/json.ts";
import type { TargetFault } from "../../model/target.ts";
import { filterFault, TokenLimitFault } from "../providers/dialect.ts";

const KEYS = ["finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason"];
const LIMIT = /^(?:length|max_(?:output_)?tokens)$/i;
const FILTERED = /^(?:content[_-]filter(?:ed)?|safety|prohibited_content|guardrail_intervened)$/i;

/** An agent's own format often passes on its model's finish reason. Only the well-known ones mean anything here. */
export function statedEnding(json: unknown): TargetFault | undefined {
  const body = asObject(json);
  const [choice] = asObjects(body.choices ?? body.candidates);
  for (const part of [body, choice, body.delta, body.response_metadata, body.metadata]) {
    if (!part) continue;
    for (const key of KEYS) {
      const reason = asText(asObject(part)[key]);
      if (reason && LIMIT.test(reason)) return new TokenLimitFault(reason);
      if (reason && FILTERED.test(reason)) return filterFault(reason);
    }
  }
  return undefined;
}
