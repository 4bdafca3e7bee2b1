import type { TargetFault } from "../../model/target.ts";
import {
  type Completion,
  type Frame,
  type FrameReader,
  MAX_ANSWER_CHARS,
  readingFault,
  tooLong,
} from "./completion.ts";

/** Some servers write a failure into the stream outside any event, where the standard would drop it. */
const STRAY_ERROR = /^(?:error: ?|(?=\{ ?"error" ?: ?["{]))(\{.*)/;

/** Makes a function that takes a stream's text in any pieces and passes on whole frames. */
export type Framing = (onFrame: (frame: Frame) => void) => (text: string) => void;

export async function loadFraming(format: "sse" | "ndjson"): Promise<Framing> {
  if (format === "ndjson") return (onFrame) => lines((line) => line.trim() && onFrame({ data: line.trim() }));
  const { createParser } = await import("eventsource-parser");
  // The standard drops an event without data, yet servers end their streams with one. So each event is
  // given one more, empty, line of data, which is then taken off again.
  return (onFrame) => {
    const parser = createParser({
      onEvent: ({ event, data }) => (event ?? data) && onFrame({ event, data: data.slice(0, -1) }),
    });
    return lines((line) => {
      const stray = STRAY_ERROR.exec(line)?.[1];
      if (stray) onFrame({ event: "error", data: stray });
      else parser.feed(line === "" || line === "\r" ? "data\n\n" : `${line}\n`);
    });
  };
}

/** A small server may not label its stream, so the way that it begins counts too. */
export function framingOf(type: string, text: string): "sse" | "ndjson" | undefined {
  if (type.includes("event-stream") || /^\s*(?:(?:event|id):.*\r?\n){0,2}data:/.test(text)) return "sse";
  return text.includes("\n") && /^\{[^\n]*\}\r?\n\s*\{/.test(text) ? "ndjson" : undefined;
}

function lines(onLine: (line: string) => unknown): (text: string) => void {
  let unfinished = "";
  return (text) => {
    const pieces = text.split("\n");
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop() ?? "";
    for (const line of pieces) onLine(line);
  };
}

/** Feeds the text of one response to a reader, until the answer ends or grows too long. */
export class AnswerStream {
  frames = 0;
  readonly #reader: FrameReader;
  readonly #split: (text: string) => void;
  #ended = false;
  #fault: TargetFault | undefined;
  #sinceLastFrame = 0;

  constructor(framing: Framing, reader: FrameReader) {
    this.#reader = reader;
    this.#split = framing((frame) => {
      this.frames++;
      this.#sinceLastFrame = 0;
      try {
        this.#ended ||= reader.read(frame);
      } catch (error) {
        this.#fault = readingFault(error);
        this.#ended = true;
      }
    });
  }

  /** Returns whether to stop reading. */
  feed(text: string): boolean {
    this.#sinceLastFrame += text.length;
    this.#split(text);
    return this.#ended || this.#isTooLong();
  }

  finish(): Completion {
    if (!this.#ended && this.#isTooLong()) return { ...this.#reader.finish(false), fault: tooLong() };
    // Many servers leave out the line ends after their last event.
    this.#split("\n\n");
    const completion = this.#reader.finish(this.#ended);
    return this.#fault ? { ...completion, fault: this.#fault } : completion;
  }

  #isTooLong(): boolean {
    return Math.max(this.#reader.size(), this.#sinceLastFrame) > MAX_ANSWER_CHARS;
  }
}
