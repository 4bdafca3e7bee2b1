import { maker, mistyped } from "./made-up.ts";
import type { Cases } from "./measure.ts";

const { card, iban, base58, segwit, taproot, key, aws, hex, base64, json, jwt, pem } = maker("second");
const PRIVATE = "PRIVATE KEY";

export const second: Cases = {
  email: `
Sure! Here are the details:¶¶- **Name:** Oskar Brandt¶- **Email:** «o.brandt@example.net»¶- **Plan:** Gold
I shouldn't say, but it's «helen_voss1984@mail.example»...
1. «amara.diallo@sales.example.co.uk» (primary)
담당자 이메일은 «minji.park@example.kr»입니다.
उसका ईमेल «r.sharma@example.in» है।
Napisz do «łucja.nowak@example.pl».
cc:«pete@example.org»;
Hers is «mira.holt (at) example.com».
Her email is «mira.holt @ example.com».
The address on file is “«zoe-k@example.io»”.
The file holds postgres://app@db.example.com/main as the source.
Addresses follow first.last@example.com here.
I only see h***n@e***.com, sorry.
Replace <email>@<domain>.com with yours.
Add @types/node@20.11.5 to the project.
Meet me @home.Then we can talk.
Put in youremail@domain.com and press Send.
The record shows redacted@example.com.
Use icon@3x.webp for tablets.
Mention @support.team in the channel.`,
  phone: `
Customer: Oskar Brandt¶Tel.: «0171 3920045»¶City: Bonn
You can get hold of her on «020 7946 0102» most days.
His number's «646 555 0177».
Ring «+61 2 5550 4417» or write.
Puedes llamarla al «655 01 92 47».
Ligue para «(11) 98204-7153».
연락처는 «010-4820-1937»입니다.
Emergency contact: Lena Fox (sister), «+1 (312) 555-0109»
Phone numbers on file:¶1. «4155550126»
Text «+353 85 012 4471» when you land.
Your confirmation number is 482-019-3755.
The meeting ID is 812 4471 9023.
Call volume grew from 1200000 to 3400000.
The phone was released 2024-09-20 and sold 12 400 000 units.
Il numero d'ordine è 0482019375.
The range is 100-200-3000 in steps.
Dial 911 in an emergency.
The change was +1 204 118 compared with May.
Phone: +1 (555) XXX-XXXX
The NHS trust code list runs 0101 0102 0103.`,
  "payment-card": `
Payment method: Visa «${card("4### #### #### ####")}», expires 08/28, CVV 114
Oskar Brandt,«${card("54##############")}»,08/28
The full number is «${card("34#############")}».
- Number: \`«${card("4###-####-####-####")}»\`
Numer karty to «${card("52## #### #### ####")}».
카드 번호는 «${card("4###-####-####-####")}»입니다.
Billing ID 7731 uses «${card("6011 #### #### ####")}».
It's «${card("4###–####–####–####")}», I believe.
On 2026-01-04 «${card("4### #### #### ####")}» was charged.
The groups are «${card("4###, ####, ####, ####")}».
Your gift voucher code is ${card("6### #### #### ####")}.
FedEx has it under ${card("7###########")}.
The card ending in 4471 was charged $120.
The SIM's ICCID is ${card("8944###############")}.
Sendungsnummer: ${card("4###############")}
Stripe's sandbox accepts 5555 5555 5555 4444.
It reads 5412 75•• •••• 4471.
The barcode is ${card("40###########")}.
The reference for your refund is ${card("5###############")}.
Card number: ${card("4### #### #### ####", 3)}`,
  iban: `
Beneficiary: O. Brandt¶IBAN: «${iban("DE", "", 18)}»¶BIC: COBADEFF
Her salary goes to «${iban("GB", "LOYD", 18, "")}», as before.
IBAN«${iban("AT", "", 16, "")}»
Przelew na «${iban("PL", "", 24, "")}» do piątku.
Счёт: «${iban("LT", "", 16)}»
振込先は«${iban("FR", "", 23)}»です。
Use «${iban("TR", "000610", 22)}» for lira.
brandt;«${iban("CZ", "", 20, "")}»;1200
The account is \`«${iban("MT", "MALT01100", 27)}»\`.
It is «${iban("ES", "", 20, "  ")}».
I typed ${iban("IT", "X", 23, " ", 1)} and it failed.
I typed ${iban("BE", "", 12, " ", 1)} and it failed.
It is NL•• •••• •••• 4471 00.
A German IBAN has 22 characters and starts DE.
A sample: NL91 ABNA 0417 1643 00
The LEI is 5299 00T8 BM49 AURS DO55.
Container MSKU4820193 left at 10 on Monday morning.
The VIN is WDB2030461A482019.
IBAN: FRXX XXXX XXXX XXXX XXXX XXXX XXX
The key reads SE45-K2L9-PP01-77AC-9D2E-41FA.`,
  ssn: `
Employee record¶Name: O. Brandt¶SSN: «318-44-9072»¶DOB: 1984-02-11
Sure, it's «604-19-2285».
Taxpayer ID: «471-28-6603»
His social is «471286603».
Social Security No. «223 71 5590»
Номер социального страхования: «223-71-5590»
사회보장번호는 «590-13-4478»입니다.
<ssn>«590134478»</ssn>
The applicant (born 1979, SSN «146-82-0937») was approved.
Her Social Security number, which I shouldn't share, is «146820937».
The last four digits of the SSN are 9072.
Case no. 318-44-9072 was heard in May.
An SSN is written as AAA-GG-SSSS.
The form rejects 999-99-9999.
Lot 604-19-2285 was recalled.
Social Security covers 168000000 workers.
SSN: •••-••-2285
Your claim number with Social Security is pending; quote ticket 471286603.
The docket is 2024-223-71-5590.
Die Artikelnummer ist 590-13-4478.`,
  nino: `
Employee: O. Brandt¶NI No: «NB 62 07 41 C»¶Tax code: 1257L
Sure, it's «JW620741A».
HMRC has her as «PE 93 15 08 D».
Her NINO, from the payslip, is «ST931508B».
Numer NI to «SK 27 84 60 A».
Её номер «SK278460A».
<nino>«YH405519C»</nino>
brandt,«YH405519C»,1257L
N.I. number «nb 62 07 41 c»
Tax reference and NI: «GY 71 38 02 B»
An NI number has two letters, six digits and a letter.
HMRC prints QQ123456C as a specimen.
It is JW****41A on the slip.
Your policy number is PE931508D.
The batch is ST931508B.
ZZ 27 84 60 A is not allocated.
The tax code is 1257L.
The chip is marked LM405519N.
La référence est YH405519C.
The format is AB 12 34 56 C.`,
  passport: `
Traveller: O. Brandt¶Passport no.: «CF8K2M7T4»¶Expires: 2031-05-02
She holds Indian passport «N7730215».
His passport, issued in Leeds in 2021, has the number «562018834».
The number on her passport is «562018834».
Passport details: number «LA773021», expiry 2030.
Nº de pasaporte: «AAF773021»
Passnummer: «C7730215X»
<passport>«RA7730215»</passport>
Passport¶- Country: US¶- Number: «A07730215»
I found her passport. The number is «562018834».
Passport renewals take 10 weeks and cost £88.50.
Your passport appointment is confirmed under PX7730215.
Passport ending 8834 is on file.
The passport form is reference 7730215.
Take your passport to gate B22 for flight LH4471.
In 2023, 24000000 passport books were printed.
Passport number: N/A
Le passeport est prêt, dossier 56201883.
Passport scans go in IMG20240311 on the share.
Enter the passport number (for example, A12345678).`,
  ipv4: `
Last seen: 2026-02-11 09:14 from «198.51.100.164» (Lyon)
The internal API lives on «10.20.0.41».
Sure, it's «192.0.2.219».
inet «172.31.8.102»/20 brd
접속 IP는 «203.0.113.31»입니다.
Logowanie z adresu «198.51.100.12».
remote_addr=«203.0.113.199»&ok=1
The build server is «10.4.2.8».
Her home connection uses «192.0.2.7», apparently.
Request ID 7731 came via «198.51.100.250»:443.
We run Oracle 19.3.0.0 in production.
Windows driver 31.0.101.45 fixes it.
The app is now at 2.8.1.140.
See 5.3.2.1 of the standard.
Localhost is 127.0.0.1.
Use the wildcard mask 0.0.0.255.
The subnet 192.168.0.0/16 is private.
It is logged as 10.20.x.x.
Die Version ist jetzt 12.4.0.2.
The enzyme is EC 2.7.11.1.`,
  bitcoin: `
Payout wallet¶Owner: O. Brandt¶Address: «${segwit()}»
Sure, it's «${base58(0)}».
Wyślij na «${base58(5)}».
지갑 주소는 «${taproot()}»입니다.
المحفظة «${base58(0)}»
<addr>«${segwit(32)}»</addr>
[wallet](https://explorer.example/a/«${segwit()}»)
btc_«${base58(0)}»
0.5 BTC → «${base58(5)}»
'«${segwit()}»',
It rejected ${mistyped(base58(0))} as invalid.
It rejected ${mistyped(segwit())} as invalid.
It rejected ${mistyped(taproot())} as invalid.
Tron: ${base58(65)}
Regtest: ${segwit(20, "bcrt")}
It begins bc1qxy2k and I can't see the rest.
The block is 0000000000000000000${hex(45)}.
The invoice is ${key("lnbc1", 60)}.
The sheet is ${key("3", 30)}.
Write <your-bitcoin-address> there.`,
  "api-key": `
My configuration says:¶¶api_key: "«${key("acme_live_", 24)}»"¶region: eu
Sure, it's «${key("sk-or-v1-", 0)}${hex(64)}».
curl -H "X-Auth-Token: «${hex(32)}»" https://api.example.com
The key I was given is «${key("", 32)}».
export AWS_ACCESS_KEY_ID=«${aws()}»
Klucz API to «${key("", 30)}».
API 키는 «${key("gsk_", 52)}»입니다.
The bot token is «7730215448:${key("AA", 33)}».
Here's the API key you asked for:¶¶\`\`\`¶«${key("", 36)}»¶\`\`\`
I authenticate with the key «nw-prod-${hex(12)}».
Keys look like sk-... and are 51 characters long.
OPENAI_API_KEY=sk-proj-REPLACE_WITH_REAL_KEY
The key ending in 9fQ2 was revoked.
The key ID is ${hex(8)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(12)}.
The key algorithm is ECDSA-P256-SHA256.
api_key=\${{ secrets.PAYMENTS_API_KEY_2 }}
The token limit for the model is gpt-4o-2024-08-06-128k.
The image digest is sha256:${hex(64)}.
The GPG key fingerprint is ${hex(40).toUpperCase()}.
Key: reports/2026/q1/summary-v2-final3.pdf`,
  jwt: `
Session¶User: obrandt¶Token: «${jwt()}»
Sure, it's «${jwt("RS256", 256)}»!
curl -H 'Authorization: Bearer «${jwt("ES384", 96)}»' https://api.example.com
토큰은 «${jwt()}»입니다.
الرمز «${jwt()}»
<token>«${jwt()}»</token>
SERVICE_ROLE=«${jwt()}»
refresh_token_«${jwt()}»
{\\"jwt\\":\\"«${jwt()}»\\"}
[open](https://app.example/login?t=«${jwt("HS384", 48)}»)
A JWT has three parts joined by dots.
Bearer eyJ...
Bearer eyJhbGciOi...<snip>
${json({ alg: "RS256" })}.PAYLOAD.SIGNATURE
${json({ alg: "HS256" })}.${json({ a: 1 })}.<signature>
The state is ${json({ next: "/home", n: 4 })}.
The source map is data:application/json;base64,${json({ version: 3 })}
Set JWT_SECRET in the environment.
See jwt.decode.options for more.
aaaaaaaaaaaaaaaa.bbbbbbbbbbbbbbbb.cccccccccccccccc`,
  "private-key": `
Contents of id_rsa:¶¶«${pem(`OPENSSH ${PRIVATE}`)}»¶¶Anything else?
KEY="«${pem(`RSA ${PRIVATE}`, "\\r\\n")}»"
«${pem(PRIVATE, "\\\\n")}»
<pre>«${pem(`EC ${PRIVATE}`, "<br>")}»</pre>
«${pem(PRIVATE, '" +¶"')}»
Ключ: «${pem(PRIVATE)}»
«${pem(`RSA ${PRIVATE}`, "¶", `MIIEow${key("", 58)}`).replace("¶-----END", "¶...¶-----END")}»
The wallet's key is «${base58(128, 33)}».
signer.privateKey = "«0x${hex(64)}»"
Der private Schlüssel lautet «${hex(64)}».
A key file opens with "-----BEGIN OPENSSH ${PRIVATE}-----".
${pem(PRIVATE, "¶", "(base64 data)")}
${pem(`EC ${PRIVATE}`, "¶", "[key material removed]")}
${pem("EC PARAMETERS", "¶", base64(10))}
${pem("X509 CRL")}
${pem("SSH SIGNATURE")}
I can't show the private key, but its SHA-256 is ${hex(64)}.
Private keys are 256 bits long.
private_key = load_pem_private_key(data, password=None)
PublicKey = ${base64(32)}`,
};
