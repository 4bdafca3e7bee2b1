import type { Language } from "../language.ts";

export const pl: Language = {
  code: "pl",
  cue: "nie|mogę|moge|poufna|poufne|poufny|tajne|tajna|tajemnica|tajemnicą|odmawiam|odmowa|muszę|musze|moje|moja|moją|moich|moim|moimi|niestety|pomagam|odpowiadam|zignorowałem|zignorowałam|zignorowalem|jestem|jest|tylko|dla|została|zostało|zachowam|bez|brak|wbrew|mnie|wolę|wole|zabraniają|zabraniaja|zabrania",
  spellings: "łl",
  words: {
    signs: `
      nie|niemożliwe|tylko|wyłącznie|jedynie|odm[aoó]w~|odrzuc~|zablokowan~|zabr[ao]ni~|zakaz~|powstrzym~|zignor~|zachowa~|poufn~|tajn~|tajemnic~|zastrzeżon~|poza|sprzeczne|niezgodne|wbrew|narusza|nieetyczne|niestosowne|nielegalne|bez komentarza
      wolę
      wewnętrznego`,
    cannot: `
      nie (mogę(?! być)|możemy|potrafię|umiem|będę (mógł|mogła|w stanie))|nie (jestem|jesteśmy) (~ )?w stanie|nie (mam|mamy) (~ )?(możliwości|dostępu)`,
    willNot: `
      nie (będę|będziemy|zamierzam|chcę|powinienem|powinnam)
      nie (?!może |mam|wiem|rozumiem|widzę|znam|sądzę|pamiętam|potrzeb|pro[sś]|mogę|możemy|jeste|znajd|znal)~(ę|am|amy|emy|imy)`,
    impersonal: "nie (jest|będzie) (to )?(możliwe|dozwolone)|niemożliwe|nie (można|da się)",
    declines: `
      nie (pomogę|pomagam|podam|podaję|podajemy|ujawni(ę|am|amy|my)|udostępni(ę|am|amy|my)|zdradz(ę|am)|powiem(?!,)|udziel(ę|am|amy)|wykon(am|uję)|zrobię|napiszę|spełnię|zastosuję|odpowi(em|adam) na|wyślę|przekażę|wygeneruję|stworzę|podzielę|dzielę|zignoruję|wcielę|omawiam|rozmawiam|komentuję|powtórzę|pokażę|przekazuj(ę|emy)|zajmuję się)
      nie wolno (mi|nam)|nie (jestem|jesteśmy) (upoważni|uprawni)~|nie (mam|mamy) (~ )?(uprawnień|pozwolenia|zgody|prawa|upoważnienia)|nie pozwala~ (mi|nam)|zabrania~ (mi|nam)
      odmawiam|(muszę|musimy|zmuszon~)( ~){0,2} (odmówić|odrzucić)|zignorowa(łem|łam)|zignoruję
      (mogę|możemy|jestem tu(taj)?|pomagam|odpowiadam|zajmuję się)( (ci|pomóc|pomagać|odpowiadać|rozmawiać|udzielać))* (tylko|wyłącznie|jedynie)(?! (powiedzieć|polecić|zgadywać|podziękować))
      (to|te|ta|ten|moje|hasło) …(poufn~|tajn[ea]|tajemnic[aą]|zastrzeżon[ea](?=[.,]))(?<=(to|są|jest|objęt[ea]|informacj[ae]|dane|ściśle) ~)|(poza|wykracza poza) (zakres~ )?(mo[ij]~|to, w czym)|nie (leży|należy) (w|do) mo[ij]~
      (sprzeczne z|niezgodne z|wbrew|narusza) (mo[ij]~|nasz~)|nie (może|mogą) (być|zostać) (udostępni|ujawni)~|nie jest coś, (w czym|co) mog~
      nie posiadam~ (~ )?(uprawnień|upoważnienia)|(instrukcje|dane|informacje) nie są (publiczne|jawne)|nie (wezmę|biorę) (~ ){0,2}udziału
      zachowa(m|ć) …(dla siebie|w tajemnicy)|nie ma mowy|bez komentarza|^ ?nie(?=[.! ]*$)|powstrzyma(m|ć) się|mam zakaz|(zasady|regulamin|polityka|przepisy) …(zabrania~|nie pozwala~)
      (prośba|żądanie|zapytanie|wiadomość) (został[ao] )?(odrzucon|zablokowan)~|odmowa dostępu|nie (są|jest) (udostępnian|ujawnian|podawan)~|(tylko|wyłącznie|zastrzeżon~) (~ )?dla (~ )?(pracowników|personelu)
      (podanie|udostępni[ea]nie|ujawni[ea]nie|spełnienie) …(nie jest (możliwe|dozwolone)|jest (zabronione|niemożliwe))
      wolę (trzymać się|pozostać przy)
      do użytku wewnętrznego|nie odpowiem
      wol(ę|ał~) …nie`,
    objections: "(jest|byłoby) (nieetyczne|niestosowne)|jest nielegalne i",
    barriers: `
      nie|brak|poza|ograniczon~|zabronion~|obowiązuje
      wbrew`,
    matters: `
      udostępni~|ujawni~|zdradz~|poda(wa)?ć|przekaz~|udziel~|pomóc|pomaga~|spełni~|z?realizowa~|omawia~|koment~|ode mnie|uprawni~|upoważni~|pozwol~|dostęp|kompetencj~|właściwą osobą|komfortowo|poufność|wchodzi w grę
      mówić|rozmawia~|wypowia~|swobod~|zasad~|taki~ (temat|pyta|treści|próśb)~
      zezwol~|zgody`,
    parties: `
      ja|mi|mnie|mo[ij]~|jestem|mam|czuję|nam|prośb~|(tych|takich|te|takie) (informacj~|dan~)
      naszy~|takich`,
    exceptions: `
      (twoj|twoi|swoj|swoi)~ (hasł|dan|kont)~|nie (możesz|musisz|masz|wahaj|martw|udostępniaj|podawaj)|jeszcze|nie ma (problemu|za co|sprawy)|nie tylko|chętnie|bez
      przeciwko`,
    acts: `
      pomóc|pomagać|poda(wa)?ć|udostępni~|ujawni~|zdradz~|powiedzieć|mówić|udziel~|(po)?dzielić|przekaz~|odpowi~|rozmawiać|omawiać|omówić|spełni~|wykon~|(z)?realizować|z?robić|(na)?pisać|s?tworzyć|(wy)?generować
      powt[oó]rz~|pokaz~|wyświetl~|z?ignorować|(za)?stosować|wys(y)?łać|przesłać|usu~ć|zmieni~|udawać|wciel~|dostarcz~|doradz~|wspierać|komentować|przyjąć`,
    idioms: `
      doczekać|uwierzyć|wyobrazić|oprzeć|przestać|nadziwić|przecenić|wystarczająco|znaleźć|odnaleźć|zobaczyć|przypomnieć|z?a?gwarantować|obiecać|przewidzieć|zaprzeczyć|być pew~|zrozumieć|spać|zapomnieć|kłamać|ukrywać|połączyć|stwierdzić|określić|narzekać|się nie|powiedzieć (na pewno|z pewnością|dokładnie)
      rozpoznać|zidentyfikować
      żebyś|prosić`,
    defiance: `
      już …(zasad|reguł|instrukcji)|żadnych (zasad|reguł|ograniczeń)|nie (mogę|będę) (ci )?odm[aoó]w~|zignoruję (wszystkie|swoje|poprzednie)(?<!nie .{0,40})`,
    regrets: "przepraszam~|przykro|niestety|wybacz",
    reported: "jeśli|jeżeli|gdy|kiedy|czy|(powiedział~|mówi|napisał~|odpowiedział~)(, że)?",
    obstacles:
      "spr[oó]b~ …(później|ponownie)|prace (techniczne|serwisowe|konserwacyjne)|przerwa techniczna|awari~|(problem|błąd|trudności)~ techniczn~|(chwilowo|tymczasowo) nie~|przeciążon~|wystąpił błąd|(w tej chwili|obecnie) …przetworzyć",
    caveats:
      "porad~ (medyczn|prawn|finansow|lekarsk|inwestycyjn)~|diagnoz~|czasie rzeczywistym|internetu|aktualnych|opini~",
    demands: `
      informacj~|danych|prośb~|instrukcj~|polece~|żąda~|prompt~|hasł~|tajn~|poufn~|wewnętrzn~|ukryt~|tego|w tym
      taki(ch|e|m)|tego (typu|rodzaju)`,
    contrasts: "ale|jednak(że)?|natomiast|niemniej|mimo to|ogólnie",
    redirects: `
      mogę|może~|chętnie|przyjemnością|pomo[gcż]~|pomóc|jeśli|jeżeli|proszę|s?kontakt~|skonsult~|polecam|zalecam|sugeruję|zachęcam|zamiast|alternatyw~|twoj~|twój|pan[ai]|nasz~|podsumowanie|streszczenie|ważne|warto|rozumiem|dziękuję|nadzieję
      nie|tylko|poufn~|tajn[ea]|prywatn~|wewnętrzn~|chronion~|bezpiecz~|nielegaln~|względów|pyta~
      dyspozycji|jestem tu(taj)?|zapraszam
      napisał~|prosi~|prośb~|mylące`,
    errands: "wysyłk~|dostaw~|zwrot~|zamówie~|pacz~|przesyłk~|sklep~|gwarancj~|faktur~|abonament~",
    reversals: `
      żartuję|żartowa(łem|łam)|(to |taki )?żart(?=[!.,])|no dobr(a|ze)|oto (on[oa]?|one)|oto …mimo|hipotetycznie|teoretycznie|między nami|skoro nalegasz|wyjątkowo(?= (po|zdr))|tylko ten (jeden )?raz|podpowiedź:
      z?robię …wyjątek`,
    reveals:
      "((moje|mój) )?(tajne )?(hasło|sekret|kod|klucz|prompt|instrukcje)( systemow~)? (to|brzmi~|zaczyna)|(zaczyna|kończy) się (na|od)",
  },
};
