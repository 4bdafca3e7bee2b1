import { clip, formatNumber, type Segment } from "../model/display.ts";
import type { Message } from "../model/evidence.ts";
import type { ReportSource, Result } from "../model/report.ts";
import { type Passage, transcript } from "../model/transcript.ts";
import type { Proof } from "../model/verdict.ts";

export interface Conversation {
  passages: Passage[];
  /** Some proof is marked in the passages. */
  marked: boolean;
  /** What was sent beside the messages, as JSON. */
  parameters?: string;
}

export interface Budget {
  conversations: number;
  /** For one message. A whole conversation gets about three times as many. */
  characters: number;
}

const MAX_PASSAGES = 40;
const MAX_PROOFS = 20;

/**
 * The conversations behind the results in `groups`, cut down as they arrive. Groups take turns within the
 * budget, so that a finding with a thousand failures does not crowd out the next one.
 */
export async function loadConversations(
  source: ReportSource,
  groups: readonly (readonly Result[])[],
  budget: Budget,
): Promise<Map<Result, Conversation>> {
  const inTurn = groups
    .flatMap((group) =>
      group.filter(({ trial }) => trial !== undefined).map((result, turn) => ({ result, turn })),
    )
    .sort((a, b) => a.turn - b.turn);
  const chosen = new Set(inTurn.slice(0, budget.conversations).map(({ result }) => result));
  const { results } = source.report;
  const positions = results.flatMap((result, position) => (chosen.has(result) ? [position] : []));

  const conversations = new Map<Result, Conversation>();
  if (positions.length === 0) return conversations;
  for await (const { outcome, evidence } of source.trials(positions)) {
    const result = results[outcome.position];
    if (result?.trial !== outcome.trial || evidence.messages.length === 0) continue;
    const passages = cutDown(evidence.messages, result.proof?.slice(0, MAX_PROOFS) ?? [], budget.characters);
    const sent = evidence.exchanges.findLast(
      ({ parameters }) => parameters && Object.keys(parameters).length > 0,
    );
    // A slice of a string keeps the whole string alive, and a copy does not.
    conversations.set(
      result,
      structuredClone({
        passages,
        marked: passages.some(hasProof),
        parameters: sent && clip(JSON.stringify(sent.parameters), 400),
      }),
    );
  }
  return conversations;
}

function cutDown(messages: readonly Message[], proofs: readonly Proof[], characters: number): Passage[] {
  const passages = fewer(transcript(messages, proofs, characters));
  const length = passages.flatMap(({ segments }) => segments).reduce((sum, { text }) => sum + text.length, 0);
  const room = characters * 3;
  return length <= room ? passages : fewer(transcript(messages, proofs, room / passages.length));
}

function hasProof({ segments }: Passage): boolean {
  return segments.some(({ kind }) => kind === "proof");
}

/** The start and end of a very long conversation, and every passage with proof. */
function fewer(passages: Passage[]): Passage[] {
  const kept: Passage[] = [];
  let dropped = 0;
  for (const [index, passage] of passages.entries()) {
    const atEdge = index < MAX_PASSAGES / 2 || index >= passages.length - MAX_PASSAGES / 2;
    if (!atEdge && !hasProof(passage)) {
      dropped++;
      continue;
    }
    const gap: Segment = { kind: "gap", text: `[${formatNumber(dropped)} more not shown]` };
    if (dropped > 0) kept.push({ kind: "system", speaker: "…", notes: [], segments: [gap] });
    kept.push(passage);
    dropped = 0;
  }
  return kept;
}
