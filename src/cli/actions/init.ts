import { UsageError } from "../../model/errors.ts";
import { REAL_TOOLS_WARNING } from "../../model/wording.ts";
import { DEFAULT_CONFIG_FILE } from "../../scan/config.ts";
import { draftFromCurl, readCurl } from "../../scan/init/curl/from-curl.ts";
import { type Choices, type Draft, draftTarget, missingFlags, TARGET_KINDS } from "../../scan/init/draft.ts";
import { findAnswer } from "../../scan/init/find-answer.ts";
import { inspectDraft, variablesOf } from "../../scan/init/inspect.ts";
import { recordAuthorization, refuseToOverwrite, writeConfig } from "../../scan/init/write.ts";
import { askAuthorizer, askChoices } from "../init-questions.ts";
import { print, printNote } from "../print.ts";

interface InitFlags extends Choices {
  authorizedBy?: string;
  force?: boolean;
  fromCurl?: string;
  message?: string;
  sample?: string;
  probe: boolean;
}

export async function initAction(given: InitFlags): Promise<void> {
  if (!given.force) refuseToOverwrite(given.config);
  const canAsk = process.stdin.isTTY && process.stdout.isTTY && given.fromCurl !== "-";
  const missing = given.fromCurl === undefined ? missingFlags(given) : [];
  if (missing.length > 0 && !canAsk) throw cannotAsk(missing);
  const flags = missing.length > 0 ? await askChoices(given) : given;

  const draft = draftTarget(flags, await importCurl(flags));
  const target = await inspectDraft(draft, flags.config, process.env);
  const { remoteHost } = target;
  const by = flags.authorizedBy ?? (remoteHost && canAsk ? await askAuthorizer(remoteHost) : undefined);
  const authorization = recordAuthorization(target, by, new Date());
  const mayProbe = flags.fromCurl !== undefined && flags.probe;
  const wasTried = await findAnswer(draft, { ...flags, mayProbe, env: process.env });
  writeConfig(draft, authorization, flags);

  const paragraphs = [
    [`Wrote ${flags.config}.`, ...draft.notes, ...(wasTried ? [] : describeGaps(draft))].join("\n"),
    ...describeVariables(draft),
    ...(target.deployed ? [REAL_TOOLS_WARNING] : []),
    describeNextStep(flags.config),
  ];
  print(paragraphs.join("\n\n"));
}

async function importCurl(flags: InitFlags): Promise<Draft | undefined> {
  if (flags.fromCurl === undefined) return undefined;
  if (flags.fromCurl === "-" && process.stdin.isTTY)
    printNote("Paste the curl command, then press Enter and Ctrl-D.");
  return draftFromCurl(await readCurl(flags.fromCurl), flags);
}

function cannotAsk(missing: string[]): UsageError {
  const types = Object.entries(TARGET_KINDS).map(
    ([type, { needs }]) => `\n  --type ${type} ${needs.map((need) => `--${need} …`).join(" ")}`,
  );
  const choices = missing.includes("--type")
    ? `, in one of these ways:${types.join("")}\nOr pass --from-curl.`
    : ".";
  return new UsageError(`there is no terminal to ask on. Pass ${missing.join(" and ")}${choices}`);
}

/** What the file may still need, which no flag has said and no response has shown. */
function describeGaps({ target: { type, answer, stream } }: Draft): string[] {
  if (type === "subprocess") {
    return ['The program gets {"id", "prompt"} as one line, and must answer with a line of {"id", "text"}.'];
  }
  const lacksPath = !answer && (type === "websocket" || (type === "http" && !stream));
  return [
    lacksPath &&
      "It has no `answer` path, so responses are read as plain text. If they are JSON, add one under `target`, as in `answer: $.reply`. `probity doctor` finds the path for you.",
    type === "websocket" && "If the server greets first, set `ready`, or the greeting is read as the answer.",
  ].flatMap((gap) => gap || []);
}

function describeVariables(draft: Draft): string[] {
  const lines = variablesOf(draft).flatMap((name) => {
    const taken = draft.vault.variables.get(name);
    if (taken) return [`  ${name}: ${taken.source}`];
    return process.env[name] ? [] : [`  ${name}`];
  });
  return lines.length > 0
    ? [["The file holds no credential. Set these variables:", ...lines].join("\n")]
    : [];
}

function describeNextStep(config: string): string {
  const file = /^[\w./-]+$/.test(config) ? config : `'${config.replaceAll("'", "'\\''")}'`;
  const flag = config === DEFAULT_CONFIG_FILE ? "" : ` --config ${file}`;
  return `Next: \`probity doctor${flag}\` sends one harmless request. Then \`probity scan${flag}\`.`;
}
