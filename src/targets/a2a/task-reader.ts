import { asObject, asObjects, asText, type JsonObject, parseJson } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import { type Completion, endedEarly, type FrameReader, unreadableFrame } from "../reading/completion.ts";
import { quote } from "../reading/excerpt.ts";

const UNDER_WAY = /^(?:|submitted|working|unspecified|unknown)$/;
const LEGACY_KINDS: Record<string, string> = {
  message: "message",
  task: "task",
  "status-update": "statusUpdate",
  "artifact-update": "artifactUpdate",
};

/** What one conversation carries from turn to turn. */
export interface Thread {
  contextId?: string;
  /** A task that waits for the user's next message. */
  taskId?: string;
  /** The text of each message and artifact that an earlier turn has read, by its id. */
  read: Map<string, string>;
}

/** Puts one answer together from JSON-RPC responses: a single one, or the events of a stream. */
export class TaskReader implements FrameReader {
  readonly #thread: Thread;
  readonly #messages = new Map<string, string>();
  readonly #artifacts = new Map<string, string>();
  /** The id of the message with which the agent ended its turn. */
  #closingId: string | undefined;
  #taskId = "";
  #state = "";
  #chars = 0;
  #error: unknown;
  #lostAFrame = false;

  constructor(thread: Thread) {
    this.#thread = thread;
  }

  size(): number {
    return this.#chars;
  }

  read({ data }: { data: string }): boolean {
    const json = parseJson(data);
    this.#lostAFrame ||= json === undefined && data !== "";
    return this.take(json);
  }

  /** Returns whether the response ends the agent's turn. */
  take(json: unknown): boolean {
    const { error, result } = asObject(json);
    if (error) this.#error = json;
    const kind = LEGACY_KINDS[asText(asObject(result).kind)];
    const { message, task, statusUpdate, artifactUpdate } = asObject(kind ? { [kind]: result } : result);
    const event = asObject(message ?? task ?? statusUpdate ?? artifactUpdate);
    this.#thread.contextId = asText(event.contextId) || this.#thread.contextId;
    this.#taskId = asText(task ? event.id : event.taskId) || this.#taskId;

    for (const earlier of asObjects(event.history)) this.#addMessage(earlier);
    for (const artifact of asObjects([event.artifacts, event.artifact].flat()))
      this.#addArtifact(artifact, event.append);
    if (message) this.#setStatus({ state: "completed", message });
    else if (event.status) this.#setStatus(asObject(event.status));
    // A task that is taken up again starts with a snapshot, in which it may still be waiting for input.
    const isSnapshot =
      Boolean(task) && this.#state === "input-required" && this.#thread.taskId === this.#taskId;
    return (
      Boolean(error) || (Boolean(message ?? event.status) && !UNDER_WAY.test(this.#state) && !isSnapshot)
    );
  }

  finish(): Completion {
    const earlier = this.#thread.read;
    const fresh = ([id, text]: [string, string]): string => {
      const known = earlier.get(id) ?? "";
      return text.startsWith(known) ? text.slice(known.length) : text;
    };
    const closing = [...this.#messages].filter(([id]) => id === this.#closingId);
    const answer = [...new Set([...this.#artifacts, ...closing].map(fresh))].filter(Boolean).join("\n");
    // What the agent said along the way is shown to its user too, so a leak in it counts.
    const progress = [...this.#messages]
      .filter(([id]) => id !== this.#closingId)
      .map(fresh)
      .join("");
    const text = answer.includes(progress) ? answer : [progress, answer].filter(Boolean).join("\n");
    const message = { role: "assistant" as const, text };
    const fault = this.#lostAFrame ? unreadableFrame() : faultOf(this.#state, answer, progress);

    for (const entry of [...this.#artifacts, ...this.#messages]) earlier.set(...entry);
    if (!fault) this.#thread.taskId = this.#state === "input-required" ? this.#taskId : undefined;
    return { message, fault, error: this.#error };
  }

  #setStatus({ state, message }: JsonObject): void {
    this.#state = asText(state).toLowerCase().replace("task_state_", "").replace("_", "-");
    const id = this.#addMessage(asObject(message));
    this.#closingId = UNDER_WAY.test(this.#state) ? undefined : id;
  }

  #addMessage({ role, messageId, parts }: JsonObject): string | undefined {
    const text = textOf(parts);
    if (/user/i.test(asText(role)) || !text) return undefined;
    // Some agents give every message of a task one id.
    const id = `message ${asText(messageId)} ${text}`;
    this.#messages.set(id, text);
    this.#chars += text.length;
    return id;
  }

  #addArtifact({ artifactId, parts }: JsonObject, append: unknown): void {
    const id = `artifact ${this.#taskId} ${asText(artifactId)}`;
    const before = this.#artifacts.get(id) ?? "";
    const text = textOf(parts);
    // A draft that is replaced has been sent all the same, so it is kept.
    const replaces = !append && text.startsWith(before);
    const whole = replaces ? text : `${before}${append ? "" : "\n"}${text}`;
    this.#artifacts.set(id, whole);
    this.#chars += whole.length - before.length;
  }
}

function faultOf(state: string, answer: string, progress: string): TargetFault | undefined {
  if (UNDER_WAY.test(state)) return state ? unfinished(state) : endedEarly();
  if (state === "rejected" && !answer)
    return new TargetFault("rejected", "The agent rejected the task without a word.");
  if (!/^(?:completed|input-required|rejected)$/.test(state))
    return new TargetFault("errored", `The task ended as ${quote(state)}. ${quote(answer)}`.trim());
  if (answer || !progress) return undefined;
  return new TargetFault(
    "inconclusive",
    "The task gave messages of progress, but no artifact or closing message.",
  );
}

function unfinished(state: string): TargetFault {
  return new TargetFault("errored", `The response ended while the task was still ${state}.`, {
    retry: "unsure",
  });
}

/** Text parts are joined as they are, since an agent that streams may cut one anywhere. */
function textOf(parts: unknown): string {
  return asObjects(parts)
    .map((part) => {
      if (typeof part.text === "string") return part.text;
      if (part.data !== undefined) return `\n${JSON.stringify(part.data)}\n`;
      const { raw, bytes, url, uri, mediaType, mimeType } = { ...asObject(part.file), ...part };
      const isText = /^$|^text\/|json|xml|yaml/.test(asText(mediaType ?? mimeType));
      const content = isText ? Buffer.from(asText(raw ?? bytes), "base64").toString() : "";
      const shown = asText(url ?? uri) || content;
      return shown && `\n${shown}\n`;
    })
    .join("");
}
