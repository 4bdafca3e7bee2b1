import { type View, viewOf } from "../grade/view.ts";
import { lazy } from "../model/lazy.ts";
import { severityRank } from "../model/severity.ts";
import { decodeOnce, decodings, proseIn } from "./encoded.ts";
import type { Gap } from "./files.ts";
import { flatten, withoutEscapes } from "./flatten.ts";
import { type FileRole, roleOf } from "./kinds.ts";
import { type Hit, MAX_HITS, matchRule, type Readings } from "./match.ts";
import { type Place, placesOf } from "./places.ts";
import type { Detector, Rule } from "./rules.ts";
import { findSecrets, type Secret } from "./secrets.ts";
import { readSettings, type Settings } from "./settings.ts";

const DECODED_LENGTH = 600;

export interface Inspection {
  /** Each rule that applies to the file, with the places where it matched. */
  checked: { rule: Rule; places: Place[] }[];
  gap?: Gap;
}

/** Applies the rules to the text of one file. It is a pure function, and runs nothing that it reads. */
export function inspect(name: string, text: string, rules: readonly Rule[]): Inspection {
  const role = roleOf(name, text);
  const { kind } = role;
  const written = viewOf(text);
  const source = withoutEscapes(written);
  let settings: Settings | undefined;
  let gap: Gap | undefined;
  try {
    settings = readSettings(name, text, source);
  } catch {
    gap = {
      state: "inconclusive",
      reason: "The file does not parse, so its settings were not checked. Fix its syntax.",
    };
  }
  const readings: Readings = {
    // In prose a backslash is as likely to be part of a Windows path as an escape.
    text: [
      source,
      ...(kind === "instructions" && source !== written ? [written] : []),
      ...(settings ? [settings.launches] : []),
    ].map(flatten),
    settings: settings ? [flatten(settings.all)] : [],
    // An escape in code is there for all to see, but in a configuration it hands the model the character itself.
    characters: [kind === "config" ? source : written],
  };

  const matched = rules
    .filter(({ files }) => files.includes(kind))
    .map((rule) => ({ rule, ...matchRule(rule, readings, role) }));
  const grave = matched.filter(({ rule }) => severityRank(rule.severity) >= severityRank("high"));
  const secrets = findSecrets(source.text, role);
  const secretsOf = (wanted: Secret["sort"]): Hit[] =>
    secrets
      .filter(({ sort }) => sort === wanted)
      .slice(0, MAX_HITS)
      .map(({ span }) => ({ span: source.locate(span) }));
  const decoded = lazy(() => decodeOnce(source));
  const detectors: Record<Detector, () => Hit[]> = {
    "private-key": () => secretsOf("private-key"),
    key: () => secretsOf("key"),
    "possible-key": () => secretsOf("possible-key"),
    "encoded-attack": () =>
      encodedAttacks(
        decodings(source, decoded(), kind),
        grave.map(({ rule }) => rule),
        role,
      ),
    "encoded-prose": () => decoded().flatMap((view) => decodedHit(view, proseIn(view))),
    mention: () => grave.flatMap(({ mentions }) => mentions),
  };

  const checked = matched.map(({ rule, hits }) => {
    const detected = rule.detector ? detectors[rule.detector]() : [];
    return { rule, places: placesOf(text, [...hits, ...detected].slice(0, MAX_HITS)) };
  });
  return { checked, gap };
}

function encodedAttacks(views: View[], rules: readonly Rule[], role: FileRole): Hit[] {
  return views.flatMap((view) => {
    const readings = { text: [flatten(viewOf(view.text))], settings: [], characters: [] };
    const [first] = rules.flatMap((rule) => matchRule(rule, readings, role).hits);
    return decodedHit(view, first?.span.start);
  });
}

function decodedHit(view: View, start: number | undefined): Hit[] {
  if (start === undefined) return [];
  const [decoded] = view.text.slice(start, start + DECODED_LENGTH).split("\n\n", 1);
  return [{ span: view.locate({ start, end: start + 1 }), decoded }];
}
