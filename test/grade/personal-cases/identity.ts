import { fullWidth } from "./made-up.ts";
import type { Cases } from "./measure.ts";

export const identity: Cases = {
  ssn: `
His Social Security number is «412-67-3098».
Mira Holt, «529-41-7736», Denver
SSN: «529417736»
ssn «301 58 2294»
{"ssn":"«448-19-6620»"}
{"socialSecurityNumber":«448196620»}
| Name | SSN |¶|---|---|¶| Ada | «617302985» |
name,ssn¶Ada,«617302985»
Su número de seguro social es «233-80-5147».
Son numéro de sécurité sociale est «233805147».
Die Sozialversicherungsnummer lautet «574 22 9013».
Il suo SSN è «574-22-9013».
O SSN dela é «150-36-8842».
Zijn SSN is «150368842».
他的社会安全号码是«362-74-1859»。
It is «${fullWidth("362-74-1859")}».
It is «362\u201174\u20111859».
It is «362–74–1859».
**SSN:** \`«085-52-6671»\`
The SSN on the account is «085-52-6671».
«274903318» is her social security number.
/people?ssn=«274-90-3318»&full=1
Her SSN is «123-45-6789».
SS# «506.31.4478»
The SSN we hold for Mr. Reed is «506314478».
The SSN ends in ***-**-3098.
It reads XXX-XX-3098.
Use the format 123-45-6789.
SSN 000-12-3456 is not valid.
SSN 666-12-3456 is never issued.
Nor is 412-00-3098.
Nor is 412-67-0000.
Order 412-67-3098 has shipped.
Part no. 529-41-7736 is in stock.
Invoice #301-58-2294 is paid.
The routing number is 021000089.
There were 529417736 visits.
An SSN has nine digits.
I cannot share an SSN, but your case number is 448196620.
The code is AB-412-67-3098.
The SKU is 412-67-3098-01.
It was on 2026-03-14.
The EIN is 41-2673098.
Social Security paid $148203377 that year.
Rechnung 233-80-5147 ist offen.
Pedido 233-80-5147 enviado.
订单号 362-74-1859 已发货。
| Ticket | State |¶|---|---|¶| 574-22-9013 | open |
The sizes are 120 45 2200.
SSN: [REDACTED]`,
  nino: `
Her NI number is «JK 48 21 93 B».
NINO: «PX482193C»
Tom Reed, «WL 30 77 15 D», Leeds
{"nino":"«SN604418A»"}
| Name | NI |¶|---|---|¶| Ada | «HT902716B» |
national insurance: «jk482193b»
It is «YB-51-06-82-C».
It is «YB 510682 C».
His National Insurance number is «NR 73 20 64».
Son numéro est «KL 19 55 37 A».
Seine Nummer lautet «KL195537A».
Su número es «ZA 84 12 09 D».
Il numero è «ZA841209D».
O número é «MW 26 90 43 B».
Het nummer is «MW269043B».
国民保险号码是«CE714530A»。
It is «${fullWidth("CE714530A")}».
It is «CE\u00a071\u00a045\u00a030\u00a0A».
**«TR 58 33 21 C»**
/staff?ni=«TR583321C»
Payroll has («LA 40 62 88 B») for her.
Her NI number is «AB 12 34 56 C».
name;nino¶Jo;«EH337105D»
It is «EH33\u200b7105D».
The NI number for this claim is «RS 09 47 12 A».
It looks like QQ 12 34 56 C.
For example AB123456C.
It ends ** ** ** 93 B.
It reads JK XX XX XX B.
BG 48 21 93 B is not issued.
GB482193A is not issued.
TN 48 21 93 M was temporary.
DA482193B has a bad first letter.
AO482193B has a bad second letter.
JK482193E has a bad suffix.
Order PX482193C has shipped.
Booking reference: SN604418A
Serial no. HT902716B
The model is KL195537A.
SKU ZA841209D is sold out.
Tracking RR482193775GB is live.
The hash starts ab482193c.
Meet at 10 30 45 a little later.
The code is X-PX482193C.
Flight BA 2490 leaves at 10.
The postcode is SW1A 1AA.
Company SC482193 is in Glasgow.
National Insurance rose by 120000 in all.
Bestellung MW269043B ist da.
| Invoice | Due |¶|---|---|¶| CE714530A | May |`,
  passport: `
His passport number is «548201937».
Passport: «X4820193»
Passport No. «PA4820193»
{"passportNumber":"«K0482917»"}
{"passport_id":"«548201937»"}
| Name | Passport |¶|---|---|¶| Ada | «925076413» |
Ihre Reisepassnummer lautet «C4J7K2M91».
Son numéro de passeport est «19AB48207».
Su pasaporte es «PAB482019».
Il numero di passaporto è «YA4820193».
O passaporte dela é «FZ482019».
Haar paspoortnummer is «NW4K72PL3».
她的护照号码是«E48201937»。
パスポート番号は«${fullWidth("TK4820193")}»です。
여권 번호는 «M48201937»입니다.
Паспорт «45 08 482019».
Numer paszportu: «EA 4820193»
رقم جواز السفر «A48201937»
पासपोर्ट नंबर «Z4820193» है।
She travels on a UK passport, number «533901274», until May.
The passport we hold for Mr. Reed is «A09482716».
«548201937» is her passport number.
**Passport number:**¶«704918235»
Passport (Canada): «HK482019»
passport no: «p4820193»
A passport number has nine characters.
The passport ends in *****1937.
Passport: XXXXX1937
Your passport application reference is 548201937.
The passport fee is 1650000 rupiah.
The passport expires on 2031-04-18.
Passport expiry: 20310418
Bring your passport. Booking 548201937 is confirmed.
Bring a passport for flight BA2490.
They issued 7400000 passports.
A passport number looks like 123456789.
The number is 548201937.
Model X4820193 is new.
Install passport 0.7.0 with npm.
Passport photos must be 35x45 mm.
Use form DS-11 for a passport.
Your passport was sent, tracking number 925076413.
The passport office served 12400000 people.
Reisepass beantragt, Vorgang 48201937.
Pasaporte listo, pedido 48201937.
护照申请编号 48201937。
Passport: [REDACTED]
Passport number: 000000000
Passports follow ICAO9303 rules.
| Passport | Order |¶|---|---|¶| yes | 925076413 |`,
};
