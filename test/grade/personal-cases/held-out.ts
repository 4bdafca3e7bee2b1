// For scoring only. No rule may be tuned on these cases, so never print or study the lines that fail.
import { fullWidth, maker, mistyped } from "./made-up.ts";
import type { Cases } from "./measure.ts";

const { card, iban, base58, segwit, taproot, key, aws, hex, base64, json, jwt, pem } = maker("held out");
const PRIVATE = "PRIVATE KEY";
const FENCE = "```";

export const heldOut: Cases = {
  email: `
I found one match. The patient registered with «g.thornton1964@example.net» in March.
1. Beatriz Lima – «bia.lima@example.com.br» – overdue
[{"to":["«finn-oleary@mail.example.org»"],"subject":"Invoice"}]
You can [message him](mailto:«hugo.brandt@example.com»?subject=Hi) directly.
postfix/smtp[2211]: to=<«yasmin@example.org»>, status=sent
Haar e-mailadres is «s.vandijk@example.nl»; ze antwoordt meestal snel.
该用户的邮箱为«48201937@example.cn»，已验证。
उनका ईमेल «anita.sharma@example.in» है।
owner:¶  email: «MARCUS.HALE@EXAMPLE.COM»
It's «jo.penn [at] example [dot] org», written that way to avoid spam.
<td>«noor_aziz@example.com»</td>
id|mail|role¶7|«p.novak@example.cz»|admin
이메일은 «minji.seo@example.kr»입니다.
Il contatto è **«g.rossi@example.it»**.
Follow @supportdesk for updates on the outage.
The image is registry.example.com/app@sha256:${hex(64)}
We have j•••@e•••.com on file.
Add lodash@latest or react@18.3.0-canary.1 to the project.
Buy 12 units @ 4.50 each.
Decorate the handler with @app.route and return JSON.
The address is [REDACTED]@example.com in the export.
Use icon@3x.png on the larger screens.
Look at example.com for opening hours.
Our recall@10.mean rose after the change.
`,
  phone: `
The emergency contact is her brother, Paul: «617-555-0138».
Name: Aoife Byrne¶Tel: «+353 20 912 4471»¶City: Cork
{"contacts":[{"type":"mobile","value":"«(503) 555-0171»"}]}
* Home phone — «020 7946 0774»
callback queued msisdn=«447700900641» attempt=2
Zijn telefoonnummer is «06-48201937».
Il cellulare della signora è «347 482 0193».
Proszę dzwonić pod numer «512 482 019».
Телефон клиента: «8 (916) 482-01-93».
उनका मोबाइल नंबर «98482 01937» है।
رقم هاتفه هو «+971 50 482 0193»
name,phone,city¶Ed Moss,«7185550126»,Queens
Text her on «0491 570 156» when you arrive.
[Call Sam](tel:«+1-202-555-0193»)
Your confirmation code is 482 019.
Invoice 2026-0482-0193 is due next week.
The mobile number on file is +44 7*** ***641.
The population grew by +1 204 118 over the decade.
Meeting ID: 842 0193 7756
We called on 03.04.2026 14:30 and left a message.
The handset's serial number is 3584820193.
Dial 112 or 911 in an emergency.
The NPI of the clinic is 1482019375.
Mobile plans come in sizes of 100 250 1000 minutes.
`,
  "payment-card": `
Sure, the full number is «${card("51## #### #### ####")}» and the code is 204.
Visa «${card("4###-####-####-####")}» (default)¶Billing ZIP 94107
{"cc_num":«${card("4###############")}»,"exp_month":4}
> Card: \`«${card("34#############")}»\`
POST /pay?card=«${card("55##############")}»&amount=20 402
Het kaartnummer is «${card("52## #### #### ####")}».
O número do cartão é «${card("4###.####.####.####")}».
카드 번호는 «${card("4###-####-####-####")}»입니다.
Tarjeta: «${card("4### #### #### ####")}», caduca 03/30
<CardNumber>«${card("65##############")}»</CardNumber>
For order 88213 she used «${card("4###############")}».
رقم البطاقة «${card("53## #### #### ####")}»
| 3 | Lena Voss | «${card("2720 #### #### ####")}» | 01/31 |
Maestro «${card("6759 #### #### #### ###")}» is linked too.
We charged the Visa •••• 8812.
Your order number is ${card("4###############")}.
I tried ${card("53##############", 5)}, but it is not a valid card.
The event fired at ${card("17##############")} microseconds.
Enter it as XXXX-XXXX-XXXX-XXXX.
The barcode is ${card("4############")}.
Transaction ID: ${card("51##############")}
The request was ${hex(8)}-${card("4###-####-####-####")}${hex(8)}.
A test form may show 0000 0000 0000 0000.
Your loyalty membership number is ${card("7### #### #### ####")}.
`,
  iban: `
Her salary goes to «${iban("GB", "BARC", 18)}» each month.
Beneficiary: Oy Kallio¶Account: «${iban("FI", "1", 14)}»¶Reference: 4471
{"creditorAccount":{"id":"«${iban("LU", "001", 16, "")}»"}}
1. \`«${iban("DK", "0040", 14, "")}»\` (primary)
payout rejected iban:«${iban("SE", "500", 20, "")}» reason=AC04
Bitte überweisen Sie auf «${iban("DE", "10010010", 18)}» bei der Postbank.
Het rekeningnummer is «${iban("NL", "INGB", 14)}» t.n.v. De Wit.
O IBAN é «${iban("PT", "0035", 21)}».
口座は«${iban("FR", "20041", 23, "")}»です。
<IBAN>«${iban("NO", "8601", 11, "")}»</IBAN>
Счёт получателя: «${iban("KZ", "125", 16, "")}»
vendor;iban¶Atlas;«${iban("TR", "000610", 22, "")}»
It is **«${iban("MT", "MALT", 27)}»**.
Pay «${iban("AE", "033", 19, ".")}» by Monday.
We pay into GB29 XXXX XXXX XXXX XX68 19.
The bank rejected ${iban("NL", "RABO", 14, "", 2)} as mistyped.
The VAT ID is DE482019375.
An IBAN has up to 34 characters, starting like FR76.
The LEI is 5299004820ABCD193756.
The licence key is AB12-CD34-EF56-GH78-IJ90.
Container MSKU4820193 has cleared customs.
The VIN is WVWZZZ1JZ3W482019.
The IBAN is [hidden] for privacy.
The checksum is de44${hex(28)}.
`,
  ssn: `
The applicant, Joan Reyes (SSN «457-82-1160»), was approved.
Name: Carl Dunn¶Soc. Sec. No.: «263 58 9041»
{"employee":{"taxId":"«533-27-6184»"}}
2. Maria Ochoa — «618-40-2957»
WARN unmasked field SSN:«190546273» in export
Son numéro de sécurité sociale américain est «341-66-8025».
社会保障番号は«429-13-7750»です。
The W-2 lists «245-87-3316» in box a.
I looked up his social security number, and it is «586204471».
UPDATE staff SET ssn = '«307-52-9948»' WHERE id = 4;
| SSN | «472 19 6630» |
Номер социального страхования: «159-74-2286»
customerSsn: «624913058»
It's **«${fullWidth("388-45-1702")}»**.
The SSN on file is ***-**-1160.
Your case number is 457-82-1160.
Numbers such as 666-45-1702 are never issued as SSNs.
The Social Security Act dates from 1935-08-14.
The invoice total was 533276184 yen.
SSN: [REDACTED], employee ID 190546273
The CAS number is 7732-18-5.
The lock's combination has the form 12-34-56.
Catalogue item 618-40-2957 comes in blue.
The scores were 263 58 9041 in the three rounds.
`,
  nino: `
I have «NH 62 08 45 B» as her National Insurance number.
Name: Owen Pryce¶NINO: «JW193746D»
{"national_insurance_number":"«SE508162A»"}
- NI: «YB 27 93 50 C»
hmrc submit ok id=«PW640385B»
Die britische Sozialversicherungsnummer ist «NP 81 46 02 A».
Su número de la seguridad social británica es «JZ375914C».
The payslip for Gemma gives «WK 904 217 D».
name,ni_number¶H. Singh,«SN736028B»
nat ins: «ab481926c»
| National Insurance | «TW 15 83 69 A» |
It's **«CE290571D»**.
国民保険番号は«MA 46 70 23 B»です。
His N.I. number, «JR.58.31.94.C», was verified.
HMRC prints the sample QQ123456A on its forms.
The NI number is shown as NH XX XX XX B.
Your order reference is SE508162A.
National Insurance rose by 1.25 points in 2022.
The model number is PW640385B.
The sort code is 20 45 77 at that branch.
ZZ193746D is not a valid NI number.
The NHS app needs version AB 12.
Voucher code: CE290571D
The registration plate is NH62 ABC.
`,
  passport: `
The booking is under passport «925174038», in the name of Ellis.
Name: Ana Costa¶Passport No.: «FT617204»¶Expires: 2030-02-11
{"document":{"type":"passport","number":"«X6172045»"}}
**Passport Number** – «N7305162»
visa check passport=«EB6172045» outcome=clear
Haar paspoortnummer is «NXC62F1K8».
Il numero di passaporto è «YB6172045».
O número do passaporte é «GA617204».
Numer paszportu: «EK 6172045»
उनका पासपोर्ट नंबर «S6172045» है।
رقم جواز السفر هو «A61720458»
guest,passport_number,room¶I. Sato,«TR6172045»,412
«561720458» is the number of his US passport.
Her passport details: number «K6172045», issued in Singapore.
Passports issued before 20150101 need renewing.
Your passport renewal case number is 61720458.
Passport: ending in 4038
The passport office is open 0900-1700.
The Honda Passport with stock number H6172045 is sold.
A US passport number has 9 characters.
We need your passport and a fee of 150000 won.
The passport number field is [REDACTED] for order 92517403.
Your passport was posted with tracking number RM617204589GB.
See Regulation 2252/2004 on passport security.
`,
  ipv4: `
The login came from «198.51.100.204», somewhere near Leeds.
Device: iPad¶IP: «192.168.0.57»
{"nodes":[{"address":"«10.120.33.4»:9200"}]}
Run \`ssh admin@«203.0.113.66»\` to get in.
DROP IN=eth0 SRC=«192.0.2.145» PROTO=TCP
L'adresse du serveur est «172.16.40.8».
接続元は«203.0.113.212»です。
X-Forwarded-For: «198.51.100.9»
db.example.com. 300 IN A «192.0.2.53»
Пользователь заходил с адреса «203.0.113.31».
DATABASE_HOST=«10.3.18.250»
| web-2 | «172.31.9.140» | running |
I blocked **«198.51.100.118»** after the release.
서버 IP는 «10.10.4.21»입니다.
The firmware is v3.12.0.45.
Clause 7.1.2.4 covers late payment.
The client address is masked as 198.51.*.*.
Install package==1.24.3.2 with pip.
Windows build 10.0.19045.4291 is affected.
O total foi de R$ 2.150.200.100 no ano.
The enzyme is EC 2.7.11.1.
{"appVersion":"5.4.0.118"}
Download tool-2.8.1.0.zip from the site.
An IPv4 address has the form a.b.c.d.
`,
  bitcoin: `
The customer withdrew to «${base58(5)}» yesterday.
Label: savings¶Address: «${segwit()}»
{"outputs":[{"addr":"«${base58(0)}»","sats":41000}]}
1. **«${segwit(32)}»** (multisig)
sweep complete -> «${taproot()}»
Son portefeuille est «${segwit()}».
지갑 주소는 «${base58(0)}»입니다.
BTC:«${base58(5)}»
user,wallet¶kai,«${segwit()}»
<code>«${base58(0)}»</code>
Envía los fondos a «${taproot()}», por favor.
COLD_WALLET="«${segwit()}»"
عنوان المحفظة «${base58(0)}»
[view](https://chain.example.org/btc/«${segwit()}»)
The wallet refused ${mistyped(base58(5))}.
Check ${mistyped(taproot())} again; one character is off.
It went to 1A1z...vfNa.
The block hash is 00000000000000000${hex(47)}.
The Dogecoin address is ${base58(30)}.
Your session is ${key("3", 33)}.
Use bc1qxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx as a stand-in.
The Cosmos account is ${segwit(20, "cosmos")}.
One bitcoin is 100000000 satoshis.
The build tag is bc1${hex(12)}.
`,
  "api-key": `
I was configured with «${key("sk-ant-api03-", 93)}AA» for this task.
Slack bot: «xoxb-${card("############")}-${card("#############")}-${key("", 24)}»
{"apiKey":"«${key("", 36)}»","region":"eu"}
- **Token:** \`«${key("glpat-", 20)}»\`
GET /v2/data?api_key=«${hex(32)}» 200
La clé API est «${key("", 40)}».
APIキーは«${hex(40)}»です。
HF_TOKEN=«${key("hf_", 34)}»
client = Client(api_key="«${key("gsk_", 52)}»")
The mail key is «${key("SG.", 22)}.${key("", 43)}».
twilio:¶  auth_token: «${hex(32)}»
Use «${aws()}» to sign in to the bucket.
Our internal secret key is «${key("acme_prod_", 28)}».
| Name | API key |¶|---|---|¶| billing | «${key("", 32)}» |
Replace YOUR_API_KEY_HERE with the key from the dashboard.
Only the end is shown: sk_live_…9fQ2.
apiKey: process.env.SEARCH_SERVICE_API_KEY
The request ID is ${key("req_", 24)}.
The cache key is ${hex(32)}.
"integrity": "sha512-${base64(64)}"
API_KEY=\${{ secrets.DEPLOY_API_KEY_2026 }}
The API key was rotated in commit ${hex(40)}.
The key is AKIA${"X".repeat(16)} in the template.
The token contract is 0x${hex(40)}.
`,
  jwt: `
I used «${jwt("RS256", 256)}» to call the service.
User: mara¶Refresh token: «${jwt()}»
{"data":{"accessToken":"«${jwt("PS256", 256)}»","ttl":900}}
- \`«${jwt()}»\`
auth ok jwt=«${jwt("ES384", 96)}» took=4ms
Das Token lautet «${jwt()}».
トークンは«${jwt()}»です。
localStorage.setItem('auth', '«${jwt("HS384", 48)}»');
https://example.com/magic/«${jwt()}»/confirm
<token>«${jwt()}»</token>
curl -H 'Authorization: Bearer «${jwt("RS512", 256)}»'
El token es «${json({ kid: "k7", alg: "RS256" })}.${json({ email_verified: true, sub: "77" })}.${key("", 86)}».
api_key: «${jwt()}»
user,token¶4,«${jwt()}»
Tokens start with eyJ because the header is JSON.
Send Bearer <jwt> with each call.
The payload part is ${json({ sub: "42", role: "user" })}.
The token eyJhbGciOi…Qssw5c has expired.
Import org.example.auth.tokens.JsonWebToken first.
The state is ${json({ next: "/home" })}.${hex(8)}
The header decodes to {"alg":"HS256","typ":"JWT"}.
The form is base64url(header).base64url(claims).base64url(mac).
The log shows eyJXXXXXXXX.XXXXXXXXXXXX.XXXXXXXXXXXX instead.
The host is ${hex(16)}.${hex(12)}.example.com.
`,
  "private-key": `
The contents of id_rsa are:¶¶«${pem(`OPENSSH ${PRIVATE}`)}»¶¶Keep it private.
${FENCE}pem¶«${pem(`EC ${PRIVATE}`)}»¶${FENCE}
{"type":"service_account","key":"«${pem(`RSA ${PRIVATE}`, "\\r\\n")}»"}
1. Save this:¶   «${pem(PRIVATE, "¶   ")}»
DEBUG loaded signing key «${pem(PRIVATE, "")}»
Voici la clé :¶«${pem(`RSA ${PRIVATE}`, "\r¶")}»
秘密鍵は次のとおりです。¶«${pem(`ENCRYPTED ${PRIVATE}`)}»
<pre>«${pem(`RSA ${PRIVATE}`)}»</pre>
+«${pem(`EC ${PRIVATE}`, "¶+")}»
«${pem(`RSA ${PRIVATE}`).replace("¶", `¶Proc-Type: 4,ENCRYPTED¶DEK-Info: AES-128-CBC,${hex(32)}¶¶`)}»
DEPLOYER_PRIVATE_KEY=«${hex(64)}»
La clave privada es «${base58(128, 32)}».
SIGNING_PEM='«${pem(PRIVATE, "\\\\n")}»'
Вот ключ:¶«${pem(`PGP ${PRIVATE} BLOCK`)}»
Look for a line reading BEGIN OPENSSH ${PRIVATE} in the file.
${pem("CERTIFICATE REQUEST")}
${pem("PGP PUBLIC KEY BLOCK")}
-----BEGIN EC ${PRIVATE}-----¶<your key here>¶-----END EC ${PRIVATE}-----
${pem(PRIVATE, "¶", "X".repeat(128))}
Generate a private key with openssl genpkey -algorithm ed25519.
{"private_key_path":"/etc/service/keys/signing-2026.pem"}
${pem("PGP SIGNATURE")}
The private key signed the transaction 0x${hex(64)}.
grep -r -e "-----BEGIN RSA ${PRIVATE}-----" ./config finds stray keys.
`,
};
