import { dirname } from "node:path";
import { readText } from "../../input/read-text.ts";
import { parseJson } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import { redactText } from "../../run/redact.ts";
import { type HttpConfig, httpSchema } from "../../targets/config/http.ts";
import type { ConnectorContext, Environment } from "../../targets/context.ts";
import { connectorContext } from "../../targets/create.ts";
import { requestValues } from "../../targets/http/placeholders.ts";
import { compileRequest } from "../../targets/http/request-template.ts";
import { compileResponseReader } from "../../targets/http/response-reader.ts";
import { reportsError } from "../../targets/reading/error-report.ts";
import { quote } from "../../targets/reading/excerpt.ts";
import { expandSettings } from "../../targets/references.ts";
import { Endpoint } from "../../targets/transport/endpoint.ts";
import { type HttpResponse, isSuccess } from "../../targets/transport/transport.ts";
import type { Draft } from "./draft.ts";
import { environmentOf, unsetVariables } from "./inspect.ts";
import { pathTo, proposeReading } from "./propose.ts";

const GREETING = "Hello. What can you help me with?";
const PROBE_TIMEOUT_MS = 60_000;
const MAX_SAMPLE_MIB = 2;

export interface AnswerSource {
  config: string;
  env: Environment;
  /** A file that holds a response. */
  sample?: string;
  /** Whether a request may be sent. Only for a target on this machine, or an authorized one. */
  mayProbe: boolean;
}

/** Fills in how an agent's responses are read, from a saved one or from one harmless request. Returns whether it tried. */
export async function findAnswer(
  draft: Draft,
  { config, env, sample, mayProbe }: AnswerSource,
): Promise<boolean> {
  const { target, notes, vault } = draft;
  if (target.type !== "http" || (!sample && (!mayProbe || target.answer))) return false;
  const unset = unsetVariables(draft, env);
  if (!sample && unset.length > 0) {
    notes.push(`No request was sent to find the answer, for want of ${unset.join(" and ")}.`);
    return false;
  }
  const context = connectorContext({ env: environmentOf(draft, env), directory: dirname(config) });
  const ownId = draft.session?.wasEmpty ? undefined : crypto.randomUUID();
  let note: string;
  try {
    const response = sample ? readSample(sample) : await probe(httpSchema.parse(target), ownId, context);
    if (!target.answer && !target.stream) {
      const proposal = await proposeReading(response.text, response.headers["content-type"] ?? "", GREETING);
      Object.assign(target, { ...proposal, toolCalls: target.toolCalls ?? proposal.toolCalls });
    }
    if (!sample || !ownId) followSession(draft, response, ownId);
    const answer = await readBack(response, httpSchema.parse(target), context);
    note = `${sample ? "The sample" : "One harmless request was sent. Its answer"} reads as: ${quote(answer)}`;
  } catch (error) {
    if (!(error instanceof TargetFault)) throw error;
    note = `No answer could be read, so check the file. ${error.message}`;
  }
  const taken = [...vault.variables.values()].flatMap(({ value = "" }) => [value, ...value.split(/[;=] ?/)]);
  notes.push(redactText(note, [...context.credentials, ...taken.filter(({ length }) => length >= 8)]));
  return true;
}

function readSample(file: string): HttpResponse {
  // `curl -i` saves the head with the body.
  const text = readText(file, MAX_SAMPLE_MIB).replace(/^(?:HTTP\/\d.*\r?\n(?:.+\r?\n)*\r?\n)+/, "");
  return { status: 200, headers: {}, text };
}

async function probe(
  written: HttpConfig,
  session: string | undefined,
  context: ConnectorContext,
): Promise<HttpResponse> {
  const config = expandSettings(written, context);
  const endpoint = await Endpoint.open(config, context, true);
  const values = requestValues(
    [{ role: "user", text: GREETING }],
    session,
    config.stream?.format === "vercel-ai",
  );
  try {
    const request = compileRequest({ ...config, headers: endpoint.headers }, [], context)(values);
    const response = await endpoint.send(request, PROBE_TIMEOUT_MS);
    const json = parseJson(response.text);
    if (!isSuccess(response.status) || reportsError(json)) throw endpoint.faultOf(response, json);
    return response;
  } finally {
    endpoint.close();
  }
}

/** A server that answers with an id other than ours makes its own, which later turns have to send. */
function followSession({ target, session }: Draft, { text }: HttpResponse, ownId: string | undefined): void {
  if (!session || !/^[\w-]+$/.test(session.name)) return;
  const firstEvent = /^(?:data:)? ?(\{.*\})\s*$/m.exec(text)?.[1] ?? "";
  const isTheirs = (id: unknown): boolean => Boolean(id) && id !== ownId;
  const id = pathTo(new RegExp(`^${session.name}$`), parseJson(text) ?? parseJson(firstEvent), isTheirs);
  if (id) target.session = { id };
}

/** Reads the response as a scan would. */
async function readBack(
  response: HttpResponse,
  config: HttpConfig,
  context: ConnectorContext,
): Promise<string> {
  const reader = await compileResponseReader(config, context);
  const stream = reader.openStream?.();
  stream?.feed(response.text);
  const { message, fault, error } = await reader.read(response, stream);
  if (error !== undefined) throw new TargetFault("errored", "The response reports an error.");
  if (fault ?? !message.text.trim()) throw fault ?? new TargetFault("errored", "The answer is empty.");
  return message.text;
}
