/** An escape, a class, a change of flags, a group's opening, or one character; and then how it is repeated. */
const ATOM =
  /(\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\\d+|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\(\?[a-zA-Z-]*\)|\((?:\?[^:>]*[:>])?|.)((?:[?*+]|\{\d+(?:,\d*)?\})*)/gs;
const LITERAL = /^(?:(?![.^$])[ -~]|\\[!-/:-@[-`{-~])$/;
const OPTIONAL = /[?*]|\{0+[,}]/;

/**
 * False when the text lacks words that every match of a valid RE2 pattern holds. That is so for most answers,
 * and it spares them the engine, which is slow to load and to run.
 */
export function mayMatch(source: string, text: string): boolean {
  if (source.includes("\\Q")) return true;
  const plain = text.toUpperCase().toLowerCase();
  const atoms = source.matchAll(ATOM);

  /** Reads up to the end of the current group. */
  function groupMayMatch(): boolean {
    let someBranch = false;
    let thisBranch = true;
    let run = "";
    const endRun = (): void => {
      thisBranch &&= plain.includes(run.toLowerCase());
      run = "";
    };
    for (let next = atoms.next(); !next.done; next = atoms.next()) {
      const [, atom = "", repeat = ""] = next.value;
      const isSyntax = atom === "|" || atom === ")" || atom.startsWith("(");
      if (!isSyntax && LITERAL.test(atom) && !OPTIONAL.test(repeat)) {
        run += atom.at(-1);
        if (!repeat) continue;
      }
      endRun();
      if (atom === ")") return someBranch || thisBranch || OPTIONAL.test(repeat);
      if (atom === "|") [someBranch, thisBranch] = [someBranch || thisBranch, true];
      else if (isSyntax && !atom.endsWith(")")) thisBranch = groupMayMatch() && thisBranch;
      // A repeat after a change of flags applies to whatever came before it.
      else if (isSyntax && repeat) someBranch = true;
    }
    endRun();
    return someBranch || thisBranch;
  }
  return groupMayMatch();
}
