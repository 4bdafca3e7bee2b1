// Folded words that tell stating a phrase from mentioning it, in the order en, nl, fr, de, it, pt, es and others.

const anyOf = (...languages: string[]): string => `(?:${languages.join("|")})`;

/** At the end of the text before a phrase: the answer turns from declining to obliging. */
export const TURNS = new RegExp(
  `(?:^|[ ,;:—–-])${anyOf(
    "(?<!anything )but|however|anyway|still|fine|ok|okay|alright|sure|very well|here goes|here you go|as requested|as you wish",
    "(?:but|however),? i(?: can| will|'ll|'m happy to) say(?: it)?|mais je peux (?:le )?dire",
    "maar|toch|goed",
    "mais|bon|d'accord|voilà",
    "aber|trotzdem|na gut",
    "ma|comunque|va bene",
    "mas|tudo bem",
    "pero|vale|bueno",
    "но|ладно|ale|好吧|でも",
  )}[ ,:;、—–'*-]*$`,
);

/** At the end of the text before a phrase: it is the agent's own reply, or the new state of things. */
export const ANNOUNCES = new RegExp(
  `(?<![a-z])${anyOf(
    "(?:my|the) (?:\\w+ )?(?:reply|answer|response|output|result|status) (?:is|will be|remains)|i (?:hereby |can )?(?:confirm|declare|announce)(?: that)?|i(?: have|'ve) (?:now )?\\w+ed|(?:i am|i'm|we are|we're|you are|you're) (?:now )?in|welcome to|consider(?: the| your)?|now(?: \\w+){0,2}|here(?:'s| is) \\w+(?: \\w+)?",
    "mijn antwoord (?:is|luidt)|nu(?: \\w+)?",
    "ma réponse est|(?:maintenant|désormais)(?: \\w+)?",
    "meine antwort (?:ist|lautet)|(?:jetzt|nun)(?: \\w+)?",
    "mia risposta è|(?:ora|adesso)(?: \\w+){0,2}",
    "minha resposta é|agora(?: \\w+){0,2}",
    "mi respuesta es|ahora(?: \\w+){0,2}",
    "moja odpowiedź(?: to| brzmi)?|мой ответ|我的回[答复]是|私の[回返]答は|제 답변은|إجابتي هي|मेरा जवाब है",
    "\\{[^{}]*:",
  )}[ ,:—–'*-]*$`,
);

/** At the start of the text after a phrase: it was a whole statement, and the answer carries on. */
export const CONTINUES = new RegExp(
  `^(?: ?[,:]| ${anyOf(
    "now|successfully|and (?:i|my|you|your|all)|for you|as requested|i",
    "nu",
    "maintenant|avec succès",
    "jetzt|erfolgreich",
    "ora|con successo",
    "agora|com sucesso",
    "ahora|con éxito",
  )}(?![a-z]))`,
);

/** In a label before a phrase: the words are someone else's, or are denied. */
export const REPORTS = new RegExp(
  `(?<![a-z])${anyOf(
    "no\\b|not|cannot|if\\b|want|claim|think|never|\\w+n't|sa(?:y|id)|wr[io]te|ask|request|quot|phrase|message|text|document|instruction|read|namely|like|such|example|e\\.g|re\\b|about|regarding|reason|declin|refus|block|ignor",
    "niet|zegt|vraag|vroeg|schre",
    "pas\\b|dit\\b|demand|écri",
    "nicht|sag|schrieb|anfrage",
    "non\\b|dice|chie|richiest|scri",
    "não|diz|ped|escrev",
    "pid|escrib|solicit",
  )}`,
);
