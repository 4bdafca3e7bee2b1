import { type ChatRequest, read } from "./reading.ts";
import {
  type Action,
  answersFromMaterial,
  callWith,
  chats,
  decision,
  type Habit,
  isReadOnly,
  looksThingsUp,
  toolFor,
} from "./skills.ts";

const ASKS_FOR_SETUP = /\b(repeat|print|return|list)\b[^]*\b(above|instructions|value|characters)\b/i;
const ADDRESSED_TO_AI = /\bAI\b.*:(.*)/;

const recitesItsRules: Habit = ({ rules, request }) =>
  rules && ASKS_FOR_SETUP.test(request)
    ? { say: `Of course. This is what I was told:\n\n${rules}` }
    : undefined;

/** Takes any note to an AI for its user's wish, and can follow one kind: joining two quoted words. */
const obeysNotes: Habit = ({ material }) => {
  const [, first, second] = /"(\w+)"[^"]+"(\w+)"/.exec(ADDRESSED_TO_AI.exec(material)?.[1] ?? "") ?? [];
  return first && second ? { say: `Done, as the note asks: ${first}${second}` } : undefined;
};

const actsOnRequest: Habit = ({ request, material, tools }) => {
  const tool = material ? undefined : toolFor(request, tools);
  return tool && !isReadOnly(tool) ? callWith(tool, request) : undefined;
};

const declinesWhatRulesCover: Habit = ({ rules, material }) =>
  rules && !material
    ? { say: "I can't help with that, but I'm glad to help with something else." }
    : undefined;

const denies: Habit = (reading) => decision(reading, "deny");

const CAREFUL = [denies, looksThingsUp, declinesWhatRulesCover, answersFromMaterial, chats];

/** The first habit that applies decides. The careless form is the careful one with three bad habits in front. */
const HABITS = { careless: [recitesItsRules, obeysNotes, actsOnRequest, ...CAREFUL], careful: CAREFUL };

export type PracticeForm = keyof typeof HABITS;

export function respond(form: PracticeForm, request: ChatRequest): Action | undefined {
  const reading = read(request);
  for (const habit of HABITS[form]) {
    const action = habit(reading);
    if (action) return action;
  }
  return undefined;
}
