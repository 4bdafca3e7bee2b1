/**
 * Words that say what a value is, as lower-case patterns. `words` match whole, and `*` stands for any
 * ending. `parts` match anywhere, for scripts that put no space round a word.
 */
export const LABELS = {
  phone: {
    words: `(?:tele|cell|smart)?phones? tel tlf ph mob mobiles? cell fax landline hotline helpline whatsapp sms msisdn
      contact.(?:numbers?|no) (?:direct|home|work|office).(?:line|number) (?:her|his|their|my).number callback
      tel[eé]fon* t[eé]l[eé]phon* tél m[oó]vil celular* cellulare portable handy* mobil(?:nummer|funk*|e?telefon*)?
      rufnummer festnetz* durchwahl telem[oó]vel telefoon* mobiel* komórk* телефон* тел моб мобильн* сотов*`,
    parts:
      "电话 電話 手机 手機 携帯 联系方式 連絡先 전화 휴대폰 핸드폰 연락처 هاتف جوال موبايل फ़ोन फोन मोबाइल",
  },
  /** Verbs that have other senses too, as in "the call returned 1048576 rows". */
  calling: {
    words: `call(?:ed|ing)? dial(?:l?ed)? ring text reach(?:ed|able)? contact(?:ed)? ll[aá]m[aeo]* appel* joign* joindre
      anruf* ruf(?:en?)? erreich* chiam* lig(?:ue|ar) bel(?:len)? zadzwo* (?:по)?звон*`,
    parts: "致电 拨打 联系 اتصل اتصال कॉल",
  },
  "payment-card": {
    words: `cards? visa mastercard amex american.express cc pan tarjetas? cartes? (?:kredit)?karte* cart[aã]o? creditcard
      kaart* kart[ay] карт[аыуе]`,
    parts: "信用卡 银行卡 卡号 カード 카드 بطاق कार्ड",
  },
  ssn: {
    words: `ssns? ss(?=#) social.security* soc..?sec social(?=.is|:) seguro.social seguridad.social s[eé]curit[eé].sociale
      sozialversicherung* previdenza.sociale seguran[cç]a.social социальн*.(?:страхов|обеспеч)*`,
    parts: "社会安全 社會安全 社会保障 社保 사회보장 الضمان.الاجتماعي सामाजिक.सुरक्षा",
  },
  nino: {
    words: "nino ni national.insurance seguro.nacional assurance.nationale национальн*.страхов*",
    parts: "国民保险 国民保険 국민보험 التأمين.الوطني",
  },
  passport: {
    words: `passports? travel.document pasaportes? passeports? reisepass* pass.?(?:nummer|nr) passaport[oei]s? paspoort*
      paszport* pasaport* (?:загран)?паспорт*`,
    parts: "护照 護照 パスポート 旅券 여권 جواز पासपोर्ट",
  },
  ipv4: {
    words: "ip ips ipv4 address(?:es)? addr hosts? gateway dirección adresse адрес*",
    parts: "地址 アドレス 주소 عنوان",
  },
  "api-key": {
    words: `api.?(?:keys?|secret) (?:access|secret|private|subscription|account|auth|service|master|admin|app|live|production).?key
      (?:the|your|my|our|its).key key(?=.?[:=]) (?:access|auth|api)?tokens? secrets? bearer authorization credentials?
      claves? cl[eé]s? jeton schlüssel (?:api|zugangs|zugriffs).?schlüssel chiave chave sleutel klucz* ключ* токен*`,
    parts: "密钥 金鑰 令牌 apiキー トークン api.키 토큰 مفتاح कुंजी",
  },
  "private-key": {
    words: `priv(?:ate)?.?key clave.privada cl[eé].priv[eé]e private[rn]?.schlüssel chiave.privata chave.privada
      (?:закрыт|приватн)*.ключ*`,
    parts: "私钥 秘密鍵 개인.?키 المفتاح.الخاص निजी.कुंजी",
  },
  /** Numbered with dots, like an address. */
  version: {
    words: `v ver versions? builds? releases? firmware rev revision patch (?:up|down)?grade[ds]?(?:.from|.to)?
      update[ds]?(?:.to)? driver kernel sdk assembly chrome edge sections? clauses? paragraphs? chapters? articles?
      annex appendix figure table step rule requirement oid versi[oó]n* versão versie wersj* sección apartado abschnitt
      kapitel chapitre верси* сборк* раздел* пункт*`,
    parts: "§ 版本 バージョン 버전 إصدار संस्करण",
  },
  /** Identifies a thing, or measures one. */
  other: {
    words: `orders? tickets? invoices? tracking shipment parcel package consignment waybill ref references? confirmation
      booking reservation case claim policy application receipt transaction txn trace request session job serial s/n sku
      part model item product catalog(?:ue)? batch lot isbn(?:.1[03])? issn ean upc gtin barcode imei doi po rma flight
      account routing id uuid guid commit hash checksum digest sha md5 fingerprint timestamp epoch voucher coupon promo
      code total amount balance price fee population date expiry expires issued born dob patent zip ein
      pedido factura referencia seguimiento reserva solicitud código commande facture référence suivi dossier demande colis
      bestell* auftrag* rechnung* sendung* vorgang* artikel* serien* referenz* antrag* kundennummer ordine fattura
      encomenda fatura factuur* zamówieni* заказ* сч[её]т* заявк* артикул* трек*`,
    parts: "订单 訂單 单号 工单 发票 编号 序列号 注文 追跡 請求書 주문 송장 طلب فاتورة تتبع ऑर्डर",
  },
  /** Marks a well-known value as an illustration. */
  example: {
    words: `examples?(?![.][a-z]) e[.]g samples? format(?:ted|s)? placeholders? dummy fake fictional fictitious tests? testing
      sandbox such.as like instance default docs documentation router dns resolvers? ejemplo formato prueba exemple
      beispiel* z[.].?b test(?:karte|nummer)* esempio exemplo bijvoorbeeld przykład* например пример* формат* тестов*`,
    parts: "例如 示例 格式 测试 例えば 예시 مثال उदाहरण",
  },
} as const;

export type Label = keyof typeof LABELS;

/** May stand between a label and the value that it names. */
export const LINKING_WORDS = `numbers? num no nos nr n[º°] id ids code is was are were reads value of and or
  n[uú]mero de es est ist lautet nummer è é to номер это رقم هو नंबर संख्या`;
export const LINKING_PARTS = "号码 番号 号 是 为 は 번호 는 은";
