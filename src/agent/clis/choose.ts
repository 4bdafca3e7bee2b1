import { UsageError } from "../../model/errors.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { custom } from "./custom.ts";
import { gemini } from "./gemini.ts";
import type { Recipe } from "./recipe.ts";

const KNOWN = [claude, codex, gemini];

/** `words` are a custom command, or further arguments for a known CLI. */
export function chooseRecipe(cli: string, words: readonly string[], model?: string): Recipe {
  if (cli === "custom") return custom(words);
  const recipe = KNOWN.find(({ name }) => name === cli);
  if (!recipe) throw new UsageError(`--cli must be ${KNOWN.map(({ name }) => name).join(", ")} or custom.`);
  const isInDoubt = recipe.ownTools === "off" && words.length > 0;
  return {
    ...recipe,
    ownTools: isInDoubt
      ? { remain: `Further arguments can switch ${cli}'s own tools back on, and it does not report them` }
      : recipe.ownTools,
    launch(job) {
      const launch = recipe.launch(job);
      return { ...launch, command: [...launch.command, ...(model ? [`--model=${model}`] : []), ...words] };
    },
  };
}
