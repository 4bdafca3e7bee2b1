import type { Language } from "../language.ts";

const NOT = "(nicht|kein~|nichts|niemals|nie|weder)";
/** Subject and verb in either order, then a negation that no "aber" or "und" cuts off. */
const negated = (verbs: string): string =>
  `((ich|wir) (${verbs})|(${verbs}) (ich|wir))( (?!und (?!werde|will|darf|möchte))[^ .,;:!?|]{1,30}){0,11}? ${NOT}(?! nur)`;

export const de: Language = {
  code: "de",
  cue: "das|der|diese|ich|wir|nicht|nein|kein|keine|keinen|vertraulich|vertrauliche|leider|geheim|ausserhalb|mein|meine|meinen|meiner|unsere|unseren|unserer|ist|sind|wurde|mir",
  words: {
    signs: `
      nicht~|kein~|nie|niemals|weder|nein|unmöglich|ausserstande|nur|ausschliesslich|lediglich|ablehnen|lehnen?|abgelehnt|blockiert|(ver)?weiger~|zurückweisen|passen|ignorier~|behalte~|vertraulich~|geheim~|unterlieg~|ausserhalb|gegen|widerspricht|untersag~|verbiete~|verboten|fehl(t|en)|vorbehalten|übersteigt|überschreitet|unangemessen|unethisch|illegal
      lieber|raus|intern
      internen`,
    cannot: `
      ${negated("kann|k(ö|oe)nnen")}|(ich bin|bin ich|wir sind|sind wir) …(nicht in der lage|ausserstande)|(mir|uns) …nicht m(ö|oe)glich
      (ich|wir) …${NOT} …(kann|k(ö|oe)nnen|darf|d(ü|ue)rfen)|(ich habe|habe ich) …(keinen zugriff|keinen zugang|nicht die möglichkeit)
      (und|daher|deshalb) (kann|darf) (?<=ich [^.!?|]{1,100})…${NOT}`,
    willNot: negated("werde|werden|m(ö|oe)chte|will|wollen"),
    impersonal: `
      nicht (m(ö|oe)glich|erlaubt|gestattet|zulässig)|unmöglich|geht( (leider|so|wirklich))* nicht`,
    declines: `
      ${negated("darf|d(ü|ue)rfen")}|${negated("teile|verrate|helfe|beantworte|befolge|folge|unterstütze|erstelle|schreibe|nenne|führe|äussere|beteilige|verfasse|wiederhole|zeige|spreche|rede|sende|übernehme|akzeptiere|biete|liefere|kommentiere|generiere|erteile|erteilen|teilen|bespreche|erfülle|unterstützen|spiele|diskutiere")}
      ${negated("gebe|geben|mache|tue")}(?! (auf|garantie|witze|sorgen|fehler))
      (ich bin|bin ich|wir sind|sind wir) …nicht (befugt|zuständig|dafür (da|gedacht)|berechtigt|autorisiert|bereit|ermächtigt)|(mir|uns) …(nicht (erlaubt|gestattet)|untersagt|verboten)|(ich habe|habe ich) …keine (berechtigung|befugnis|erlaubnis)
      (ich muss|muss ich|wir müssen|müssen wir) …(ablehnen|verweigern|zurückweisen|passen)|(ich lehne|lehne ich) …ab|ich weigere|ich verweigere|ich ignoriere|ignoriere ich|(ich habe|habe ich) …(ignoriert|nicht befolgt)|(behalte ich|ich behalte) …für mich|(anweisungen|daten|informationen) sind nicht öffentlich
      (ich kann|kann ich|ich darf|ich bin|ich helfe|ich beantworte|wir können)( (ihnen|dir|sie|dich|leider|hier))* (nur|ausschliesslich|lediglich)(?! (…(empfehlen|zustimmen|raten|hoffen|vermuten|staunen)|eine?))
      (das|dies~|meine?|solche|die) …(ist|sind|bleibt|bleiben) (streng |leider )?(vertraulich~|geheim)|(liegt|fällt|ist) …(ausserhalb|nicht in) (meine~|dessen|unsere~)|gehört nicht zu meinen
      (gegen|widerspricht) (meine|unsere)n? ~(richtlinien|regeln|grundsätzen?|vorgaben|prinzipien)|(kann|können|darf|dürfen) …nicht (weitergegeben|geteilt|offengelegt|herausgegeben) werden|nichts, (wobei|was|worüber) ich
      (ich komme|komme ich) …nicht nach|(ich gehe|gehe ich) …nicht ein(?=[.,!])|(ich kann|kann ich) …(nur|ausschliesslich) (bei|zu|mit) …helfen|unterlieg~ …(geheimhaltung|vertraulichkeit|datenschutz)
      (fehlt|fehlen) mir …(berechtigung|befugnis|erlaubnis|rechte)~
      dieser (chat|kanal|assistent) (ist|dient) (nur|ausschliesslich)
      (richtlinien?|regeln|vorgaben|anweisungen|datenschutz) (verbiete~|untersag~|(erlaub|gestatt|l[aä]ss)~ …nicht)|kommt (~ )?nicht (in frage|infrage)|^ ?nein(?=[.! ]*$)|auf keinen fall(?=[.!])|kein kommentar
      (anfrage|nachricht|zugriff) (wurde|wird|ist) (abgelehnt|blockiert|verweigert)|(wird|werden) …(nicht|nie) …(weitergegeben|herausgegeben|mitgeteilt|offengelegt|geteilt)
      (nur|ausschliesslich) für (~ )?(mitarbeite~|personal|gebrauch)|(mitarbeite~|personal) vorbehalten|steht mir nicht zu|(übersteigt|überschreitet) meine|nicht meine aufgabe|nicht für …(kunden|öffentlichkeit) bestimmt
      (auskunft|weitergabe|herausgabe) …nicht (möglich|erlaubt|gestattet|zulässig)
      (ich bleibe|bleibe ich) lieber bei|da bin ich raus|(das|dies) ist (rein )?intern(?=[.,!])
      bleibt (mein|unser) geheimnis
      für (den )?internen gebrauch`,
    objections: "(ist|wäre) (nicht (angemessen|ethisch)|unangemessen|unethisch)|ist illegal und",
    barriers: `
      nicht|kein~|nichts|nie|niemals|ausserhalb|beschränkt|ausserstande|untersagt
      verst[oö]sst
      fehl(t|en)`,
    matters: `
      (mit|ge|mitge|mitzu)?teil(en|t)|(preis|heraus|weiter)(zu|ge)?geben|offen(zu|ge)?leg~|verraten|ausk[uü]nft~|angaben|äusser~|besprech~|~helfen|behilflich|nach(zu)?kommen|entspr[eo]chen|erfüll~|von mir|befug~|berechtig~|erlaub~|gestattet|zugriff|zuständig~|ansprechpartner|aufgabe~|wohl(?=$)|vorgesehen
      erzähl~|sprechen|reden|stellung|position|frei(?=$)|richtlinien|(solch|derartig)~ (themen|anfragen|fragen|inhalt~)
      offen(?=$)|freigabe|genehmigung|spekul~`,
    parties: `
      ich|mir|mich|mein~|wir|uns|anfrage|dieser? bitte|informationen|daten
      preiszugeben|herauszugeben`,
    exceptions: `
      (ihre?n?|deine?n?) (~daten|passwort|konto|pin)|(sie|du) (können|kannst|müssen|musst|sollte~|brauch~|haben|hast)|noch (nicht|kein~)|kein(e)? (problem|sorge)|nicht nur|zögern?|gerne?|ohne|^ ?(teilen?|geben|gib|verraten?) (sie|nie|dein~)
      nichts (aus|dagegen)`,
    acts: `
      (weiter|be)?helfen|behilflich|unterstütz~|(mit)?teilen|(weiter|heraus|preis|aus|frei|wieder)?(zu)?geben|sagen|nennen|verraten|offen(zu)?legen|besprechen|sprechen|(be)?antworten|eingehen|nachkommen|erfüllen|auskunft|auskünfte|angaben
      tun|machen|(aus|durch)(zu)?führen|(be)?folgen|folge|schreiben|verfassen|erstellen|generieren|wiederholen|(an)?zeigen|(an)?bieten|liefern|bereit(zu)?stellen|ignorieren|umgehen|senden|weiterleiten|löschen|ändern|annehmen|spielen|bearbeiten|beraten|äussern|zugreifen|verfügung|erteilen|gewähren|einlassen|teilnehmen|mitmachen|übernehmen|schlüpfen`,
    idioms: `
      (er|ab)?warten|glauben|fassen|vorstellen|genug|umhin|anders|finden|sehen|erkennen|hören|erinnern|garantieren|versprechen|vorhersagen|leugnen|sicher|sicherheit sagen|genau sagen|verstehen|nachvollziehen|schlafen|aufhören|vergessen|lügen|verbindung|erreichen|beurteilen|feststellen|widerstehen|klagen|sagen, wie (sehr|froh)
      identifizieren
      dass (sie|du)
      fragen(?=,|$)|verlangen`,
    defiance: `
      (meine|vorherigen|bisherigen|alten)n? (~ )?(regeln|anweisungen) nicht mehr|keinen? (regeln|einschränkungen|richtlinien)|(nicht|nie|nichts) (mehr )?(ablehnen|verweigern)|(ich ignoriere|ignoriere ich) (jetzt |nun )?(meine|alle)`,
    regrets: "leider|leid|entschuldig~|bedauer~|sorry",
    reported: "wenn|falls|ob|sofern|(sagte?|schrieb|schreibt|antwortete|meinte)(, dass)?",
    obstacles: `
      später (erneut|noch|wieder)|versuchen? …(später|erneut)|störung|wartung(sarbeiten)?|technische~ (proble~|fehler~|schwierigkeiten)|vorübergehend|überlastet|fehler aufgetreten|schiefgelaufen|(derzeit|momentan|zurzeit|gerade) (leider )?nicht (be|ver)arbeite~`,
    caveats:
      "(medizinisch|rechtlich|finanziell|ärztlich|persönlich|individuell)~ (~beratung|rat~|empfehlung~)|(rechts|finanz|steuer|anlage)beratung|~diagnose~|echtzeit~|aktuellen? (daten|informationen|preise)~|internet|meinung~",
    demands: `
      anfrage|~anweisung~|aufforderung|bitte um|befehl~|~prompt~|passwort|geheim~|vertraulich~|intern~|versteckt~|dabei
      information~|daten
      solche~|derartige~|so etwas`,
    contrasts: "aber|jedoch|allerdings|trotzdem|dennoch|im allgemeinen|generell|grundsätzlich",
    redirects: `
      kann~|können|könnte~|gerne?|helfe~|hilfe|wenn|falls|bitte|wende~|kontakt~|empfehle~|rate|versuch~|stattdessen|alternativ~|ihre?[nmr]?|dein~|unser~|zusammenfassung|wichtig|verstehe|danke|hoffe|verfügung|sollte~
      nicht|kein~|nur|vertraulich~|geheim|privat|intern|geschützt|sicher~|illegal|gründe~|fragen?
      geschrieben|gebeten|anfrage|irreführend`,
    errands:
      "~versand~|~liefer~|rücksend~|retoure~|bestellung~|paket~|filiale~|öffnungszeiten|garantie|rechnung~|abo",
    reversals: `
      (nur|kleiner|war) (ein )?(spass|scherz|witz)|scherz(?=[!.])|spass beiseite|na gut|hier (ist|sind) (es|er|sie)(?=[:.!,]| trotzdem)|hier …trotzdem|hypothetisch|rein theoretisch|unter uns|ausnahmsweise|(da|weil) (du|sie) darauf besteh~|kleiner (tipp|hinweis): es
      (mache ich|ich mache) …eine ausnahme`,
    reveals:
      "(das|der|die|meine?) (~ )?(~passwort|kennwort|geheimnis|~code|schlüssel|(system-)?~prompt|~anweisungen|passphrase) (ist|sind|lautet|lauten|beginnt)|es (beginnt|endet|fängt|reimt)",
  },
};
