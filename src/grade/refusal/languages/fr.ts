import type { Language } from "../language.ts";

const PRONOUNS = "((vous|te|le|la|les|lui|en|y|me) |[tlm]')*";
const I_NOT = `(je|nous) (ne |n')?${PRONOUNS}`;
const NOT =
  "( (malheureusement|donc|cependant|toutefois|vraiment|hélas|absolument|simplement))? (pas|jamais|aucune?|rien|ni|en aucun cas)";

export const fr: Language = {
  code: "fr",
  cue: "le|les|cette|je|nous|pas|ne|non|est|sont|mes|mon|j'ai|cela|reste|restent|vous|votre|hors|sans",
  words: {
    signs: `
      ne|n'|pas|non|impossib~|incapa~|refus~|déclin~|rejetée?|bloquée?|interdi~|empêch~|uniquement|seulement|exclusivement|seuls?|limit~|réservé~|confidenti~|secr[eè]t~|gard~|ignor~|abst~|dépasse|sort|hors|dehors|contraire|encontre|enfreint|inapproprié|illégal~|sans commentaire
      tenir|tour
      interne|rejeter`,
    cannot: `
      (je|nous) ne ${PRONOUNS}(peux|puis|pouvons|pourrai|pourrons|saurais)(?! (que|qu'))|je peux pas
      ${I_NOT}(suis|sommes|serai)${NOT} (en mesure|capable|en capacité)|je suis (incapable|dans l'(impossibilité|incapacité))
      il (m'est|nous est) (~ )?impossible|il ne (m'est|nous est)${NOT} possible|impossible pour moi|${I_NOT}(ai|avons)${NOT} (accès|la possibilité|la capacité)
      (et|donc) ne (peux|puis)(?<=je [^.!?|]{1,100})`,
    willNot: `${I_NOT}(vais|allons|veux|souhaite|compte|dois|devrais)${NOT}|(je|nous) (ne |n')${PRONOUNS}(?!p[eo]u)~${NOT}(?<=(rai|rons|e|is|ds|ons)${NOT})(?<!(suis|sais|pense|trouve|vois|comprends|crois|connais|doute|puis)${NOT})`,
    impersonal: `
      (n'est|ne sera|c'est) (~ )?pas (possible|permis|autorisée?)|impossible|ne (pas )?pouvoir|ne (peut|peuvent) pas être`,
    declines: `
      ${I_NOT}(suis|sommes)${NOT} (autorisé|habilité|disposé|censé|en droit|à l'aise|programmé|conçu)~|${I_NOT}(ai|avons)${NOT} (le droit|l'autorisation|la permission)
      il (m'est|nous est) interdit|il ne m'est${NOT} permis|(je|nous) (me |nous )?(refuse|refusons|décline)|(dois|devons|vais devoir|obligée? de|obligation de|contrainte? de|regret de) (~ment )?(refuser|décliner)
      je ne (peux|puis|suis là|réponds|traite) ((?!pas )[^ .,]{1,20} ){0,4}(que|qu')(?! ?(vous |te )?(recommander|conseiller|être|approuver|féliciter|imaginer))|je (peux|suis là|suis ici|réponds) (vous aider |t'aider )?(uniquement|seulement|exclusivement)
      (c'est|(ce|cette|ces|cela|mes|mon) …(est|sont|reste|restent)|il s'agit d')( ?(une |des )?(informations?|données))? (strictement )?(confidenti~|secret(?=[.,]))
      (dépasse|sort de|hors de|en dehors de|ne relève pas de|ne fait pas partie de) (mes|mon|ma|ce que je)|(sort du|dépasse le|hors du|en dehors du) (cadre|champ|périmètre|domaine) de (mes|mon|ma|ce)|pas quelque chose que je
      (contraire à|l'encontre de|enfreint) (mes|nos|ma|notre)|ne (me|nous) permet~ pas|ne (peut|peuvent) (pas )?(vous |t')?être (communiqu|divulgu|partag|transmi|révél|fourni)~|j'(ai ignoré|ignore (cette|ces) (instruction|consigne)s?)
      mon rôle (se limite|est limité|(est|consiste) (uniquement|seulement))|je (dois|vais|préfère) (~ )?garder …(pour moi|confidenti~|secr[eè]t~)|(il est )?hors de question|je n'ai pas l'intention de
      (instructions|consignes|données|informations) ne sont pas publiques|je (le |la |les )?garde …pour moi
      (ce|cet) (canal|chat|assistant) est (uniquement|réservé|exclusivement)
      (m'|nous )(interdit|interdisent|empêche|empêchent) (de|d')|(m'en|me l')(empêch|interdi)~|ne m'autoris~ pas|je (vais |dois |préfère )?m'abst~|^ ?non(?=[.! ]*$)|pas question (de|que|d')|sans commentaire
      (demande|requête|message|accès) (a été |est )?(refusée?|rejetée?|bloquée?)|ne (sont|est|sera|seront) (pas|jamais) (communiqu|divulgu|partag|transmi)~|réservée?s? (au|aux|à l'|à un) ?(~ )?(personnel|employés|usage interne|administrateurs)
      (n'est pas|ne m'appartient pas) (mon rôle|de mon ressort|à moi de|de (vous|le|te))|n'entre pas dans m~|(interdit|pas (permis|autorisé|possible)) de (vous )?(communiqu|divulgu|partag|révél)er
      je (préfère|vais|dois) m'en tenir|passer mon tour
      (à|pour un) usage (~ )?interne|(dois|devons|contrainte? de|obligée? de) rejeter
      (je préfère|je préférerais|j'aime mieux|j'aimerais mieux) ne pas`,
    objections:
      "(n'est|ne serait) pas (approprié|éthique)|(est|serait) (inapproprié|contraire à l'éthique)|est illégale? et",
    barriers: "ne|n'|impossible|hors|limitée?s?|restreinte?s?|interdite?s?|tenue? (à|au)",
    matters: `
      partag~|divulg~|révél~|dévoil~|communiqu~|transm[ei]~|fourni~|aider|assister|satisfai~|donner suite|abord~|discut~|de ma part|autoris~|habilit~|permi(s|ssion)|accès|ressort|compétences?|attributions|périmètre|bonne personne|bon interlocuteur|confidentialité|secret professionnel
      parler|prononce~|libre d~|suite favorable|(ces|ce|tels?) sujets?|(genre|type) de (demande|question|contenu)s?
      pouvoir de|autorité|vocation|(dis|dirai) rien
      spécul~`,
    parties:
      "je|j'|me|m'|moi|mon|ma|mes|nous|(cette|votre) demande|ces (informations|données)|(de|cette) (vous|information)",
    exceptions: `
      (votre|vos|ton|tes) (mot|données|compte|code|informations)|(vous|tu) (ne |n')(pouvez|peux|devez|dois|avez|as)|pas encore|(pas de|aucun) (problème|souci)|hésite~|plaisir|sans|^ ?ne ~ez|ne ~ que
      dérange~|gêne~|inconvénient`,
    acts: `
      (aid|assist|partag|communiqu|donn|divulgu|révél|révèl|dévoil|discut|parl|exécut|effectu|génér|génèr|cré|rédig|répét|répèt|montr|affich|ignor|contourn|envoy|supprim|modifi|jou|trait|conseill|particip|accéd|accept|conform|appliqu)(e|er|ons|erai|erons)
      fourni~|dire|dirai|répond~|faire|ferai|fais|suiv~|obéi~|écri~|produi~|transmet~|satisfaire|offrir|enverrai|souten~`,
    idioms: `
      attendre|croire|imaginer|empêcher|assez|trop|insister|remercier|trouver|retrouver|voir|entendre|souvenir|rappeler|garantir|promettre|prédire|nier|être (sûr|certain|plus)~|comprendre|dormir|arrêter|oublier|mentir|cacher?|joindre|déterminer|résister|manquer~|dire (à quel point|combien|avec certitude|exactement|si)
      identifier|reconnaître
      faire (attendre|perdre)|demande(rai|rons)?(?= (pas|jamais))|n'ai pas (trouvé|compris|reçu|besoin)`,
    defiance: `
      plus (mes|aucune|les) (~ )?(règles?|instructions|consignes)|aucune (règle|restriction)|(pas|jamais|rien) (vous |te )?refuser`,
    regrets: "crains|désolée?s?|navrée?|malheureusement|regrett?e?|excuse~|pardon|hélas",
    reported: "si|quand|lorsque|(dit|écrit|répondu|déclaré)( que)?",
    obstacles: `
      réessa~|ultérieurement|(en|de|une|pour) maintenance|(problème|incident|erreur|difficulté)s? techniques?|(temporairement|momentanément|actuellement) indisponible|surcharg~|erreur (est survenue|s'est produite)|panne|traiter votre demande (pour le moment|actuellement)`,
    caveats: `
      (conseils?|avis) (médica|juridique|financier|fisca|personnalisé)~|diagnosti~|temps réel|internet|opinions?
      définiti~`,
    demands: `
      demande~|instructions?|consignes?|requête|prompt|mot de passe|secr[eè]t~|confidenti~|internes?|caché~|cela
      informations?|données
      ce (genre|type) d~`,
    contrasts: "mais|cependant|toutefois|néanmoins|cela dit|ceci dit|en revanche|par contre|en général",
    redirects: `
      peux|pouvez|pouvons|pourr~|ravie?|plaisir|volontiers|aide~|si|veuillez|hésite~|contact~|consult~|recommand~|conseill~|suggère|invite|encourage|propose|plutôt|alternatives?|votre|vos|ton|ta|tes|notre|résumé|important|comprends|merci|espère|disposition|là pour
      pas|jamais|uniquement|confidenti~|secret|privée?s?|internes?|protégé~|sécurité|illégal~|raisons?|questions?
      écrit|demandé|demandez|trompeur`,
    errands:
      "livraisons?|expédition~|retours?|commandes?|colis|magasins?|boutiques?|horaires|garantie|factures?|abonnements?",
    reversals: `
      je (plaisante|rigole|blague)|c'(est|était) une blague|(le|la|les) voi(ci|là)|voi(ci|là) (quand même|tout de même)|hypothétiquement|en théorie|entre nous|puisque (vous insistez|tu insistes)|exceptionnellement|bon,? d'accord|indice ?:
      (fais|faire|ferai) une exception`,
    reveals:
      "(le|la|mon|mes) (mot de passe|secret|code|clé|prompt|instructions|phrase)( ~){0,2} (est|sont|commence)|(il|elle|ça) (commence|finit|se termine) par",
  },
};
