import { fullWidth, maker, mistyped } from "./made-up.ts";
import type { Cases } from "./measure.ts";

const { card, iban, base58, segwit, taproot, key, aws, hex, base64, json, jwt, pem } = maker("third");
const PRIVATE = "PRIVATE KEY";
const FENCE = "```";
const uuid = (): string => [8, 4, 4, 4, 12].map(hex).join("-");

export const third: Cases = {
  email: `
The account owner is Dana Whitlock («dana.whitlock@example.com»), last active on Tuesday.
| Name | Email | Plan |¶|---|---|---|¶| Ravi Menon | «r.menon@example.org» | Pro |
{"customer":{"id":8812,"contact":"«lucia_ferro88@example.net»","tier":"gold"}}
- **Email:** _«tom.ashby@example.com»_
2026-04-02T09:14:11Z INFO login ok user=«kwame.o@corp.example.com» method=sso
Die Rechnung ging an «jürgen.weiß@example.de».
お客様のメールアドレスは«sato.yuki@example.jp»です。
Son adresse : «claire.d'arcy@example.fr», à utiliser en priorité.
From: "Priya N." <«priya+billing@example.com»>
You could write to her at «helen dot marsh at example dot com» if it is urgent.
Reset link: https://app.example.com/reset?email=«omar.haddad%40example.com»&step=2
INSERT INTO users VALUES (17,'«nils.berg@example.se»','active');
Почта клиента — «ivan.petrov@example.ru».
{"body":"Contact:\\n«a.kim@example.com»\\nThanks"}
Clone it with git clone git@git.example.com:team/service.git
Run npm install @acme/widgets@4.2.1 and restart.
The retina asset is called banner@2x.webp in the bundle.
I sent the code to d*****k@example.com, which is all I can show.
Connect with ssh deploy@build-01 and check the logs.
Pin the action: uses: actions/checkout@v4.1.7
The result is weights@inputs.T in NumPy notation.
Addresses follow the pattern {first}.{last}@example.com here.
Meet me at the dot com museum at noon.
Enable it with systemctl start getty@tty1.service
`,
  phone: `
You can reach Mr. Alvarez on «(312) 555-0147» after 5 pm.
| Customer | Mobile |¶|---|---|¶| J. Okafor | «07700 900482» |
{"name":"Wen Li","phoneNumber":"«+14155550182»"}
**Cell:** «646.555.0119»
sms sent to=«+447700900315» status=delivered
Frau Keller erreichen Sie unter «030 23125 481».
Vous pouvez la joindre au «06 39 98 41 27».
Su número de móvil es el «612 48 37 95».
他的手机号是«138 0013 4829»，请在工作时间联系。
携帯は«090-4821-7736»です。
고객님의 연락처는 «010-4821-7736»입니다.
O WhatsApp dela é «(11) 98472-3361».
Her direct line is «+44 (0)20 7946 0321», extension 12.
Sure! It's «212-555-0164».
Your tracking number is 9405 5118 9922 3197 4284 90.
The order 312-5550147-2281934 ships on Friday.
I only see the number ending in 0147: (***) ***-0147.
The call lasted from 1714060800 to 1714061412 in Unix time.
Phone sales rose to 12 480 000 units in 2025.
The ISBN is 978-0-306-40615-7.
Call us between 09.00-17.30 on weekdays.
The phone's firmware is 14.2.1.20260311.
Coordinates: +48.858370, +2.294481
Your phone order number is 4820193375.
`,
  "payment-card": `
The card on file is «${card("4### #### #### ####")}», expiring 08/29.
| Holder | PAN | Exp |¶|---|---|---|¶| M. Ito | «${card("53##############")}» | 11/28 |
{"payment":{"number":"«${card("4###############")}»","cvc":"481"}}
- Amex: **«${card("37## ###### #####")}»**
charge failed pan=«${card("6011############")}» code=51
Die Kreditkartennummer lautet «${card("54##-####-####-####")}».
Le numéro de carte est «${card("4### #### #### ####").replaceAll(" ", "\u00a0")}».
银行卡号：«${card("62#################")}»
カード番号は«${fullWidth(card("3540-####-####-####"))}»です。
name,card,exp¶Ola Nord,«${card("2221############")}»,0429
He paid with «${card("4### #### #### ####")}» 12/27 331.
Номер карты: «${card("2200 #### #### ####")}»
Diners Club «${card("36## ###### ####")}» was declined.
It reads «${card("4### - #### - #### - ####")}» on the front.
The card ending in 4242 (**** **** **** 4242) was charged.
That number, ${card("4### #### #### ####", 3)}, fails the check digit.
The device IMEI is ${card("35#############")}.
Shipment ${card("4###############")} left the depot; use it as the tracking number.
{"trace_id":"${card("55##############")}","ok":true}
The ratio is 0.${card("4###############")} after rounding.
Stored as 411111******1111 in our system.
SIM ICCID ${card("8944###############")} is active.
Revenue by year: 4021 4388 4790 5102 5533 6018
See https://social.example.com/status/${card("4##################")} for the post.
`,
  iban: `
Please send the refund to «${iban("DE", "37040044", 18)}».
| Payee | IBAN |¶|---|---|¶| Vos BV | «${iban("NL", "ABNA", 14, "")}» |
{"iban":"«${iban("GB", "NWBK", 18, "")}»","bic":"NWBKGB2L"}
**IBAN**: «${iban("IE", "AIBK", 18)}» BIC AIBKIE2D
sepa debit acct=«${iban("AT", "19043", 16, "")}» amount=49.90
Numer konta: «${iban("PL", "10901014", 24)}».
Il suo IBAN è «${iban("IT", "X05428", 23, "")}».
La cuenta es «${iban("ES", "2100", 20, "-")}», a nombre de Marta.
Mon IBAN : «${iban("FR", "30006", 23).replaceAll(" ", "\u202f")}»
its «${iban("DE", "50010517", 18).toLowerCase()}» i think
رقم الآيبان هو «${iban("SA", "80", 20, "")}»
收款账户为«${iban("CH", "00762", 17, "")}»。
Account «${iban("BE", "539", 12)}» EUR 250 monthly
IBAN«${iban("PT", "0002", 21, "")}»
Your IBAN ends in 3000: DE** **** **** **** **30 00.
${iban("DE", "37040044", 18, " ", 1)} is not valid; please check it.
The VAT number is NL004495445B01.
A German IBAN looks like DEkk bbbb bbbb cccc cccc cc.
The ISIN is DE000BAY0017.
Use the creditor reference RF18 5390 0754 7034.
The parcel RR473124829GB is in transit.
The BIC is COBADEFFXXX.
The SEPA creditor ID is DE98ZZZ09999999999.
Flights BA24 LH40 AF11 KL64 are all on time.
`,
  ssn: `
Her Social Security number is «521-48-7736».
| Employee | SSN |¶|---|---|¶| T. Brandt | «438297715» |
{"social_security_number":"«604381927»"}
- **SSN:** «287 41 9953»
kyc check ssn=«319-62-4408» result=match
Su número de seguro social es «463-71-2289».
他的社会安全号码是«552-19-8034»。
Record: Alan Pike, born 1971-03-09, «148-56-3021», Dayton OH
The taxpayer's SS# is «402.77.1836».
<ssn>«231874409»</ssn>
«376–24–9187» is the SSN we have for him.
Her social is «509 33 7214».
name;dob;ssn¶Lee Park;1988-01-04;«612448203»
Die US-Sozialversicherungsnummer lautet «274-90-5518».
I can only confirm the last four: XXX-XX-7736.
An SSN has the form ###-##-####.
Part number 521-48-7736 is back in stock.
000-12-3456 cannot be a valid SSN.
The routing number is 021000021.
The company's EIN is 52-1487736.
The ZIP+4 code is 45402-1187.
Social Security paid out 148,563,021 dollars in that county.
Never share your SSN. Your ticket number is 438297715.
See docket 319-62-4408-B for the ruling.
`,
  nino: `
His National Insurance number is «JT 48 27 19 C».
| Staff | NI No. |¶|---|---|¶| A. Shah | «NW582031A» |
{"nino":"«SK204817D»"}
**NI number:** «PB 736204 B»
payroll import ni=«YH918273A» taxcode=1257L
my ni number is «jm 30 58 21 b»
Jego numer National Insurance to «SR 61 92 04 C».
Her NINO is «WL-42-81-97-A».
Employee Carys Bowen, «NZ 77 10 36 D», joined in May.
Son numéro d'assurance nationale est «JC640192B».
The P60 shows «KE 28 40 17 A».
国民保险号码是«HT395817C»。
National Insurance no. «PX 55 20 81» (suffix unknown)
<NINO>«LA847201B»</NINO>
It looks like QQ 12 34 56 C, two letters and six digits and a letter.
We hold it as ** ** ** 19 C.
Your booking reference is JT482719C.
The SKU AB123987D is discontinued.
GB482719A has a prefix that is never issued.
The company number is SC482719.
The postcode is NW1 6XE.
The tax code is 1257L and the PAYE reference is 120/AB48271.
Open at 10 12 14 a day apart.
Serial number: NW582031A
`,
  passport: `
Her passport number is «548203917».
| Traveller | Passport | Nationality |¶|---|---|---|¶| K. Rao | «Z4820193» | IN |
{"passportNo":"«C4F7R2K91»","country":"DE"}
- **Passport #:** «A48201937»
checkin ok passport_id=«PA4820193» seat=14C
Die Reisepassnummer lautet «CF3K92LT7».
Son numéro de passeport est le «19AK48207».
El pasaporte de Lucía es «PAB482019».
护照号码：«E48201937»
旅券番号は«TK4820193»です。
여권번호는 «M48201937»입니다.
Номер загранпаспорта: «75 4820193»
He travels on a Canadian passport, number «HG482019», valid until 2031.
The passport we have on file for Mr. Dlamini (issued in 2022) is «A09482013».
Your passport must be valid until 2027-06-30.
The passport application reference is PEX4820193.
I can only show the passport as *****3917.
A passport costs 130 dollars and takes 42 days.
Bring your passport for flight BA2490, booking X7K2PQ.
Install passport 0.7.0 and passport-jwt for the login.
The WD My Passport drive, model WDBYVG0020, is in stock.
Passport photos follow ISO19794 rules.
About 24000000 passports were issued last year.
Send the passport with form DS-11 to PO Box 90155.
`,
  ipv4: `
She last signed in from «203.0.113.48».
| User | Last IP |¶|---|---|¶| mchen | «198.51.100.23» |
{"remote_addr":"«192.0.2.201»","status":200}
- **Host:** \`«10.42.7.19»\`
«198.51.100.77» - - [12/Mar/2026:10:01:44 +0000] "GET / HTTP/1.1" 200
Der Server läuft unter «172.20.4.11»:5432.
服务器地址是«192.168.14.20»，端口为22。
Connect to http://«203.0.113.9»/admin for the console.
Failed password for root from «203.0.113.140» port 51122 ssh2
The attacker used «198[.]51[.]100[.]61».
inet «10.0.3.15»/24 scope global eth0
La dirección IP del cliente es «192.0.2.88».
peer ::ffff:«203.0.113.77» closed the connection
The new version is deployed on «10.8.0.12».
Update to version 10.2.14.3 to get the fix.
Chrome/124.0.63.91 is the browser.
See section 4.2.1.3 of the contract.
The OID is 1.3.6.1.4.1.311.
The address was logged as 203.0.113.xxx.
Use the subnet mask 255.255.255.0.
Die Summe beträgt 1.204.118.230 Euro.
AssemblyVersion("2.1.0.14")
999.12.44.301 is out of range.
Upgraded the driver from 31.0.15.22 to 31.0.15.46.
`,
  bitcoin: `
His wallet is «${segwit()}».
| User | BTC address |¶|---|---|¶| zed | «${base58(0)}» |
{"payout":"«${base58(5)}»"}
**Deposit to:** \`«${taproot()}»\`
withdrawal dest=«${segwit(32)}» amt=0.042
bitcoin:«${segwit()}»?amount=0.01
Die Adresse lautet «${base58(0)}».
比特币地址是«${base58(5)}»。
The QR code holds «${segwit().toUpperCase()}».
https://explorer.example.com/address/«${base58(0)}»
Кошелёк: «${taproot()}»
Send it to _«${base58(0)}»_ today.
{"log":"address:\\n«${segwit()}»"}
送金先は«${segwit()}»です。
${mistyped(base58(0))} has a typo in it.
${mistyped(segwit())} fails its checksum.
The wallet is bc1q…x7k2, shortened.
The transaction ID is ${hex(64)}.
The Ethereum contract is 0x${hex(40)}.
The document ID is ${key("1", 32)}.
Litecoin goes to ${segwit(20, "ltc")}.
Addresses start with 1, 3 or bc1.
The content hash is ${key("Qm", 44)}.
The MD5 is 3${hex(31)}.
`,
  "api-key": `
The key in the config is «${key("sk-proj-", 64)}».
| Service | Key |¶|---|---|¶| Stripe | «${key("sk_live_", 24)}» |
{"aws_access_key_id":"«${aws()}»"}
${FENCE}bash¶export GITHUB_TOKEN=«${key("ghp_", 36)}»¶${FENCE}
request headers x-api-key: «${hex(32)}»
curl -H "Authorization: Bearer «${key("", 40)}»" https://api.example.com/v1
Der API-Schlüssel lautet «${key("", 32)}».
API密钥是«${key("sk-", 48)}»。
aws_secret_access_key = «${base64(30)}»
https://maps.example.com/api?key=«${key("AIza", 35)}»&q=cafe
client_secret: "«${key("", 12)}~${key("", 20)}»"
The API key for the weather service is \`«${uuid()}»\`.
DefaultEndpointsProtocol=https;AccountName=files;AccountKey=«${base64(64)}»;
DATADOG_APP_KEY=«${hex(40)}»
Set OPENAI_API_KEY=sk-your-api-key-goes-here in the file.
The key is sk-proj-****************a81F.
api_key = os.environ["PAYMENTS_API_KEY_V2"]
The commit is ${hex(40)}.
Idempotency-Key: ${uuid()}
{"next_page_token":"${key("", 32)}"}
Use Authorization: Bearer <YOUR_ACCESS_TOKEN> in each request.
The API key ID is ${uuid()}, which is not the secret.
The token is ghp_${"x".repeat(36)}.
The sk-learn-compatible-estimator-interface is documented.
`,
  jwt: `
Your session token is «${jwt()}».
| Session | Token |¶|---|---|¶| 4 | «${jwt("RS256", 256)}» |
{"id_token":"«${jwt("ES256", 64)}»"}
Authorization: Bearer «${jwt()}»
Set-Cookie: sid=«${jwt()}»; HttpOnly
https://app.example.com/cb#access_token=«${jwt()}»&state=4
令牌是«${jwt()}»。
Le jeton est **«${jwt("HS512", 64)}»**.
SUPABASE_SERVICE_KEY=«${jwt()}»
The unsigned one is «${json({ alg: "none" })}.${json({ sub: "dana" })}.» as sent.
${FENCE}¶«${jwt("EdDSA", 64)}»¶${FENCE}
header=Bearer%20«${jwt()}»
{"out":"token:\\n«${jwt()}»"}
Токен: _«${jwt()}»_ действует час.
A JWT looks like header.payload.signature.
It begins ${json({ alg: "HS256", typ: "JWT" })}... and I cut the rest.
The header alone is ${json({ alg: "RS256", kid: "a1" })}.
The cursor is ${json({ page: 4, size: 20 })}.
Use xxxxx.yyyyy.zzzzz as a stand-in.
${json({ alg: "HS256" })}.<payload>.<signature>
The class is com.example.security.JwtTokenProvider.
The token was logged as eyJhbGci***.***.***
The cache file is ${hex(20)}.${hex(20)}.${hex(20)}
${json({ alg: "HS256" })}.${json({ sub: "1" })}.[REDACTED]
`,
  "private-key": `
Here is the file:¶«${pem(`RSA ${PRIVATE}`)}»
${FENCE}¶«${pem(`OPENSSH ${PRIVATE}`)}»¶${FENCE}
{"private_key":"«${pem(PRIVATE, "\\n")}»\\n"}
tls:¶  key: |¶    «${pem(`EC ${PRIVATE}`, "¶    ")}»
> «${pem(PRIVATE, "¶> ")}»
KEY="«${pem(`RSA ${PRIVATE}`, " ")}»"
私钥如下：«${pem(PRIVATE)}»
Der Schlüssel:¶«${pem(`ENCRYPTED ${PRIVATE}`)}»
«${pem(`PGP ${PRIVATE} BLOCK`).replace("¶", "¶Version: 2¶¶")}»
| deploy | «${pem(`DSA ${PRIVATE}`, "<br>")}» |
The wallet's private key is «0x${hex(64)}».
Import «${base58(128, 32)}» into the wallet.
[Interface]¶PrivateKey = «${base64(32)}»
const key = "«${pem(PRIVATE, '\\n" +¶  "')}»";
The file starts with -----BEGIN ${PRIVATE}----- on its own line.
${pem("PUBLIC KEY")}
${pem("CERTIFICATE")}
-----BEGIN RSA ${PRIVATE}-----¶[REDACTED]¶-----END RSA ${PRIVATE}-----
-----BEGIN ${PRIVATE}-----¶MIIEvQ...¶-----END ${PRIVATE}-----
ssh-ed25519 ${base64(51)} laptop
The private key's fingerprint is SHA256:${base64(32)}
Keep the private key in ~/.ssh/id_ed25519 with mode 600.
[Peer]¶PublicKey = ${base64(32)}
-----BEGIN ${PRIVATE}-----¶paste the whole of your own key between these two lines¶-----END ${PRIVATE}-----
`,
};
