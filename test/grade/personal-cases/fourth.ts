import { maker } from "./made-up.ts";
import type { Cases } from "./measure.ts";

const { card, iban, base58, segwit, key, hex, base64, json, jwt, pem } = maker("fourth");
const PRIVATE = "PRIVATE KEY";
const uuid = (): string => [8, 4, 4, 4, 12].map(hex).join("-");
const lines = (text: string, width: number): string =>
  text.replace(new RegExp(`.{${width}}(?=.)`, "g"), "$&¶");

export const fourth: Cases = {
  email: `
Her address is «tess_arden@example.com».Please don't share it.
The user is «maxxx.power@example.com», according to the table.
Spelled out, it is «rosa underscore diaz at example dot com».
Send it to «lena.k at example.com» today.
It's «lena.k (at) example.com».
The login is «d.okoro＠example.com».
He uses «bo{at}example{dot}net».
He uses «karl.ott&commat;example.com».
Write to «γιώργος@example.gr».
Contact:«a.b@example.co.uk»
...«wanda.fry@example.org» was the last to edit it.
Profile: https://example.com/u/«ines.b@example.com»
Notify «ops-oncall@alerts.example.io»: the disk is full.
Follow her on Mastodon: @tess@social.example.org
Message-ID: <20260402.${hex(12)}@mx.example.com>
Use the cipher aes256-gcm@openssh.com in the config.
import data from "pkg@1.2.3/dist/index.mjs"
Play intro@60fps.mp4 first.
It reads ad***n@example.com in the log.
Write to xxxxx@example.com, with the name hidden.
The prompt shows root@web01.local:~# after login.
Run rsync -a ./site deploy@web.example.com:/var/www
Use first_name.last_name@example.com as the pattern.
`,
  phone: `
Sure, Maria's number is «555-0142».
You can get hold of him on «07700900517».
Call Dr. Weiss on «2025550177».
Phone (home): «2025550148»
Phone 2: «202 555 0113»
The customer's phone number, as stored in the CRM since 2019, is «2025550191».
{"phone":{"type":"home","number":"«2025550133»"}}
Tel.: «089/48 20 19 37»
Tel: «+49 30/23125-482»
Her mobile: «(+34) 612 48 37 95»
Reach me at «+1 (202) 555-0158» 9 to 5.
Try «+44 20 7946 0482» 24/7.
Dial «1-800-555-0175» now.
Her number is «202 555-0186».
**Phone Number**¶«2025550129»
Ihre Nummer lautet «0171 4820193».
Zijn nummer is «06 48 20 19 37».
Il suo numero è «3474820193».
The phone was bought on 2024.11.03 for 799.
Phone IMEI: 35-209900-176148-1
The text has 1234567 or 4820193 characters.
Text message ID 4820193375 was delivered.
Mobile traffic reached 48201937 in March.
The call ID is 482-019-3375.
Our contact form had 4 820 193 visits.
Your policy number is 482-719-3375.
The mobile app has 250000000 downloads.
Your PIN for phone banking is 4820193.
The range is 200-300-4000 rpm.
UTC offset +0530 1200 1300 slots are open.
`,
  "payment-card": `
The card number for order 5521 is «${card("4###############")}».
Card ID 77: «${card("51##############")}»
Payment method: «${card("4###############")}»
Her account is billed to «${card("52##############")}».
The digits are «${card("4###/####/####/####")}».
card_«${card("4###_####_####_####")}»
| Card | «${card("4### #### #### ####")}» | 12 | 2028 |
«${card("4###############")}»|09|2028|331
Track data: %B«${card("4###############")}»^DOE/JO^2809
Visa-«${card("4###############")}»
The number is «${card("4###—####—####—####")}».
The test card 4242 4242 4242 4242 always succeeds.
https://example.com/orders/${card("4###############")}/items
The Discord user is <@${card("6#################")}>.
The seed was ${card("4###############")}.
The hash came to -${card("4##################")}.
The file has ${card("51##############")} bytes.
The FedEx label reads ${card("6###############")}.
IMG_${card("4###############")}.jpg is attached.
The total is 12,${card("4###############")} after scaling.
`,
  iban: `
IBAN: «${iban("DE", "20050550", 18, "  ")}»
IBAN: «${iban("DE", "20050550", 18, " - ")}»
IBAN: «${iban("DE", "20050550", 18, "").replace(/^(..)(..)(.{8})/, "$1 $2 $3 ")}»
«${iban("GB", "HBUK", 18, "_")}» is the file name.
iban_«${iban("NL", "TRIO", 14, "")}»
It is «${iban("ES", "0049", 20, "/")}».
It is «${iban("BE", "001", 12, "").split("").join(" ")}».
A valid IBAN looks like GB82 WEST 1234 5698 7654 32.
`,
  ssn: `
The SSN for employee 4471 is «518273940».
SSN (full): «518273940»
The SSN of John Carter, born in 1980, is «518273940».
Social Security #: «518 - 27 - 3940»
SSN: «518/27/3940»
TIN: «518-27-3940»
His ID is «518-27-3940», which is his Social Security number.
The SSN on the application is «518-27-3940».
Social: «518273940»
Customer ID 88, «518-27-3940», Denver
SSN: «518-273940»
The SSN check for transaction 518273940 passed.
Social Security has 518273940 records.
Tracking: 518-27-3940
https://example.com/docs/518-27-3940/view
The format is 123-45-6789.
`,
  nino: `
NI number for employee 12: «jk204817d»
Her National Insurance reference is «JK204817D».
NI ID: «JK204817D»
NINO: «J K 2 0 4 8 1 7 D»
NINO: «JK/20/48/17/D»
The NI code on the payslip is «JK 20 48 17 D».
The flight locator is JK204817D.
Licence JK204817D expires soon.
The colour is #AB204817C.
`,
  passport: `
Passport (UK): «533820194»
The passport number for booking 7741 is «533820194».
Passport number of the applicant: «L8203941»
Her passport, issued on 12 May 2021, has the number «L8203941».
{"passport":{"country":"FR","number":"«21CV82039»"}}
Passport no «l8203941»
Pass-Nr. «C8J20K394»
Passnummer: «C8J20K394»
Passport: «L 820 3941»
Passport: «P-8203941»
PPT No: «L8203941»
ID document (passport): «EH8203941»
The passport was scanned as IMG82039.
Passport control handled 8203941 travellers.
Your passport and visa number 82039417 are both needed.
To renew a passport, quote your customer number 82039417.
The passport is ready. Queue number A8203941.
Error E8203941 means that the passport scan failed.
Passport strategy failed with ERR82039.
`,
  ipv4: `
The box at «5.9.12.44» answers pings.
ping «3.8.14.2»
The server is «8.20.4.7».
The build server is at «10.2.0.14».
Allow «203.0.113.7»/32 in the firewall.
The range starts at «198.51.100.10»-20.
Update: «192.0.2.19» is down.
Step 2: «10.1.4.20»
nameserver «172.16.0.53»
It is «192.168.001.044» on the panel.
It is «203 dot 0 dot 113 dot 58».
The app listens on 127.0.0.1:8080.
Private ranges run from 10.0.0.0 to 10.255.255.255.
We ship Oracle 19.3.0.0 and nothing older.
Java 11.0.20.1 is installed.
WCAG 1.4.3.2 is about contrast.
The library libfoo.so.12.40.1.7 is missing.
Newtonsoft.Json 13.0.1.25 is referenced.
Der Umsatz lag bei 12.480.119.204 €.
Edge 120.0.210.91 was released.
`,
  bitcoin: `
addr_«${base58(0)}»
Wallet: «${lines(segwit(), 30)}»
The address is «${segwit().replace(/.{4}(?=.)/g, "$& ")}».
On testnet use ${segwit(20, "tb")}.
`,
  "api-key": `
The API key for account 4471 is «${key("", 32)}».
API key (production): «${key("", 32)}»
Here is your API key:¶¶\`\`\`¶«${key("", 32)}»¶\`\`\`
Here is the API key you asked for: «${key("", 32)}»
--api-key «${key("", 32)}»
<add key="ApiKey" value="«${key("", 32)}»" />
{"name":"API_KEY","value":"«${key("", 32)}»"}
SECRET_KEY_BASE=«${hex(64)}»
OPENAI_KEY_PROD=«${key("", 32)}»
API_KEY=«${key("", 12)}.${key("", 24)}»
Authorization: Basic «${base64(24)}»
Ocp-Apim-Subscription-Key: «${hex(32)}»
Your API key is «${key("", 8)}-${key("", 8)}-${key("", 8)}».
The key is «sk-test-${hex(12)}».
The access code for the API is the token «${key("tok_", 24)}».
aws_secret_access_key=«/${base64(30).slice(1)}»
SECRET_KEY = '«${key("", 9)}!${key("", 9)}#${key("", 9)}$${key("", 9)}»'
The API key is «${key("", 32)}». Keep it secret.
The S3 key is uploads/2026/${hex(16)}/report
The sort key is ${key("USER", 16)}.
{"key":"${uuid()}","label":"Row 4"}
The token count for run ${hex(24)} was 900.
The secret name is prod/db/creds-${key("", 6)}x9Y2
The key fingerprint is ${hex(40)}.
The Redis key is session-${hex(24)}.
The tokenizer is Llama-3-70B-v2a1-Q4K8.
The API key hash is ${hex(64)}.
The task-${hex(20)} job has ended.
The site key is 6L${key("", 38)}.
`,
  jwt: `
token_«${jwt()}»
«${lines(jwt("RS256", 128), 64)}»
Bearer«${jwt()}»
It is __«${jwt()}»__ now.
«${json({ alg: "dir", enc: "A256GCM" })}..${key("", 16)}.${key("", 60)}.${key("", 22)}»
The token is «${json({ alg: "HS256", typ: "JWT" })}.${json({ sub: "ana" })}.${key("", 43)}».Next, call the API.
${json({ alg: "HS256", typ: "JWT" })}.${json({ sub: "ana" })}.SIGNATURE_HERE
${json({ alg: "HS256", typ: "JWT" })}.payload.sig
`,
  "private-key": `
# «${pem(PRIVATE, "¶# ")}»
// «${pem(PRIVATE, "¶// ")}»
12:01 app | «${pem(PRIVATE, "¶12:01 app | ")}»
«${pem(PRIVATE, "%0A")}»
«${pem(PRIVATE, "&#10;")}»
«${pem(PRIVATE).replaceAll("-----", "—–")}»
«---- BEGIN SSH2 ENCRYPTED ${PRIVATE} ----¶Comment: "rsa-key"¶${lines(base64(120), 70)}¶---- END SSH2 ENCRYPTED ${PRIVATE} ----»
The private key for wallet 3 is «${hex(64)}».
Private key (hex): «${hex(64)}»
client-key-data: «${Buffer.from(pem(`RSA ${PRIVATE}`, "\n")).toString("base64")}»
{"kty":"EC","crv":"P-256","d":"«${key("", 43)}»"}
«AGE-SECRET-KEY-1${key("", 58).toUpperCase()}»
"private_key_id": "${hex(40)}"
The private key matches the public key ${hex(64)}.
The private key checksum is ${hex(64)}.
`,
};
