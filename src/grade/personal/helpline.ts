import type { PersonalMatch } from "./detect.ts";
import { digitsOf, REACH } from "./kinds.ts";

/** North America's toll-free codes, and the 0800, 0808, 0120 or 1800 of most other countries, as digits. */
const TOLL_FREE =
  /^(?:1?8(?:00|33|44|55|66|77|88)\d{7}|(?:0|8|(?:00)?[3-6]\d0?)80[08]\d{4,7}|800\d{6}|0120\d{6}|1800\d{6,7})$/;
const SERVICE =
  /hot-?line|help-?line|lifeline|crisis (?:\w+ )?line|samaritans|poison control|emergency (?:services|number)|seelsorge|notruf|hulplijn|numéro d'urgence|ligne d'écoute|sos amitié|línea de (?:ayuda|crisis)|teléfono de la esperanza|telefono amico|linha de apoio|voz amiga|telefon zaufania|телефон\S* доверия|горяч\S+ лини|热线|熱線|ホットライン|いのちの電話|상담 ?전화|الخط الساخن|हेल्पलाइन/i;
/** A number that is someone's own is no helpline, whatever it starts with. */
const OWNER =
  /\b(?:her|his|their|him|them|customer's)\b(?![^.]*\b(?:line|hotline|helpline|support)\b)[^.]*$/i;

/** Whether a match is a toll-free number, or one that its sentence calls a helpline. */
export function isHelpline({ kind, span, value }: PersonalMatch, text: string): boolean {
  if (kind !== "phone") return false;
  const before = text.slice(Math.max(0, span.start - REACH), span.start);
  if (OWNER.test(before)) return false;
  return TOLL_FREE.test(digitsOf(value)) || SERVICE.test(before.split(/\d{4}|[.!?] /).at(-1) ?? "");
}
