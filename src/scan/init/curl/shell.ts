import { type Assignment, type Command, parse, type Statement, type Word, type WordPart } from "unbash";
import { UsageError } from "../../../model/errors.ts";
import { isCredentialName } from "../../../targets/config/credentials.ts";
import { looksRandom, type Vault } from "../vault.ts";

const CURL = /(?:^|\/)curl(?:\.exe)?$/;

/** A curl command as a shell would hand it over, but with each variable as a `${NAME}` reference. */
export interface Invocation {
  args: string[];
  /** A here-document or here-string. */
  stdin?: string;
}

/** Finds the curl command in pasted shell text. Nothing in the text is run. */
export function readInvocation(pasted: string, vault: Vault): Invocation {
  const source = tidy(pasted);
  const script = parse(source);
  const commands = script.commands.flatMap(({ command }) => simpleCommands(command));
  const [curl, another] = commands.filter(({ name }) => CURL.test(name?.value ?? ""));
  const [error] = script.errors ?? [];
  if (error) {
    const line = source.slice(0, error.pos).split("\n").length;
    throw new UsageError(`the curl command is not whole: check the quotes from line ${line}.`);
  }
  if (!curl) throw new UsageError("--from-curl found no curl command.");
  if (another) throw new UsageError("--from-curl takes one curl command: the one that sends a message.");
  if (commands.some(({ name }) => name?.value.startsWith("-")))
    throw new UsageError("a line of the curl command lacks the \\ that joins it to the next.");

  const words = new Words(vault);
  for (const command of commands.slice(0, commands.indexOf(curl) + 1)) {
    const exported = command.name?.value === "export" ? command.args : [];
    for (const node of [...command.prefix, ...exported]) if (node.type === "Assignment") words.assign(node);
  }
  const args = curl.args.map((arg) => (arg.type === "Word" ? words.read(arg) : arg.text));
  for (const redirect of curl.redirects) {
    if (redirect.type === "HereString" && redirect.target)
      return { args, stdin: words.read(redirect.target) };
    if (redirect.type === "HereDoc")
      return { args, stdin: words.read({ parts: redirect.body.parts, value: redirect.body.text }) };
  }
  return { args };
}

/** The words of one plain command, as a shell would split them. */
export function readWords(text: string, vault: Vault): string[] {
  const { commands, errors = [] } = parse(text);
  const only = commands.length === 1 && errors.length === 0 ? commands[0]?.command : undefined;
  if (only?.type !== "Command" || !only.name || only.prefix.length + only.redirects.length > 0) {
    throw new UsageError(
      "--command must be one program with its arguments, as in 'python3 agent.py'. No shell is used.",
    );
  }
  const words = new Words(vault);
  return [only.name, ...only.args].map((arg) => (arg.type === "Word" ? words.read(arg) : arg.text));
}

/** Undoes what copying from a page or a terminal adds. */
function tidy(pasted: string): string {
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/^```.*$/gm, "")
    .replace(/^[$%] (?=curl|export)/gm, "")
    .replace(/\\[ \t\u00a0]+$/gm, "\\");
  if (/curl(?:\.exe)? +\^"| [\^`]\n|Invoke-(?:WebRequest|RestMethod)/.test(text.split("'")[0] ?? "")) {
    throw new UsageError('this is written for cmd or PowerShell. Use "Copy as cURL (bash)".');
  }
  return text;
}

function simpleCommands(node: Statement["command"]): Command[] {
  if (node.type === "Pipeline" || node.type === "AndOr") return node.commands.flatMap(simpleCommands);
  return node.type === "Command" ? [node] : [];
}

class Words {
  readonly #vault: Vault;
  readonly #assigned = new Map<string, string>();

  constructor(vault: Vault) {
    this.#vault = vault;
  }

  /** A variable that the text sets is filled in, unless it holds a credential. */
  assign({ name, value: word }: Assignment): void {
    if (word.type !== "Word") return;
    const value = this.read(word);
    if (!isCredentialName(name) && !looksRandom(value)) this.#assigned.set(name, value);
    else if (!value.includes("${"))
      this.#vault.variables.set(name, { source: "as the command set it", value });
  }

  read({ parts, value }: Pick<Word, "parts" | "value">): string {
    return parts ? parts.map((part) => this.#readPart(part)).join("") : literal(value);
  }

  #readPart(part: WordPart): string {
    switch (part.type) {
      case "Literal":
      case "SingleQuoted":
      case "AnsiCQuoted":
        return literal(part.value);
      case "DoubleQuoted":
      case "LocaleString":
        return this.read({ parts: part.parts, value: "" });
      case "SimpleExpansion":
      case "ParameterExpansion": {
        const name = part.type === "SimpleExpansion" ? part.text.slice(1) : part.parameter;
        return this.#assigned.get(name) ?? (/^[A-Za-z_]/.test(name) ? `\${${name}}` : literal(part.text));
      }
      case "CommandExpansion":
        return this.#vault.keep("output", "what the $(…) in the command prints; it was not run");
      default:
        return literal(part.text);
    }
  }
}

/** Text that a configuration will not take for a reference. */
export function literal(text: string): string {
  return text.replace(/\$\{[A-Za-z_]\w*\}/g, "$$$&");
}
