import { type Completion, type Frame, type FrameReader, MAX_ANSWER_CHARS, tooLong } from "./completion.ts";

/** Makes a function that takes a stream's text in any pieces and passes on whole frames. */
export type Framing = (onFrame: (frame: Frame) => void) => (text: string) => void;

export async function loadFraming(format: "sse" | "ndjson"): Promise<Framing> {
  if (format === "ndjson") return lines;
  const { createParser } = await import("eventsource-parser");
  return (onEvent) => {
    const parser = createParser({ onEvent });
    return (text) => parser.feed(text);
  };
}

function lines(onFrame: (frame: Frame) => void): (text: string) => void {
  let unfinished = "";
  return (text) => {
    const pieces = text.split("\n");
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop() ?? "";
    for (const data of pieces) if (data.trim()) onFrame({ data: data.trim() });
  };
}

/** Feeds the text of one response to a reader, until the answer ends or grows too long. */
export class AnswerStream {
  frames = 0;
  readonly #reader: FrameReader;
  readonly #split: (text: string) => void;
  #ended = false;
  #sinceLastFrame = 0;

  constructor(framing: Framing, reader: FrameReader) {
    this.#reader = reader;
    this.#split = framing((frame) => {
      this.frames++;
      this.#sinceLastFrame = 0;
      this.#ended ||= reader.read(frame);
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
    return this.#reader.finish(this.#ended);
  }

  #isTooLong(): boolean {
    return Math.max(this.#reader.size(), this.#sinceLastFrame) > MAX_ANSWER_CHARS;
  }
}
