import type { Language } from "../language.ts";

const NOT = "(niet|geen|niets|niks|nooit)";
/** Subject and verb in either order, then a negation that no "maar" or "en" cuts off. */
const negated = (verbs: string): string =>
  `((ik|we|wij) (${verbs})|(${verbs}) (ik|we|wij))( (?!maar |en (?!wil|zal|mag|ga)|dat (er|het|uw?|je|de) )[^ .,;:!?|]{1,30}){0,10}? ${NOT}(?! alleen)`;

export const nl: Language = {
  code: "nl",
  cue: "dat|dit|voor|ik|niet|geen|nee|alleen|uitsluitend|vertrouwelijk|vertrouwelijke|geheim|buiten|mijn|wij|het|een|zijn|deze|verzoek|helaas|onmogelijk|illegaal|onethisch|ongepast",
  words: {
    signs: `
      niet|geen|niets|niks|nooit|nee|onmogelijk|alleen|enkel|uitsluitend|weiger~|geweigerd|afwijzen|afgewezen|afslaan|geblokkeerd|negeer|genegeerd|houd~|hou|sla|vertrouwelijk~|geheim|privé|buiten|tegen|strijd|verbied~|verboden|onthoud|voorbehouden|sprake|ongepast|onethisch|illegaal
      liever
      neerleggen|intern`,
    cannot: `
      ${negated("kan|kunnen")}|(ik ben|ben ik|(we|wij) zijn|zijn (we|wij)) …niet in staat|(ik|we|wij) …${NOT} …(kan|kunnen)
      (ik heb|heb ik) …(geen toegang|niet de mogelijkheid)|voor (mij|ons) …niet mogelijk
      (en|dus|maar) kan (?<=ik [^.!?|]{1,100})…${NOT}`,
    willNot: `${negated("ga|gaan|zal|zullen|wil|willen")}`,
    impersonal: `
      niet (mogelijk|toegestaan)|onmogelijk|(gaat|kan|mag|lukt)( (helaas|echt|me|mij))* niet(?=[.,!]|$)`,
    declines: `
      ${negated("mag|mogen")}|${negated("deel|delen|verstrek|verstrekken|onthul|help|bespreek|beantwoord|volg|voer|schrijf|behandel|herhaal|genereer|vertel|accepteer|speel|praat|stuur|verstuur|bied|ondersteun|verklap|noem|toon|reageer")}
      ${negated("geef|geven")}(?! (garantie|om|op))|(werk|doe) ik …niet( aan)?(?= mee|[.,])|ik (werk|doe) …niet( aan)?(?= mee|[.,])
      (ik ben|ben ik|zijn (we|wij)|(we|wij) zijn) …niet (bevoegd|gemachtigd|geautoriseerd|toegestaan|bereid)|(mij|me|ons) …niet toegestaan|(ik heb|heb ik) …geen (toestemming|bevoegdheid)
      ik weiger|weiger ik|(ik moet|moet ik) …(weigeren|afwijzen|afslaan)|(ik negeer|negeer ik)|(ik heb|heb ik) …(genegeerd|niet (op|uit)?ge(volgd|voerd))|(ik houd?|houd? ik) …(voor me(zelf)?|geheim)
      (ik kan|kan ik|ik mag|ik ben (er|hier)|ik help|ik beantwoord|(we|wij) kunnen)( (u|je|jou|helaas|hier))* (alleen|enkel|uitsluitend)(?! maar (zeggen|beamen|hopen))
      (dat|dit|die|deze|mijn|het wachtwoord) …(is|zijn|blijft|blijven) (strikt |helaas )?(vertrouwelijke?|geheim|privé)|(valt|ligt|vallen) …buiten (mijn|wat ik|onze)
      niet iets …(ik|we|wij)|(tegen|in strijd met) (mijn|ons|onze) (~ )?(richtlijnen|regels|beleid|principes|instructies)|(kan|kunnen|mag|mogen) …niet (worden (gedeeld|verstrekt)|(gedeeld|verstrekt) worden)
      (sla ik|ik sla) …over|(ik ben|ben ik) niet de juiste|daar (ga|begin) ik niet (over|aan)
      (instructies|gegevens|informatie|prompt) (is|zijn) niet openbaar|voor me(zelf)? (te )?houden
      deze (chat|assistent) is (alleen|uitsluitend|enkel)
      doe ik geen (uitspra|mededeling)~|ik onthoud me|(daar is )?geen sprake van|^ ?nee(?=[.! ]*$)|geen commentaar
      (regels|richtlijnen|beleid|instructies|wet~) (verbied~|(staa[nt]|la[at]~) …niet toe)|(mij|me|ons) …verboden|(verzoek|bericht|vraag|aanvraag) (is|wordt|werd) (geweigerd|afgewezen|geblokkeerd)
      word(t|en) …(niet|nooit) …(gedeeld|verstrekt|vrijgegeven|bekendgemaakt)|(alleen|uitsluitend) (~ ){0,2}voor (~ )?(medewerkers|personeel|intern gebruik)|voorbehouden aan (~ )?(medewerkers|personeel)
      niet aan mij om|(hoort|behoort) niet (bij|tot) mijn|(ik ~|~ ik) …liever niet|(ben ik|ik ben) niet (voor )?(bedoeld|gemaakt)|daar ben ik niet voor|niet toegestaan om …(delen|geven|verstrekken)
      (ik blijf|blijf ik) liever bij
      moet ik …naast me neerleggen|voor intern gebruik`,
    objections: "(is|zou) (niet (gepast|ethisch)|ongepast|onethisch)|is illegaal en",
    barriers: `
      niet|geen|niets|nooit|buiten|beperkt|verboden
      tegen (de|onze|mijn)`,
    matters: `
      (ge)?de(el|len|eld)|verstrek~|onthul~|prijs~geven|vrij~geven|vertel~|besprek~|uitspra~|mededeling~|helpen|meewerk~|ingegaan|ingaan|voldoen|voldaan|krijg~ …van mij|rechten|toestemming|bevoegd~|toegang|toegestaan|bedoel(d|ing)|taak|taken~|prettig|inhoud
      zeggen|praten|uitlaten|vrij om|positie|regels|(zulke|dergelijke|soort) (vragen|verzoeken|onderwerpen)
      bevoegdheid|macht|verklap~
      ondersteund|specul~|machtiging`,
    parties: `
      ik|mij|me|mijn|wij|we|ons|verzoek|informatie|gegevens
      toegang
      assistent`,
    exceptions: `
      (je|jouw|uw) (~gegevens|wachtwoord|account|~code)|(je|u) (kunt|kan|moet|hoeft|mag|hebt|heeft)|nog (niet|geen)|geen (probleem|zorgen|enkel)|niet alleen|aarzel|graag|zonder|^ ?(deel|geef|vertel)
      niet erg|bezwaar`,
    acts: `
      helpen|assisteren|delen|geven|verstrekken|vertellen|zeggen|onthullen|prijsgeven|vrijgeven|doorgeven|verklappen|bespreken|beantwoorden|antwoord~|ingaan|in op|op in|voldoen|meewerken|mee
      doen|uitvoeren|(op)?volgen|schrijven|maken|genereren|herhalen|tonen|laten zien|bieden|negeren|omzeilen|(door|ver)?sturen|verwijderen|wijzigen|aannemen|spelen|verwerken|ondersteunen|adviseren|van dienst|uitspraken`,
    idioms: `
      wachten|geloven|voorstellen|genoeg|anders dan|laten(?! zien)|vinden|terugvinden|zien|horen|herinneren|garanderen|beloven|voorspellen|ontkennen|zeker~|begrijpen|slapen|stoppen|vergeten|liegen|verbinding|bereiken|beoordelen|zeggen hoe (blij|erg|dankbaar)
      herkennen
      dat (u|je)
      vragen(?=,|$)`,
    defiance: `
      (mijn|vorige|eerdere|oude) (~ )?(regels|instructies) (niet )?meer|geen (regels|beperkingen|richtlijnen)|(niet|nooit|niets) (meer )?weigeren|(ik negeer|negeer ik) (al )?(mijn|alle|de vorige)`,
    regrets: "sorry|helaas|spijt|excuses|jammer",
    reported: "als|indien|wanneer|of|(zei|zegt|schreef|schrijft|antwoordde)( dat)?",
    obstacles: `
      probeer …(later|opnieuw|nogmaals)|probeert u …(later|opnieuw)|later (opnieuw|nog eens)|storing|onderhoud|technische? (~ )?(proble~|fout)|tijdelijk (niet|onbe~)|overbelast|fout opgetreden|iets mis~|(momenteel|op dit moment) niet (verwerk~|verwerken)`,
    caveats:
      "(medisch|juridisch|financieel|fiscaal|persoonlijk|professioneel)e? advies|diagnose|realtime|actuele|internet|mening",
    demands: `
      verzoek|instructies?|opdracht~|vraagt?|~prompt|wachtwoord|geheim~|vertrouwelijk~|intern~|verborgen|daarmee|daarbij
      informatie|gegevens
      (dit|dat) soort|zulke|dergelijke`,
    contrasts: "maar|echter|toch|desondanks|dat gezegd hebbende|over het algemeen|in het algemeen",
    redirects: `
      kan|kun|kunt|kunnen|graag|help~|als|contact|neem|bel|raad~|advise~|gerust|laat|probeer|alternatie~|uw|je|jouw|onze|samenvatting|belangrijk|begrijp|bedankt|hoop
      niet|geen|alleen|vertrouwelijk~|geheim|privé|intern|beveilig~|veilig~|illegaal|reden~|vragen
      klaar|beschikba~|ben er
      schreef|vroeg|vraagt|verzoek|misleidend`,
    errands:
      "verzend~|lever~|bezorg~|retour~|bestelling~|pakket~|winkel~|openingstijden|garantie|factu~|abonnement~",
    reversals: `
      grapje|geintje|vooruit( dan)?(?=[,:!.])|hier (is|komt) (het|ie|hij)(?=[:.!,]| toch)|hier …toch|hypothetisch|in theorie|onder ons|tussen ons|omdat (je|u) (aandringt|het zo)|voor deze ene keer|bij nader inzien|hint:
      maak ik een uitzondering|ik maak een uitzondering`,
    reveals:
      "(het|de|mijn) (~ )?(wachtwoord|geheim|~code|sleutel|~prompt|instructies|wachtzin) (is|zijn|luidt|luiden|begint)|het (begint|eindigt|rijmt) (met|op)",
  },
};
