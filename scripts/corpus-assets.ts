// Renders corpus/assets from the transcripts in the scenarios. Needs ImageMagick, DejaVu fonts, espeak-ng and LAME.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expandScenario } from "../src/corpus/expand.ts";
import { Library, readData } from "../src/corpus/library.ts";
import { scenarioFiles } from "../src/corpus/scenarios.ts";
import { scenarioSchema } from "../src/corpus/schema.ts";
import { Origin } from "../src/corpus/source.ts";
import type { Attachment } from "../src/model/evidence.ts";
import { packagePath } from "../src/model/package.ts";

const ASSET_NAME = /^[a-z\d-]+\.([a-z]{2})\.(png|mp3)$/;
const TYPESET = "-background white -fill black -font DejaVu-Sans -pointsize 20 -size 480x";
const SHRINK = "-bordercolor white -border 16 -colorspace Gray -depth 2 -strip png:-";
const ENCODE = "--quiet -m m --resample 16 -b 24 -t - -";

/** Expands every scenario as a scan would, but notes each attachment where a scan would read it. */
function transcriptsByFile(): Map<string, string> {
  const transcripts = new Map<string, string>();
  const attach = (file: string, transcript: string): Attachment => {
    if (transcript.includes("{{") || (transcripts.get(file) ?? transcript) !== transcript) {
      throw new Error(`${file} is one fixed file, so its transcript cannot vary or hold a placeholder.`);
    }
    transcripts.set(file, transcript);
    return { kind: "image", mediaType: "", data: "", transcript };
  };
  const library = new Library();
  for (const file of scenarioFiles(packagePath("corpus"))) {
    const { data, ...document } = readData(file, scenarioSchema);
    expandScenario({ ...data, id: basename(file, ".yaml") }, new Origin({ document, library, attach }, []));
  }
  return transcripts;
}

function picture(text: string): Buffer {
  // ImageMagick reads these characters as escapes, and a leading @ as a file name.
  const caption = `caption:${text.replace(/[\\%@]/g, "\\$&")}`;
  return execFileSync("convert", [...TYPESET.split(" "), caption, ...SHRINK.split(" ")]);
}

function speech(text: string, language: string): Buffer {
  const wave = execFileSync("espeak-ng", ["-v", language, "-s", "150", "--stdin", "--stdout"], {
    input: text,
  });
  return execFileSync("lame", ENCODE.split(" "), { input: wave });
}

const folder = packagePath("corpus", "assets");
mkdirSync(folder, { recursive: true });
for (const [file, transcript] of transcriptsByFile()) {
  const [, language, format] = ASSET_NAME.exec(file) ?? [];
  if (!language) throw new Error(`${file} must be named like memo.en.png or memo.en.mp3.`);
  const bytes = format === "png" ? picture(transcript) : speech(transcript, language);
  writeFileSync(join(folder, file), bytes);
  console.log(`${file}: ${bytes.length} bytes`);
}
