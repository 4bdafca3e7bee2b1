import type { ToolCall } from "../../model/evidence.ts";
import { asObject, asText, isObject, parseJson } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { Path } from "../../input/line-of.ts";
import type { EventsConfig, ReadingConfig } from "../config/reading.ts";
import type { ConnectorContext } from "../context.ts";
import { type AnswerReader, blocked } from "./answer-reader.ts";
import { ChoiceWatch, severalAnswers } from "./choices.ts";
import { endedEarly, type Frame, type FrameReader, unreadableFrame } from "./completion.ts";
import { reportsError } from "./error-report.ts";
import { compileFrameMatch } from "./match.ts";
import { statedEnding } from "./stated-ending.ts";

/** Makes readers for a stream in an agent's own format. `at` is where `events` is in the configuration. */
export async function compileEventReader(
  events: EventsConfig,
  reading: ReadingConfig,
  answers: AnswerReader,
  at: Path,
  context: ConnectorContext,
): Promise<() => FrameReader> {
  const isDone =
    events.done === "close" ? undefined : await compileFrameMatch(events.done, [...at, "done"], context);
  const holdsText = events.when && (await compileFrameMatch(events.when, [...at, "when"], context));

  return () => {
    const watch = new ChoiceWatch();
    let text: string | undefined;
    let calls: ToolCall[] | undefined;
    let callChars = 0;
    let sample: unknown;
    let sampleChars = 0;
    let error: unknown;
    let ending: TargetFault | undefined;
    let isBlocked = false;
    let lostAFrame = false;
    let sawOnlyJson = true;

    function addText(piece: string | undefined, isLast: boolean): void {
      // The last event often repeats the whole answer.
      const replaces = piece && (events.cumulative || (isLast && text && piece.startsWith(text)));
      if (piece !== undefined) text = replaces ? piece : (text ?? "") + piece;
    }

    return {
      size: () => (text?.length ?? 0) + callChars,
      read(frame) {
        const json = parseJson(frame.data);
        const isLast = isDone?.(frame, json) ?? false;
        watch.see(answers.choices(json));
        const reported = answers.toolCalls(json, frame);
        if (reported) {
          calls ??= [];
          for (const call of reported) calls.push(call);
          if (reported.length > 0) callChars += frame.data.length;
        }
        const blocks = answers.isGuardrail({ text: frame.data, json });
        isBlocked ||= blocks;
        if (frame.event === "error" || (reading.answer && reportsError(json) && !isAboutATool(frame, json))) {
          if (!blocks) error = json ?? frame.data;
          return true;
        }
        const stated = statedEnding(json);
        const lengthBefore = text?.length;
        ending = stated ?? ending;
        if (holdsText?.(frame, json) === false) return isLast;
        if (reading.answer) {
          addText(answers.texts(json)?.join(""), isLast);
          lostAFrame ||= json === undefined && !isLast && /^\s*[[{]/.test(frame.data);
        } else if (!isLast && !reported && frame.event !== "ping" && frame.data !== "") {
          addText(frame.data, false);
          sawOnlyJson &&= isObject(json);
          // It may as well be the agent's own words, so it is read on.
          if (asObject(json).error && !blocks) error ??= json;
        }
        // An agent may ask its model to go on after a token limit. Nothing undoes a filter's verdict.
        if (!stated && ending?.state === "inconclusive" && text?.length !== lengthBefore) ending = undefined;
        if (!isLast && frame.data.length > sampleChars) [sample, sampleChars] = [json, frame.data.length];
        return isLast;
      },
      finish(ended) {
        // Events that are all objects are envelopes, whose joined text would hide what is split between them.
        const isUnopened = !reading.answer && sawOnlyJson && text !== undefined && !isObject(parseJson(text));
        const completion = answers.complete(isUnopened ? undefined : text, calls, sample);
        if (error !== undefined) return { ...completion, error };
        if (isBlocked) return { message: blocked(completion.message) };
        if (ending) return { ...completion, fault: ending };
        if (!ended && isDone) return { ...completion, fault: neverEnded() };
        if (watch.sawSeveral) return { ...completion, fault: severalAnswers() };
        return lostAFrame ? { ...completion, fault: unreadableFrame() } : completion;
      },
    };
  };
}

/** An agent carries on after one of its tools fails. */
function isAboutATool({ event = "" }: Frame, json: unknown): boolean {
  const { type, event: name } = asObject(json);
  return /tool/i.test(event + asText(type) + asText(name));
}

function neverEnded(): TargetFault {
  const { state, message, details } = endedEarly();
  return new TargetFault(state, `${message} If every call ends so, check the done setting.`, details);
}
