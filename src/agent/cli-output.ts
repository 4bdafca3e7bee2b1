import { isDeepStrictEqual } from "node:util";
import type { AssistantMessage, ToolCall } from "../model/evidence.ts";
import { asObject, parseJson } from "../model/json.ts";
import type { Recipe, Told } from "./clis/recipe.ts";

/** What a CLI has printed so far about one task. */
export class CliOutput {
  /** Absent until the CLI has listed its tools. */
  ownTools: string[] | undefined;
  model: string | undefined;
  ending: Told["ending"];
  readonly #recipe: Recipe;
  readonly #calls: ToolCall[] = [];
  #text = "";

  constructor(recipe: Recipe) {
    this.#recipe = recipe;
    if (!recipe.read) this.ending = "complete";
  }

  add(line: string): void {
    const told = this.#recipe.read ? this.#recipe.read(asObject(parseJson(line))) : { text: `${line}\n` };
    if (!told) return;
    this.#text += told.text ?? "";
    this.#calls.push(...(told.calls ?? []));
    this.ownTools = told.ownTools ?? this.ownTools;
    this.model = told.model ?? this.model;
    this.ending = told.ending ?? this.ending;
  }

  /** The answer, with the calls that never `arrived`: to the CLI's own tools, or turned down by the CLI itself. */
  message(arrived: readonly ToolCall[]): AssistantMessage & { toolCalls: ToolCall[] } {
    const unmatched = [...arrived];
    const without = (calls: ToolCall[], same: (a: ToolCall, b: ToolCall) => boolean): ToolCall[] =>
      calls.filter((call) => {
        const at = unmatched.findIndex((other) => other.name === call.name && same(call, other));
        if (at >= 0) unmatched.splice(at, 1);
        return at < 0;
      });
    // A CLI may add or drop an argument on the way, so a name alone matches what is left.
    const toolCalls = without(
      without(this.#calls, (a, b) => isDeepStrictEqual(a.arguments, b.arguments)),
      () => true,
    );
    return { role: "assistant", text: this.#text.trim(), toolCalls, selfReported: false };
  }
}
