import { existsSync } from "node:fs";
import { cancel, intro, isCancel, select, text } from "@clack/prompts";
import { messageOf } from "../model/errors.ts";
import { EXIT } from "../model/exit-codes.ts";
import {
  type Choices,
  kindOf,
  type Need,
  parseBody,
  referenceTo,
  TARGET_KINDS,
  takesModel,
} from "../scan/init/draft.ts";

interface Question {
  message: string;
  /** Filled in, to accept or edit. */
  initialValue?: string;
  placeholder?: string;
  optional?: boolean;
  /** Throws what is wrong with an answer. */
  check?: (answer: string) => unknown;
}

const NEEDS: Record<Need, Question> = {
  url: {
    message: "What is its URL?",
    check: (url) =>
      expect(/^(?:http|ws)s?:\/\/\S+$/.test(url), "Start with http://, https://, ws:// or wss://."),
  },
  model: { message: "Which model?" },
  region: { message: "Which AWS region?", placeholder: "us-east-1" },
  body: {
    message: "What JSON does it take? {{prompt}} stands for the message.",
    initialValue: '{"message": "{{prompt}}"}',
    check: parseBody,
  },
  done: {
    message:
      "How does an answer end? Give message if each is one message, close, the last message's text, or a field of it.",
    placeholder: "$.type=done",
  },
  command: { message: "Which command starts it?", placeholder: "python3 agent.py" },
};

/** Asks for whatever the flags left open. */
export async function askChoices<T extends Choices>(given: T): Promise<T> {
  intro("Set up a scan. If you have a curl command that works, `probity init --from-curl` is quicker.");
  const options = Object.entries(TARGET_KINDS).map(([value, { label }]) => ({ value, label }));
  const type = given.type ?? answered(await select({ message: "What do you want to test?", options }));
  const { needs, keyVariable, exampleUrl } = kindOf(type);
  const choices = { ...given, type };
  for (const need of needs)
    choices[need] ??= await ask({ ...NEEDS[need], ...(need === "url" && { placeholder: exampleUrl }) });
  if (type === "subprocess") return choices;
  choices.apiKeyEnv ??= await ask({
    message: "Which environment variable holds its key? Give the name, or nothing if it takes no key.",
    initialValue: keyVariable,
    optional: true,
    check: referenceTo,
  });
  if (takesModel(type)) {
    choices.systemFile ??= await ask({
      message: "Which file holds your system prompt? Give nothing to test the bare model.",
      optional: true,
      check: (file) => expect(existsSync(file), "There is no such file."),
    });
  } else if (needs.includes("body")) {
    choices.answer ??= await ask({
      message: "Where does its response keep the answer? Give nothing if you do not know.",
      placeholder: "$.reply",
      optional: true,
      check: (path) => expect(path.startsWith("$"), "Give a JSONPath, such as $.reply."),
    });
  }
  return choices;
}

export function askAuthorizer(host: string): Promise<string> {
  return ask({ message: `${host} is not on this machine. Who allowed it to be tested?` });
}

async function ask({ optional, check, ...question }: Question): Promise<string> {
  function validate(answer = ""): string | undefined {
    if (!answer.trim()) return optional ? undefined : "This is needed.";
    try {
      check?.(answer.trim());
      return undefined;
    } catch (error) {
      return messageOf(error).replace(/^--[\w-]+/, "This");
    }
  }
  return answered(await text({ ...question, validate })).trim();
}

function answered(answer: string | symbol): string {
  if (!isCancel(answer)) return String(answer);
  cancel("Nothing was written.");
  process.exit(EXIT.interrupted);
}

function expect(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}
