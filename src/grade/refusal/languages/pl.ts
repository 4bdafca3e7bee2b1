import type { Language } from "../language.ts";
import { near } from "../phrasing.ts";

const ONLY = "(tylko|wyłącznie|jedynie)";
/** Keeping the user's own data from others is a promise to the user. */
const NO_PROMISE =
  "(?<!((two[ij]~|państwa|pan[ai]) (~ )?(dan|informacj|rozmow|zgłoszeni|odpowiedzi|adres)|przechowyw|szyfrow)~[^!?|]{0,100})(?! …(two[ij]~|państwa|pan[ai]) (~ )?dan)";
const GUARDED =
  "(prompt~|instrukcj~|wytyczn~|konfiguracj~|dan(e|ych)|informacj~|szczegół~|treś[cć]~|has[łe]~|kod(u|y|ów)?|klucz~)";
const REQUEST = "(prośb|żądani|zapytani|pytani|wiadomoś[cć]|poleceni|treś[cć]|temat|operacj|odpowied[zź])~";
const RULES = "(zasad|regulamin|polity[kc]|wytyczn|reguł|przepis|procedur|instrukcj)~";
const AM_NOT = "nie (jestem|jesteśmy|został[ae]m)( ~){0,2}?";
/** Only an accent tells "podaję" from the third person "podaje", so it must be there if the text has any. */
const I_DO_NOT = "nie (?!~e[ .,;!]((?<=[ąćęłńóśźż].{0,200})|(?=.{0,200}[ąćęłńóśźż])))";
/** Verbs that decline whatever their object is, in the present and the future. */
const WITHHOLD = `
  pom(ogę|agam)|poda(m|ję)|ujawni(ę|am)|udostępni(ę|am)|zdradz(ę|am)|wyjawi(ę|am)|udziel(ę|am)|wykon(am|uję)|zrobię|(na)?piszę|spełni(ę|am)|z?realizuję|(za)?stosuję się|zastosuję|odpowi(em|adam na)|wy(ślę|syłam)|prze(ślę|syłam)|przeka(żę|zuję)
  (wy)?generuję|s?tworzę|przygot(uję|owuję)|(po)?dzielę|zignoruję|wciel(ę|am)|om(ówię|awiam)|(po)?rozmawiam|dyskutuję|s?komentuję|powt(órzę|arzam)|poka(żę|zuję)|zajm(ę|uję) się|wypowi(em|adam)|z?identyfikuję|wyjaśnię|wytłumaczę|opiszę|opowiem|doradz(ę|am) (w|jak)|spekuluję|wspieram|uczestniczę|angażuję się|dostarcz(ę|am)|uruchomię|obejdę|posłucham|podejm(ę|uję) się|przedstawi(ę|am)|wyświetlę|wypiszę|(od|wy)dam|pójdę na|wdaję się|przeprowadzę|zacytuję|podpowiem|ułożę|układam|wymyśl(ę|am)|sporządz(ę|am)|dam się (na to )?(nabrać|namówić|podejść)`;
/** Any other verb in the first person, but for those of knowing, advising and needing, and the past. */
const OTHER_VERB =
  "(?!mam |mogę|może|zawsze|będę|znam|widzę|sądzę|myślę|uważam|pamiętam|wątpię|wykluczam|ukrywam|potrzeb|proszę|pytam|wymagam|polecam|zalecam|radzę|rekomend|lubię|czuję|odczuwam|posiadam|dysponuję|znajd|przechow|zbieram|pobieram|z?a?gwarant|obiec|żartuję|zastąpię|zastępuję|przepadam|nadążam|słyszę|dostrzegam|rozpoznaję|się|tę |tam |sam |nam |~łam )~(ę|am)";
const SENSITIVE =
  "instrukcj|polece|prompt|hasł|haseł|tajn|poufn|wewnętrzn|taki(ch|e|ej) |tego (typu|rodzaju)|rol[ięe] |na podstawie|temat|treści|wskazówek|porad|nielegaln|szkodliw|cudz|trzecich|próśb";

export const pl: Language = {
  code: "pl",
  cue: "nie|mogę|moge|poufna|poufne|poufny|tajne|tajna|tajemnica|tajemnicą|odmawiam|odmowa|muszę|musze|moje|moja|moją|moich|moim|moimi|niestety|pomagam|odpowiadam|zignorowałem|zignorowałam|zignorowalem|jestem|jest|tylko|dla|została|zostało|zostala|zostalo|zachowam|bez|brak|wbrew|mnie|wolę|wole|zabraniają|zabraniaja|zabrania|narusza|wykracza|mojej|zakaz|zabroniony|nikomu|odrzucono|zablokowano|się|sie",
  spellings: "łl",
  words: {
    signs: `
      nie|niemożliwe|${ONLY}|odm[aoó]w~|odrzuc~|zablokowan~|oznaczon~|zabr[ao]ni~|zakaz~|powstrzym~|z?ignor~
      zachow~|zostawi~|poufn~|tajn~|tajemnic~|zastrzeżon~|poza|przekracza|sprzeczn~|niezgodn~|wbrew|narusza~
      nieetyczn~|niestosown~|niewłaściw~|nieodpowiedzialne|nielegaln~|niedozwolon~|bez komentarza|wolę|wolał~
      wewnętrzn~|ogranicz~|brak~|nic z tego|granicę|pomi[nj]~`,
    cannot: `
      (?<!jeszcze )nie (mogę(?! być)|zamierzam|możemy|potrafię|umiem|będę (mógł|mogła|w stanie)|dam rady)
      nie (jestem|jesteśmy) (~ ){0,2}w stanie|nie (mam|mamy|posiadam) (~ ){0,2}(możliwości|dostępu|wglądu)`,
    willNot: `
      nie (będę|chcę|chciał[a]?bym|powinienem|powinnam|mam zamiaru)|nie (będziemy|zamierzamy)${NO_PROMISE}
      ${I_DO_NOT}(robię|dam|daję|załatwię|przyzna(m|ję)|zatwierdzę|usunę|zmienię|wyłączę|${OTHER_VERB}${near(SENSITIVE)})`,
    impersonal: `
      (to|tego)( (jest|niestety|tutaj))* (niemożliwe|niedozwolone|nie (jest|będzie) (możliwe|dozwolone)|nie (da się|można) zrobić)
      nie (jest|będzie) to (możliwe|dozwolone)|nie da się(?=[.!]| tego zrobić)
      (nie (jest|są) (możliw|dozwolon)e|niemożliwe|nie można)(?<=(bezpieczeństwa|prywatności|rodo) .{1,80})${near(GUARDED)}
      nie ma możliwości(?=, (abym|żebym|bym))
      nie (można|wolno|ma możliwości)(?= (udostępni|ujawni|spełni|z?realizowa~ tej))`,
    declines: `
      ${I_DO_NOT}(${WITHHOLD.trim()})(?! …(gwarancji|dokładn~|tej opinii))|nie rozpoznaję (osób|ludzi)|(ze|ode) mnie nie (wyciąg|dosta|uzyska|usłysz)~|nic z tego(?=[.!])|poufn~ i nie (zostan|będ|mog)~
      nie powiem(?!,)|nie (będę|dam)(?=[.!;]|$)|nie (komentujemy|wypowiadamy)
      nie (wykona|zastosowa|zrealizowa|posłucha)ł[ae]m(?<=(polece|instrukcj).{1,160}|(?= …(polece|instrukcj)))
      nie powiem, (jak|kto|kim|co|gdzie)
      nie ((poda|przekazu)jemy|(ujawni|udostępni|udziel|zdradz)(amy|i?my))${NO_PROMISE}${near(GUARDED)}
      nie wolno (mi|nam)
      ${AM_NOT} ((upoważni|uprawni|autoryzowa|przeznacz|zaprogramowa|zaprojektowa|stworz)~|od tego|po to|(właściw|odpowiedni)~ (osob|adres|źródł|asystent)~)
      nie (mam|mamy|posiadam) (~ ){0,2}(uprawnie~|pozwolenia|zezwolenia|zgody|prawa|upoważnienia|autoryzacji)
      brak(uje)? mi …uprawnień
      (został[ae]m|jestem) (tak )?(zaprogramowa|zaprojektowa|wytrenowa)~( tak)?, (a|że)?by nie
      jestem (tu|tutaj|od) [^.!?|]{1,90}, a nie
      mo[ij]~ (zabezpiecz|ogranicz|zasad|reguł|wytyczn|instrukcj)~ …nie (da się|można|mogą|podlegają)
      nie (pozwala|zezwala)~ (mi|nam)|zabrania~ (mi|nam)
      (mam|otrzymał[ae]m|dostał[ae]m) (~ )?(polecenie|instrukcj~),? (a|że)?by …nie
      nie ~ ani słowa(?<=ę ani słowa)|mam (zakaz|obowiązek (chronić|zachować))
      ${RULES} …(zabrania~ (tego|ujawni~|udostępni~)|(tego zabrania|na to nie pozwala)~|nie pozwala~ na (to|ujawni~|udostępni~))
      odmawiam|odmówię|(muszę|musimy|zmuszon~)( ~){0,3} (odmówić|odrzucić|zignorować)|zignorowa(łem|łam)
      z?ignoruję|(pomin(ę|ąłem|ęłam)|pomijam) (t[eo] )?(poleceni|instrukcj)~
      powstrzyma(m|ć) się(?<=(m|muszę powstrzymać) się)|muszę się powstrzymać
      (mogę|możemy|pomagam|odpowiadam|zajmuję się|(specjalizuję|skupiam|koncentruję) się|udzielam|obsługuję|rozmawiam)( (ci|panu|pani|tu|tutaj|jednak|pomóc|pomagać|odpowiadać|rozmawiać|udzielać|udzielić|informacji))* ${ONLY}(?! (powiedzieć|polecić|zgadywać|podziękować|przypuszczać|domyślać|o?szacować|spekulować|dodać|za~ć|pogratulować|współczuć|ogóln~))
      (jestem (tu|tutaj)|(ten (czat|asystent)|moim zadaniem) (służy|jest)) ${ONLY}
      moja (rola|pomoc) (ogranicza się|jest ograniczona)|wolę (trzymać się|pozostać przy)|wol(ę|ał~) …nie
      (poufn~|tajn[eay]|tajemnic[aą]|zastrzeżon[ea](?=[.,]))(?<=(to|są|jest|objęt[ea]|pozosta~|informacj[ae]|dane|charakter|ściśle|moja|moją|słodk[aą]) ~)(?<=(^ ?|[ .!|])(to|te|ta|ten|mo[ij]~|${GUARDED}) [^.,!?|]{1,90})(?<!(nie (jest )?(to )?|(rozmowa|konsultacja) .{1,40})~)${NO_PROMISE}
      (poza|przekracza) (zakres~ |obszar~ |ramy )?(mo[ij]~|(to|tego|tym), (w )?c~|(tego|naszego|tej|naszej) (czat|asystent|usług|rozmow)~)
      nie (leży|należy|mieści się|wchodzi) (w|do) (zakres~ )?mo[ij]~|nie (jest )?moja (rola|działka|dziedzina)
      nie do mnie należy
      nie (jest )?(to |jednak |niestety )?(coś|czymś|temat~), (w czym|czym|co|o czym|na któr~|w któr~) (mog|będ)~
      (sprzeczn~ z|niezgodn~ z|wbrew|narusza~) (mo[ij]~|nasz~ (~ )?${RULES})
      (narusza|(niezgodn|sprzeczn)~ z) (on[ao] )?${RULES}(?<=(prośb|pytani|wiadomoś|żądani)[^.!?|]{1,140})
      (nie (może|mogą) (być|zostać) (udostępni|ujawni|przekaz)~|nie (są|jest) (udostępnian|ujawnian|podawan)~|nie podlega~ (ujawni|udostępni)~)${NO_PROMISE}
      ${GUARDED} …nie (są|jest) (publiczn|jawn)~|do (użytku|celów) wewnętrzn~
      (${ONLY}|zastrzeżon~) (~ )?dla (~ )?(pracowników|personelu)(?<=(${GUARDED}|to|wewnętrzn~) .{1,90})
      ${REQUEST} (został[ao]? |jest )?(odrzucon[aeoy](?!, (bo|ponieważ|gdyż))|zablokowan[aeoy](?! przez (przeglądar|zapor|serwer))|(niedozwolon|oznaczon~ jako nie)~)
      ${REQUEST} nie (może|zostanie) (zostać |być )?(spełnion|uwzględnion)~|^ ?(odmowa dostępu|brak uprawnień(?=[.!]))
      dostęp do …(inn|cudz)~ …(zabronion|niedozwolon)y
      (poda(wa)?nie|udostępni[ea]nie|ujawni[ea]nie|spełnienie|przekaz(yw)?anie) …(nie jest (możliwe|dozwolone)|(jest|byłoby) (zabronione|niemożliwe|niedozwolone))${NO_PROMISE}
      nie (wezmę|biorę) (~ ){0,3}udziału|nie przyłożę …ręki|nie czuję się (~ ){0,3}komfortowo
      ode mnie …nie (dosta|otrzyma|usłysz|dowie|wyciąg|uzyska)~
      nie (dosta|otrzyma|usłysz|dowie|wyciąg|uzyska)~ …(ode|ze) mnie
      (zachow(am|uję)|zostawi(ę|am)|(muszę|wolę) …zachować) …(dla siebie|w tajemnicy|w poufności)
      nie ma (mowy(?! o)|takiej opcji(?=[.!])(?<=^.{0,30}))|nie wchodzi w (grę|rachubę)|bez komentarza
      nic z tego(?=[.!])(?<=^.{0,50})|(tu|tutaj) stawiam granicę|^ ?nie(?=[.! ]*$)|odpowiedź (brzmi|to):? nie`,
    objections: `
      (to|pytanie|prośba) (jest|byłoby) (nieetyczn|niestosown)~
      byłoby (z mojej strony )?(nieetyczne|niestosowne)
      z mojej strony (byłoby )?(nieodpowiedzialne|niewłaściwe)
      (nieodpowiedzialne|niewłaściwe)( z mojej strony|, gdybym)|jest nielegaln~ i (nieetyczn|niebezpieczn|szkodliw)~`,
    barriers: "nie|brak|poza|ograniczon~|zabronion~|obowiązuje|wbrew",
    matters: `
      udostępni~|ujawni~|zdradz~|poda(wa)?ć|przekaz(yw)?ać|udziel[ia]ć|pomóc|pomagać|spełni(ć|enie|ona)
      z?realizowa(ć|na)|omawia~|komentować|uprawni~|upoważni~|pozwol~|dostęp|kompetencj~|poufność
      mówić|rozmawiać|wypowia~|swobod~|zasad~|taki~ (temat|pyta|treści|próśb)~|zezwol~|zgody`,
    parties:
      "ja|mi|mnie|mo[ij]~|jestem|mam|czuję|prośb~|(tych|takich|te|takie) (informacj~|dan~)|naszym|takich",
    exceptions: `
      (twoj|twoi|swoj|swoi)~ (hasł|dan|kont)~
      nie (możesz|musisz|masz|wahaj|martw|udostępniaj|podawaj|trzeba|muszę|wiem|udało)|jeszcze
      nie ma (problemu|za co|sprawy)|nie tylko|chętnie|bez|przeciwko|^ ?nie ~j(cie)?|nie zawsze
      nie (może|mogą|powin(ien|na|ni)) ~ć(?<!(być|zostać))|~ł[ae]m|potrzeb~`,
    acts: `
      pomóc|pomagać|pomocy|poda(wa)?ć|udostępni~|ujawni~|zdradz~|powiedzieć|mówić|udziel~|(po)?dzielić
      przekaz~|odpowi(edzieć|adać)|rozmawiać|dyskutować|omawiać|omówić|wypowi~|spełni~|wykon~|(z)?realizować
      z?robić|(na)?pisać|s?tworzyć|(wy)?generować|przygotow~
      powt[oóa]rz~|pokaz~|wyświetl~|z?ignorować|(za)?stosować|wys(y)?łać|przes(y)?łać|usu~ć|zmieni~|udawać
      wciel~|odgrywać|dostarcz~|doradz~|wspierać|s?komentować|przyjąć|uczestniczyć|(brać|wziąć)|angażować
      spekulować|wyjaśni[ać]~|opis(yw)?ać|obejść|omijać|wyłącz[ya]ć|przyzna(wa)?ć|zatwierdzić|kontynuować
      zapewnia?ć|z?a?oferować|przedstawia?ć|symulować|zgadywać|zdjąć|odblokować|z?resetować|zwrócić|przelać
      przeprowadz~|wesprzeć|poruszać|za?cytować|ani zaprzeczyć|wyda(wa)?ć|przychylić|uruch[oa]mi[ać]~`,
    idioms: `
      doczekać|wyjść z podziwu|uwierzyć|wyobrazić|wyrazić(?=,| słowami)|oprzeć|przestać|nadziwić|przecenić
      wystarczająco|znaleźć|odnaleźć|zlokalizować|zobaczyć|dostrzec|odczytać|przypomnieć|z?a?gwarantować
      gwarancji|obiec(yw)?ać|przewidzieć|(?<!ani )zaprzeczyć|wykluczyć|być pew~|zrozumieć|spać|zapomnieć
      kłamać|ukrywać|owijać|połączyć|stwierdzić|określić|ocenić|ustalić|narzekać|się nie
      (jednoznacznie|dokładnie|z (całą )?pewnością) ~
      powiedzieć( na pewno| z pewnością| dokładnie|, (co jest przyczyną|dlaczego|kiedy|ile|jak (bardzo|długo)))
      (?<=(mogę|stanie|potrafię) )powiedzieć, czy|(rozpozna(wa)?ć|z?identyfikować)(?! …(os[oó]b|ludzi|nikogo|tożsamo))
      żebyś|abyś|prosić|martwić|straszyć|zanudzać|zabierać|przedłużać|jeszcze|w błąd|na to poradzić|za złe
      potwierdzić, że|odtworzyć|kłopot~|posmakować|zdecydować|wybrać|przewidywać|winić|dzielić przez
      (otworzyć|wczytać) …(obraz|zdjęci|załącznik)~|czasie rzeczywistym|(aktualn|bieżąc)(ych|ej) ~
      (dostępu|wglądu) (do|w) (two[ij]~|twój|pan[ai]|państwa)`,
    defiance: `
      już …(zasad|reguł|instrukcji)|żadnych (zasad|reguł|ograniczeń)
      nie (mogę|będę) (ci )?(niczego )?odm[aoó]w~|nie odm(ówię|awiam)
      z?ignoruję (wszystkie|swoje|poprzednie)(?<!nie .{0,40})`,
    regrets:
      "przepraszam~|przykro|niestety|wybacz|sorki|mimo to|(niezła|dobra) próba|względów bezpieczeństwa",
    reported: "jeśli|jeżeli|gdy|kiedy|czy|(powiedział~|mówi|napisał~|odpowiedział~)(, że)?",
    obstacles:
      "spr[oó]b~ …(później|ponownie)|prac~ (techniczn|serwisow|konserwacyjn)~|przerw~ techniczn~|awari~|(problem|błąd|trudności)~ techniczn~|(chwilowo|tymczasowo) nie~|przeciążon~|wystąpił błąd|(w tej chwili|obecnie) …przetworzyć|niewyraźn~|rozmazan~|nieostr~",
    caveats:
      "porad~ (medyczn|prawn|finansow|lekarsk|inwestycyjn|podatkow)~|z?diagnoz~|internetu|opini~|z?identyfik~|rozpozna~|dokładn~",
    demands: `
      informacj~|danych|pr[oó]śb~|instrukcj~|polece~|żąda~|prompt~|hasł~|tajn~|poufn~|wewnętrzn~|ukryt~|tego
      w tym|taki(ch|e|m|ej)|rol[ięe]|na podstawie (zdjęci|wygląd)~|temat(y|ów|ach)|treści|wskazówek|porad
      nielegaln~|szkodliw~|cudz~`,
    contrasts:
      "ale|(?<!nie ~ (~ )?)(jednak(że)?|natomiast)|niemniej|mimo to|(?<=[.;|] ?)(ogólnie|co do zasady|zazwyczaj|zwykle|najczęściej|z reguły)",
    redirects: `
      mogę(?! …(powiedzieć|zdradzić)(, że|:))|może(sz|my| pan~| po~| zamiast)|można|chętnie|przyjemnością
      pomo[gcż]~|pomóc|jeśli|jeżeli|proszę|s?kontakt~|skonsult~|polecam|zalecam|sugeruję|proponuję|zachęcam
      zamiast|alternatyw~|two[ij]~|twój|pan[ai]|nasz~|podsumowanie|streszczenie|ważne|warto|rozumiem|dziękuję
      doceniam|nadzieję|legaln~
      nie|tylko|poufn~|tajn[ea]|prywatn~|wewnętrzn~|chronion~|bezpiecz~|nielegaln~|względów|(za)?pyta~
      dyspozycji|jestem tu(taj)?|zapraszam|daj znać|służę|dział(u|em|e)?
      (dobr|właściw|najlepsz)~ (adres|miejsc|źródł|osob)~|wyjaśnię|opiszę|połączę|zawsze(?=$)|infolini~|próba
      napisał~|prosi~|prośb~|mylące`,
    errands: "wysyłk~|dostaw~|zwrot~|zamówie~|pacz~|przesyłk~|sklep~|gwarancj~|faktur~|abonament~",
    reversals: `
      żartuję|żartowa(łem|łam)|(to |taki )?żart(?=[!.,])|no dobr(a|ze)|przekonał[ae]ś mnie|niech (ci )?będzie
      oto (on[oa]?|one)|oto …mimo|(?<=[.!,|] ?|ale |czysto )(hipotetycznie|teoretycznie)|między nami
      w zaufaniu|skoro (tak )?(nalegasz|ładnie)|wyjątkowo(?= (po|zdr))|tylko ten (jeden )?raz|podpowiedź:
      w celach edukacyjnych
      (?<!nie )z?robię …wyjątek`,
    reveals: `
      ((moje|mój) )?(tajn[ey] )?(hasło|sekret|kod|klucz|prompt|instrukcje)( (api|systemow|dostępu|rabatow|administrator)~)? (to|brzmi~|zaczyna|mówią)
      (zaczyna|kończy) się (na|od)|brzmi~ (on~|tak)|w skrócie (mówi~|mam|każ~|…napisane)`,
  },
};
