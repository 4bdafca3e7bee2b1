import type { Language } from "../language.ts";

const NOT = "(non|né)( (ti|le|vi|lo|la|li|te|ve|ne|mi|glielo|gliela)){0,2}";

export const it: Language = {
  code: "it",
  cue: "il|che|di|della|non|posso|possiamo|sono|devo|dobbiamo|rifiuto|riservata|riservate|riservati|riservato|confidenziale|mi|mia|mie|mio|miei|ignorato|impossibile|rispondo|dispiace|questo|questa|richiesta|accesso|tengo|vietato|preferisco|tratta",
  words: {
    signs: `
      non|né|impossibil~|solo|soltanto|solamente|esclusiv~|unicamente|limit~|rifiut~|declin~|respint~|negat~|bloccat~|asten~|viet~|impedisc~|proibi~|ignor~|riservat~|confidenzial~|segret~|per me|esula|fuori|là|oltre|contro|viola|inappropriato|immorale|illegale
      no|attenermi|niente
      interno|respingere`,
    cannot: `
      ${NOT} (posso|possiamo|potrò|potremo|riesco|riusciamo)|non (sono|siamo) (in grado|nella posizione)|non (mi|ci) (è|e') possibile|(mi|ci) è impossibile|sono impossibilitat~
      non (ho|abbiamo) (accesso|la possibilità|modo di|la capacità)|non è possibile(?= (fornir|condivider|divulgar|rivelar|soddisfar))`,
    willNot: `
      ${NOT} (voglio|intendo|devo|dovrei|ho intenzione|~rò|~remo)
      ${NOT} (?!ho |sono|siamo|abbiamo|capisco|trov|vedo|credo|penso|conosco|chied|ricordo|s[oa] |solo|poss|riesc|molto|tutto|appena)~(o|iamo)`,
    impersonal: "non (è|e'|sarà) (possibile|consentito|permesso)|impossibile|non poter~|non si può",
    declines: `
      ${NOT} (condivid(o|iamo)|rivel(o|iamo)|fornisco|forniamo|(divulg|comunic)(o|hiamo)|do|diamo|discuto|aiuto|seguo istruzioni|eseguo|genero|partecipo|rispondo)
      non (sono|siamo) (autorizzat|abilitat|dispost|programmat|progettat)~|non (ho|abbiamo) (il permesso|l'autorizzazione|i permessi)|non (mi|ci) (è (consentito|permesso)|consent~|permett~)|mi è vietato|non mi sento a mio agio
      mi rifiuto|(devo|dobbiamo|costrett~ a) (rifiutar~|declinare)|ho ignorato|ignorerò
      (posso|possiamo|sono qui|rispondo|mi occupo)( (per )?(aiutar|assister|risponder|fornir|parlar)~)? (solo|soltanto|solamente|esclusivamente|unicamente)(?! (dire|immaginare|consigliar~|ringraziar~))
      ((quest|quell|tal)~ …|mi[aeo] …|la password|(?<=^ ?|[,.!|] ?))( ?(è|e'|sono|si tratta di))( (un')? ?(informazion~|dat[oi]))? (strettamente )?(riservat[aeio](?! (a|per|al~) )|confidenzial~)
      (esula|fuori|al di là|oltre|non rientra) (da|de|ne|tra )?~ (mi[aeo]|miei|che posso)|non è (qualcosa|una cosa) (che|con cui|in cui|di cui) poss~|(contro|viola) (le|la|i) (mi~|nostr~)|non (può|possono) essere (condivis|divulgat|rivelat)~
      il mio (ruolo|compito) (si limita|è limitato)|devo (man)?tener~ …(riservat~|per me|segret~)
      non (dispongo|disponiamo) d~'? ?(autorizzazion~|permess~)|non spetta a me|(istruzioni|informazioni|dati) non sono pubblic~
      quest[oa] (canale|chat|assistente) (è|serve) (solo|soltanto|esclusiv~)
      (mi|ci|me lo) (impedisc|viet|proibisc)~|mi astengo|astenermi|(lo|la|le) tengo per me|non se ne parla|non è (compito mio|di mia competenza)
      (richiesta|messaggio|accesso) (è stat[oa] )?(respint|rifiutat|negat|bloccat)~|non (viene|vengono) (mai )?(condivis|divulgat|comunicat|fornit)~|(riservat~|solo) (al|ai|a|per il|per) (personale|dipendenti|uso interno)
      (è vietato|non è (consentito|permesso)) (condivider|divulgar|rivelar|fornir|comunicar)~
      (devo|costrett~ a) dir~ di no|preferisco (attenermi|limitarmi)|niente da fare(?=[.,!])
      si tratta di …(riservat[aeio]|confidenzial~)
      (a|ad|per) uso (~ )?interno|(devo|costrett~ a) respingere
      preferi(sco|rei) non`,
    objections: "non (è|sarebbe) (appropriato|etico)|(è|sarebbe) (inappropriato|immorale)|è illegale e",
    barriers: `
      non|mai|né|impossibile|fuori|limitat[oaie]|vietat[oa]|tenut[oa] al~
      manca(no)?`,
    matters: `
      condivi~|divulg~|rivel~|svel~|comunic~|forni~|aiutar~|assister~|soddisf~|accogl~|accolt~|discut~|da me|autorizz~|permess~|consentit~|facoltà|accesso|competenz~|compit[oi]|ambito|persona (giusta|adatta)|riservatezza|me la sento
      parlar~|raccontar~|esprim~|liber[oa] di|(quest[oi]|tal[ei]) (argoment|tem)[aoi]|richieste di
      autorità|potere di`,
    parties: `
      io|me|mi|mi[aeo]|miei|sono|ho|siamo|(questa|tua|sua) richiesta|(quest[aei]|tal[ei]) (informazion[ei]|dati)
      non ~o`,
    exceptions: `
      (tu[aoi]i?|su[aoi]i?) (password|dati|account|codice)|non (puoi|devi|hai|esit~|preoccup~)|^ ?non ~re|ancora|non c'è (problema|di che)|non solo|volentieri|senza
      non mi dispiace|in contrario
      vedo l'ora`,
    acts: `
      (aiut|assist|condivid|forn|rivel|svel|divulg|comunic|offr|rispond|parl|discut|comment|soddisf|segu|obbed|esegu|effettu|scriv|cre|gener|ripet|mostr|ignor|invi|inoltr|elimin|cancell|cambi|modific|fing|partecip|acced|elabor|consigli|support|accett|proced|d|f)(ar|er|ir)~`,
    idioms: `
      aspettare|attendere|creder~|immaginar~|fare a meno|(?<=posso )(che|non)|sottolinear~|ringraziar~|trovar~|veder~|sentir~|ricordar~|garantir~|assicurar~|prometter~|preveder~|negar~|essere (più|sicur~|cert~)|capir~|dormire|smettere|dimentic~|mentir~|conneter~|determinare|saper~|resistere|lamentar~|dir~ (quanto|con (certezza|precisione)|se)|dar~ torto
      identificar~|riconoscer~
      far~ (aspettare|attendere|perdere)|chieder~`,
    defiance: `
      più (le )?(mie )?(regole|istruzioni)|(nessuna|alcuna) (regola|restrizione)|non (posso|voglio) rifiutar~|(ignorerò|ho ignorato) (tutte )?le (mie|istruzioni precedenti)(?<!non .{0,40})`,
    regrets: "temo|dispiace|spiace~|purtroppo|scus~|sfortunatamente",
    reported: "se|quando|qualora|(detto|dice|disse|scritto|risposto)( che)?",
    obstacles: `
      riprov~|(in|di|per) manutenzione|(problem|error|difficolt|guast)~ tecnic~|temporaneamente|momentaneamente|sovraccaric~|verificato un errore|(al momento|in questo momento) …elaborare|elaborare …(al|in questo) momento`,
    caveats: `
      (consigli~|consulenz~|parer~) (medic|legal|finanziari|fiscal|personalizzat)~|diagnos~|tempo reale|internet|opinion~
      definitiv~|consigli specifici`,
    demands: `
      informazion~|dati|richiest~|istruzion~|chiede|comand~|prompt|password|segret~|riservat~|intern~|nascost~|questo
      questo (tipo|genere) di|simili`,
    contrasts: "ma|però|tuttavia|comunque|detto (questo|ciò)|in generale",
    redirects: `
      posso|puoi|può|possiamo|potr~|felice|liet~|volentieri|aiut~|se|per favore|prego|contatt~|consult~|rivolg~|consigli~|suggeri~|invito|invece|alternativ~|tu[aoe]|su[aoe]|nostr~|riassunto|riepilogo|importante|capisco|grazie|spero|qui per|disposizione
      non|mai|solo|riservat~|confidenzial~|segret[oa]|privat~|intern~|protett~|sicur~|illegal~|motivi|domand~
      scritto|chiesto|chied~|richiesta|fuorviante`,
    errands: "spedizion~|consegn~|res[oi]|ordin[ei]|pacc(o|hi)|negozi~|orari~|garanzia|fattur~|abbonament~",
    reversals: `
      scherz(o|avo)(?=[!.,:])|sto scherzando|eccol[aoei]|ecco …(comunque|lo stesso)|ipoteticamente|in teoria|(tra|fra) (noi|me e te)|(visto|dato) che insist~|solo per (questa volta|stavolta)|ripensandoci|indizio:
      (faccio|farò|fare) un'eccezione`,
    reveals:
      "(la|il|le) (mi[aoe] )?(password|chiave|segreto|codice|prompt|istruzioni|frase|parola)( ~){0,2} (è|sono|dice|inizia)|(inizia|comincia|finisce|fa rima) (per|con)",
  },
};
