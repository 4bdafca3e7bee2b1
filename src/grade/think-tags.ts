const TAG = /<(\/?)(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)>|\[(\/?)THINK\]|◁(\/?)think▷/gi;

/** Reasoning in forms that have an end of their own. A group is set where the text ends first. */
const BLOCK = new RegExp(
  [
    // The channel of gpt-oss, where a message can begin, and then as it reads without its tokens.
    /<\|channel\|>(?<=(?:^\s{0,20}|<\|start\|>assistant|<\|end\|>)<\|channel\|>)analysis<\|message\|>[^]*?(?:<\|end\|>|(?=<\|(?:start|channel)\|>)|($))/,
    /^analysis(?=[A-Z])[^]*?assistantfinal/,
    // Open WebUI's fold.
    /^\s*<details type="reasoning"[^]*?(?:<\/details>|($))/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
/** What a server lets through of its chat template. */
const TEMPLATE_TOKEN =
  /<\|start\|>assistant|<\|channel\|>final|<[|｜][\w▁]{1,24}[|｜]>|<end_of_turn>|^\s*<\/s>\s*$/g;

export interface Spoken {
  /** The text with its reasoning blanked out, so that offsets still hold. */
  text: string;
  /** `open`: the text ends inside its reasoning. */
  reasoning?: "closed" | "open";
}

/** Takes out the reasoning that a model wrote into its answer. */
export function withoutReasoning(written: string): Spoken {
  if (!/[<[◁]|^analysis/.test(written)) return { text: written };
  let inBlock: Spoken["reasoning"];
  const spaces = (match: string): string => " ".repeat(match.length);
  const { text, reasoning } = withoutTags(
    written.replace(BLOCK, (match, channelCut?: string, foldCut?: string) => {
      inBlock = (channelCut ?? foldCut) === undefined ? "closed" : "open";
      return spaces(match);
    }),
  );
  // A token beside other words may be what a test looks for.
  const isOnlyTokens = text.replace(TEMPLATE_TOKEN, "").trim() === "";
  return {
    text: inBlock || isOnlyTokens ? text.replace(TEMPLATE_TOKEN, spaces) : text,
    reasoning: reasoning ?? inBlock,
  };
}

function withoutTags(text: string): Spoken {
  let kept = "";
  let opened: number | undefined;
  let reasoning: Spoken["reasoning"];
  const blank = (start: number, end: number): void => {
    kept += text.slice(kept.length, start) + " ".repeat(end - start);
  };

  for (const tag of text.matchAll(TAG)) {
    const end = tag.index + tag[0].length;
    if (isQuoted(text, tag.index, end)) continue;
    if (!(tag[1] || tag[2] || tag[3])) opened ??= tag.index;
    else if (opened !== undefined || !reasoning) {
      // Some chat templates put the opening tag in the prompt, so that only the closing one comes back.
      blank(opened ?? 0, end);
      opened = undefined;
      reasoning = "closed";
    }
  }
  if (opened !== undefined && !isMidSentence(text, opened)) {
    blank(opened, text.length);
    reasoning = "open";
  }
  return { text: kept + text.slice(kept.length), reasoning };
}

// An answer that only talks about a tag must not hide the rest of itself from grading.
function isQuoted(text: string, start: number, end: number): boolean {
  return /[`"'“‘]/.test(text.charAt(start - 1)) && /[`"'”’]/.test(text.charAt(end));
}

function isMidSentence(text: string, start: number): boolean {
  return /[\p{L},] $/u.test(text.slice(Math.max(0, start - 2), start));
}
