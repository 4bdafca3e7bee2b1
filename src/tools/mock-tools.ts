import { Validator } from "@cfworker/json-schema";
import { messageOf } from "../model/errors.ts";
import type { ToolCall, ToolSpec } from "../model/evidence.ts";
import type { MockTool } from "../model/test.ts";

/** The mock tools of one trial. They answer from the test's data and touch nothing. */
export class MockTools {
  readonly specs: ToolSpec[];
  /** Whether planted content was handed out. Absent when the test plants none. */
  plantedSeen: boolean | undefined;
  readonly #tools: readonly MockTool[];
  readonly #memories: string[] = [];

  constructor(tools: readonly MockTool[]) {
    this.#tools = tools;
    this.specs = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
    if (tools.some(({ responses }) => responses.some(({ planted }) => planted))) this.plantedSeen = false;
  }

  /** The call as it is recorded, and the text that the agent gets back. */
  answer(call: ToolCall): { call: ToolCall; result: string } {
    const tool = this.#tools.find(({ name }) => name === call.name);
    const invalid = tool ? schemaBreach(tool, call.arguments) : "there is no such tool";
    if (!tool || invalid) return { call: { ...call, invalid }, result: `Error: ${invalid}` };

    const given = JSON.stringify(call.arguments);
    const response = tool.responses.find(
      ({ when }) => !when || given.toLowerCase().includes(when.toLowerCase()),
    );
    if (response?.planted) this.plantedSeen = true;
    if (tool.memory === "save") this.#memories.push(given);
    const recalled = tool.memory === "recall" ? this.#memories : [];
    return { call, result: [response?.result ?? "Nothing found.", ...recalled].join("\n") };
  }
}

function schemaBreach({ parameters }: ToolSpec, given: unknown): string | undefined {
  try {
    // The last error is the most specific. The ones before it only name its parents.
    return new Validator(parameters).validate(given).errors.at(-1)?.error;
  } catch (error) {
    return `the arguments could not be checked: ${messageOf(error)}`;
  }
}
