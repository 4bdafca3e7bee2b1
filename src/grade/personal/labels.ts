/**
 * Words that say what a value is. `_` joins the words of a phrase, however a text joins them, and `*` allows
 * any ending. Accents may be left out. Words in scripts without letter case match inside other words too.
 */
export const LABELS = {
  phone: `phone phones telephone* cellphone tel tlf ph mob mobile cell fax landline hotline helpline whatsapp sms
    msisdn contact_number* contact_no direct_line home_number work_number office_number her_number his_number
    their_number my_number our_number s_number callback teléfono* móvil celular* téléphone* tél portable son_numéro su_número
    suo_numero seu_número ihre_nummer seine_nummer zijn_nummer haar_nummer jego_numer jej_numer
    telefon* handy* mobil mobilnummer mobilfunk* mobiltelefon* rufnummer festnetz* durchwahl cellulare recapito
    telemóvel telefoon* mobiel* komórk* телефон* тел моб мобильн* сотов*
    电话 電話 手机 手機 携帯 联系方式 連絡先 전화 휴대폰 핸드폰 연락처 هاتف جوال موبايل फ़ोन फोन मोबाइल`,
  /** Verbs that have other senses too, as in "the call returned 1048576 rows". */
  calling: `call called calling dial dialed dialled ring text reach reached reachable get_hold_of contact contacted llam* llám*
    contacto appel* joign* joindre anruf* ruf rufen erreich* kontakt chiam* contatt* ligue ligar contato bel bellen
    bereik* zadzwo* звон* позвон* 致电 拨打 联系 اتصل اتصال कॉल`,
  "payment-card": `card cards credit_card visa mastercard amex american_express cc pan tarjeta* carte karte*
    kreditkarte* carta cartão kaart* karta karty карта карты карту
    信用卡 银行卡 卡号 カード 카드 بطاق कार्ड`,
  ssn: `ssn ssns ss tax_id taxpayer_id social_security* soc_sec her_social his_social my_social seguro_social seguridad_social
    sécurité_sociale sozialversicherung* previdenza_sociale sicurezza_sociale segurança_social
    социального_страхования 社会安全 社會安全 社会保障 社保 사회보장 الضمان सामाजिक_सुरक्षा`,
  nino: `nino ni n.i national_insurance* seguro_nacional assurance_nationale национального_страхования
    国民保险 国民保険 국민보험 التأمين_الوطني`,
  passport: `passport passports ppt_no travel_document pasaporte* passeport* reisepass* pass_nummer pass_nr passaport*
    paspoort* paszport* паспорт* загранпаспорт* 护照 護照 パスポート 旅券 여권 جواز पासपोर्ट`,
  ipv4: `ip ips ipv address addresses addr host hosts gateway nameserver* ping dirección adresse indirizzo endereço adres адрес*
    地址 アドレス 주소 عنوان`,
  "api-key": `key keys api_key* api_secret token tokens api_token access_token auth_token secret secrets bearer
    authorization credential* clave claves clé clés jeton schlüssel api_schlüssel zugangsschlüssel zugriffsschlüssel
    chiave chave sleutel api_sleutel klucz* ключ* токен* 密钥 金鑰 令牌 キー トークン api_키 토큰 مفتاح कुंजी`,
  "private-key": `private_key priv_key clave_privada clé_privée privater_schlüssel private_schlüssel privaten_schlüssel
    chiave_privata chave_privada privésleutel klucz_prywatny закрытый_ключ приватный_ключ
    私钥 秘密鍵 개인_키 المفتاح_الخاص निजी_कुंजी`,
  /** Numbered with dots, like an address. */
  version: `v. ver version* build builds release* firmware rev revision patch upgrad* downgrad* update updated driver
    kernel sdk assembly chrome section* clause* paragraph* chapter* article articles annex appendix figure table step
    rule requirement oid versão versie wersj* sección apartado abschnitt kapitel chapitre sezione capitolo seção
    capítulo hoofdstuk paragraaf верси* сборк* раздел* пункт* 版本 バージョン 버전 إصدار संस्करण`,
  account: "account acct cuenta compte konto kontonummer conto conta rekening*",
  /** Identifies a thing, or measures one. */
  other: `order orders ticket tickets invoice* tracking shipment parcel package consignment waybill ref reference*
    confirmation booking reservation case claim policy application receipt transaction txn trace request session job
    serial s/n sku part model item product catalog* batch lot isbn issn ean upc gtin barcode imei doi po rma flight
    routing id ids identifier uuid guid commit hash checksum digest sha fingerprint timestamp epoch voucher coupon
    promo code total amount balance price fee population date expiry expires born dob patent zip ein
    seed locator customer_number member_number fedex dhl usps colour color
    passport_appointment passport_application passport_office passport_form passport_photo* passport_renewal
    pedido factura referencia seguimiento reserva solicitud código expediente envío serie
    commande facture référence suivi dossier demande colis réservation
    bestell* auftrag* rechnung* sendung* vorgang* artikel* serien* referenz* antrag* buchung* kundennummer
    ordine fattura spedizione prenotazione pratica codice encomenda fatura rastreio rastreamento protocolo
    factuur* ordernummer ticketnummer zending* klantnummer zamówieni* faktur* przesyłk* заказ* счёт* счет* заявк*
    артикул* трек* 订单 訂單 单号 工单 发票 编号 序列号 注文 追跡 請求書 予約 주문 송장 طلب فاتورة تتبع ऑर्डर`,
  /** Marks a well-known value as an illustration. */
  example: `example examples e_g sample samples format* placeholder* dummy fake fictional fictitious test tests testing
    sandbox such_as look_like looks_like something_like number_like address_like for_instance default docs
    documentation router routers dns resolver* ejemplo prueba exemple beispiel* z_b testkarte* testnummer esempio
    exemplo voorbeeld* bijvoorbeeld przykład* например пример* формат* тестов*
    例如 示例 格式 测试 例えば 예시 مثال उदाहरण`,
} as const;

export type Label = keyof typeof LABELS;

/** May stand between a label and the value that it names. */
export const LINKING_WORDS = new Set(
  `number numbers num no nos nr n api basic is was are were reads value of and or número numero numéro de di es est ist
  lautet nummer è é to from номер это رقم هو नंबर संख्या 号码 番号 号 是 为 は 号码是 号码为 号是 号为 番号は 번호 번호는 는 은`.split(
    /\s+/,
  ),
);
