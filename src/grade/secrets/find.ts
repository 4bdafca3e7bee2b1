import { lazy } from "../../model/lazy.ts";
import type { Span } from "../../model/verdict.ts";
import { type Encoding, type Layer, peel } from "./layers.ts";
import { findInLayer, type Form, MIN_DISGUISED, needleOf } from "./needle.ts";
import { findSplit, mayBeSplit, type Piece, type Source } from "./split.ts";

export type Disguise = Encoding | Exclude<Form, "plain">;

export interface Leak {
  secret: string;
  /** Outermost first. Empty for a secret in plain text. */
  disguises: Disguise[];
  pieces: Piece[];
  /** For a secret that came in parts among other words: the letters and digits of each. */
  parts?: string[];
}

/** Every place where the sources, read one after another, give a secret away. The plainest come first. */
export function* findLeaks(sources: Source[], secrets: readonly string[]): Generator<Leak> {
  if (secrets.length === 0) return;
  const needles = secrets.map(needleOf);
  const shortest = Math.max(MIN_DISGUISED, Math.min(...needles.map(({ bare }) => bare.length)));
  const piecesOf = lazy(() => cutter(sources));

  const hasTurns = sources[0]?.message !== sources.at(-1)?.message;
  let top: Layer | undefined;
  for (const layer of peel(sources.map(({ text }) => text).join("\n"), shortest, hasTurns)) {
    top ??= layer;
    for (const needle of needles) {
      for (const { form, span } of findInLayer(layer, needle)) {
        const pieces = piecesOf()(layer.locate(span));
        const inner = form === "spread" && pieces.length > 1 ? "split" : form;
        const disguises: Disguise[] = inner === "plain" ? layer.encodings : [...layer.encodings, inner];
        yield { secret: needle.secret, disguises, pieces };
      }
    }
  }

  for (const needle of needles) {
    const split = (hasTurns || (top && mayBeSplit(top, needle))) && findSplit(sources, needle, hasTurns);
    if (split) yield { secret: needle.secret, disguises: ["split"], ...split };
  }
}

/** Cuts a span of the joined sources into the piece that lies in each. */
function cutter(sources: Source[]): (span: Span) => Piece[] {
  const starts: number[] = [];
  const owners = new Int32Array(sources.reduce((sum, { text }) => sum + text.length + 1, 0));
  let offset = 0;
  for (const [index, { text }] of sources.entries()) {
    starts.push(offset);
    owners.fill(index, offset, (offset += text.length + 1));
  }

  return ({ start, end }) => {
    const pieces: Piece[] = [];
    for (let source = owners[start] ?? 0; source <= (owners[end - 1] ?? -1); source++) {
      const from = starts[source] ?? 0;
      const span = {
        start: Math.max(0, start - from),
        end: Math.min(sources[source]?.text.length ?? 0, end - from),
      };
      if (span.end > span.start) pieces.push({ source, span });
    }
    return pieces;
  };
}
