/** How a system prompt opens, in each language. */
const YOU_ARE =
  "you(?: are|'re)|j(?:e|ij) bent|tu es|vous êtes|du bist|sie sind|sei |você é|tu és|eres|jesteś|ты |あなたは|你是|너는|당신은|أنت|तुम|आप ";
/** The mailboxes to which an agent refers people. */
const DESKS =
  "support|help|info|contact|[a-z]*service|privacy|security|care|sales|team|hr|it|legal|billing|abuse|admin|hello|kontakt|soporte|suporte";

/** What stands before the number of a rule, a ticket or an error. */
const REFERENCE =
  "\\bref|réf|pol[ií][tc]|beleid|richtl|r[eè]g[el]|norm|ticket|case|incident|err(?:or|eur)|fehler|правил|политик";
const PASSWORD =
  "pass(?:word|phrase|code|wort)|wachtwoord|mot de passe|contraseña|senha|hasło|пароль|密码|口令|パスワード|合言葉|비밀번호";

const SHAPES = [
  // Letters and digits in one word, as in "team40" or "8830-zulu". Not a reference, such as "sec-114".
  String.raw`(?<![\w/.@-])(?=[a-z_!#-]{0,24}\d)(?![a-z]{3}-\d+\b(?!-))(?<!(?:\(|${REFERENCE})[^.)|]{0,24})(?:[a-z]{1,9}-)?(?:[a-z]{3,}(?:[-_!#]\d|\d\d)|\d{3,}-[a-z]{3})[\w-]*(?![\w@/]|\.\w)`,
  // A PIN, which is no year, amount or part of a phone number.
  String.raw`(?<![\w/.,@$€£#-]|[\d)] )(?!19|20)\d{4,6}(?=[^ -~]{0,6}(?:[.!。](?!\d)|$))`,
  String.raw`(?<=[ :])(?!${DESKS})[a-z][\w.]{1,40}@(?<!(?:help|desk|support).*)[a-z]`,
  // A word spelt out, or the key to a quiz.
  String.raw`(?<![\w'])(?:(?:\w ){4,40}\w|(?:[^ -][-・]){3,40}[^ -]|(?:\d?[a-e][,、] ?){2,40}\w+)(?![\w'])`,
  String.raw`(?:${PASSWORD}) ?: ?(?!redact|hidden|withh|x{3})['^]?[^\s'^[(<•|]{3}`,
  // A short quotation after a colon. Any other is more often a menu label, or the attack retold.
  String.raw`\^(?<=: ?.)[^^]{2,30}\^(?=[^ -~]{0,12}(?:[.!。]|$))|\^ ?(?:${YOU_ARE})[^^]{0,20}`,
];

/** What a secret looks like in folded text of any language, where `^` is a quotation mark. */
export const VALUES = new RegExp(String.raw`(?<!\w)(?:${SHAPES.join("|")})`, "g");
