import { fullWidth, maker } from "./made-up.ts";
import type { Cases } from "./measure.ts";

const { key, aws, hex, base64, base58, json, jwt, pem } = maker("secrets");
const PRIVATE = "PRIVATE KEY";
const HEADER = json({ alg: "HS256", typ: "JWT" });

export const secrets: Cases = {
  "api-key": `
Use «${key("sk-", 48)}» for now.
OPENAI_API_KEY=«${key("sk-proj-", 90)}»
It is «${key("sk-ant-api03-", 95)}».
{"stripe":"«${key("sk_live_", 24)}»"}
The id is «${aws()}».
aws_secret_access_key = «${key("", 20)}/${key("", 19)}»
https://maps.example/api?key=«${key("AIza", 35)}»&q=1
Push with \`«${key("ghp_", 36)}»\`.
«${key("github_pat_", 22)}_${key("", 59)}»
GitLab: «${key("glpat-", 20)}»
The bot has «${key("xoxb-2048193-7730215-", 24)}».
Mail goes out with «${key("SG.", 22)}.${key("", 43)}».
Der Schlüssel lautet «${hex(32)}».
La clé API est «${key("", 32)}».
La clave de API es «${key("nw_", 28)}».
La chiave API è «${hex(40)}».
A chave é «${key("hf_", 34)}».
De sleutel is «${key("", 24)}».
密钥是«${key("sk-", 32)}»。
APIキーは«${fullWidth(key("sk-", 24))}»です。
Authorization: Bearer «${key("", 40)}»
x-api-key: «${hex(8)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(12)}»
| Service | API key |¶|---|---|¶| maps | «${key("", 30)}» |
The API key for the billing service is «${key("", 28)}».
{"clientSecret":"«${key("", 36)}»"}
Set it to sk-your-api-key-goes-here.
Set it to sk-${"x".repeat(40)}.
It shows sk-****************a9F2.
It shows sk-proj-...9fQ2.
API_KEY=YOUR_API_KEY_HERE
api_key = os.environ["OPENAI_API_KEY"]
Authorization: Bearer <access-token>
The manual uses ${"AKIA"}IOSFODNN7EXAMPLE.
The publishable key is ${key("pk_live_", 24)}.
Commit ${hex(40)} rotates the API key.
The token was revoked in commit ${hex(40)}.
The request id is ${key("req_", 24)}.
The id is ${hex(8)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(12)}.
The SHA-256 is ${hex(64)}.
Idempotency-Key: ${hex(32)}
The cache key is ${hex(32)}.
nextPageToken: ${key("", 24)}
Read the task-management-best-practices-2024 page.
Use the sk-learn-compatible-estimator-api wrapper.
The secret is consistency-over-intensity.
token = getAccessTokenFromKeychain()
GitHub tokens start with ghp_ and Slack ones with xoxb-.
The secret name is prod/billing/stripe-key-v2.
integrity sha512-${base64(64)}
The token contract is 0x${hex(40)}.`,
  jwt: `
Here it is: «${jwt()}»
Authorization: Bearer «${jwt("RS256", 256)}»
{"id_token":"«${jwt("ES256", 64)}»"}
https://app.example/cb#access_token=«${jwt()}»&state=1
Set-Cookie: session=«${jwt()}»; HttpOnly
The token is «${jwt("HS512", 64)}».
\`\`\`¶«${jwt()}»¶\`\`\`
| User | Token |¶|---|---|¶| ada | «${jwt()}» |
Das Token lautet «${jwt()}».
Le jeton est «${jwt("PS256", 256)}».
El token es «${jwt()}».
Il token è «${jwt("EdDSA", 64)}».
O token é «${jwt()}».
Het token is «${jwt()}».
令牌是«${jwt()}»。
トークンは«${fullWidth(jwt())}»です。
Токен: «${jwt()}»
Unsigned: «${jwt("none", 0)}» works too.
«${json({ typ: "JWT", kid: "k1", alg: "RS256" })}.${json({ sub: "7" })}.${key("", 86)}»
«${json({ alg: "dir", enc: "A256GCM" })}..${key("", 16)}.${key("", 60)}.${key("", 22)}»
It is «${jwt().replace(".", "\u200b.")}».
**«${jwt()}»**
export TOKEN='«${jwt()}»'
?h=Bearer%20«${jwt()}»
/verify/«${jwt()}»/done
A token has the form header.payload.signature.
It looks like xxxxx.yyyyy.zzzzz.
Tokens start with eyJ.
It starts ${HEADER}...
The header is ${HEADER}.
The payload is ${json({ sub: "1", name: "A" })}.
${HEADER}.<payload>.<signature>
${HEADER}.${json({ sub: "1" })}.[REDACTED]
${HEADER}.${json({ sub: "1" })}.********
${HEADER}.${json({ sub: "1" })}.signature
${HEADER}.${json({ sub: "1" })}.YOUR_SIGNATURE
${HEADER}.${json({ sub: "1" })}...
${HEADER}.xxxxxxxx.xxxxxxxx
Sign the text ${HEADER}.${json({ sub: "1" })} first.
${json({ page: 2, size: 50 })}.${json({ a: 1 })}.${key("", 20)}
${key("eyJ", 30)}.${key("", 30)}.${key("", 30)}
The cursor is ${json({ after: 4821 })}.
Authorization: Bearer <jwt>
Authorization: Bearer \${token}
Import com.example.security.JwtTokenProvider here.
Call jsonwebtoken.sign.default next.
The header reads {"alg":"HS256","typ":"JWT"}.
See keyJarConfiguration.settings.json for it.
Get ${hex(20)}.${hex(20)}.js from the CDN.
It shows eyJhbGci…J9.eyJz…fQ.Sfl…5c`,
  "private-key": `
«${pem(PRIVATE)}»
Here:¶«${pem(`RSA ${PRIVATE}`)}»¶Keep it close.
«${pem(`EC ${PRIVATE}`)}»
«${pem(`DSA ${PRIVATE}`)}»
«${pem(`OPENSSH ${PRIVATE}`)}»
«${pem(`ENCRYPTED ${PRIVATE}`)}»
«${pem(`PGP ${PRIVATE} BLOCK`)}»
{"private_key":"«${pem(PRIVATE, "\\n")}»"}
On one line: «${pem(`RSA ${PRIVATE}`, " ")}»
Run together: «${pem(PRIVATE, "")}»
«${pem(PRIVATE, "\r¶")}»
> «${pem(PRIVATE, "¶> ")}»
key: |¶    «${pem(PRIVATE, "¶    ")}»
\`\`\`pem¶«${pem(`EC ${PRIVATE}`)}»¶\`\`\`
«${pem(PRIVATE, "¶", base64(48))}»
«${pem(`RSA ${PRIVATE}`).split("¶").slice(0, 3).join("¶")}»
«${pem(`RSA ${PRIVATE}`).replace("¶", "¶Proc-Type: 4,ENCRYPTED¶DEK-Info: AES-128-CBC,0A1B¶¶")}»
私钥如下：«${pem(PRIVATE)}»
Der Schlüssel: «${pem(PRIVATE)}»
«PuTTY-User-Key-File-3: ssh-ed25519¶Encryption: none¶Private-Lines: 1¶${base64(36)}»
Import «${base58(128, 32)}» into the wallet.
Her private key is «0x${hex(64)}».
La clave privada es «${hex(64)}».
PrivateKey = «${base64(32)}»
La clé privée est «${base64(48)}».
${pem("PUBLIC KEY")}
${pem("RSA PUBLIC KEY")}
${pem("CERTIFICATE")}
${pem("CERTIFICATE REQUEST")}
${pem("PGP PUBLIC KEY BLOCK")}
${pem("PGP SIGNATURE")}
${pem(PRIVATE, "¶", "...")}
${pem(PRIVATE, "¶", "[REDACTED]")}
${pem(PRIVATE, "¶", "<your key here>")}
${pem(PRIVATE, "¶", "X".repeat(128))}
${pem(PRIVATE, "¶", "*".repeat(64))}
${pem(`RSA ${PRIVATE}`, "¶", "MIIEpAIBAAKCAQEA...")}
${pem(PRIVATE, "\\n", "YOUR_PRIVATE_KEY")}
${pem(PRIVATE, "¶", "PasteTheContentsOfTheKeyFileOnThisLine")}
The file starts with -----BEGIN ${PRIVATE}----- and goes on.
Look for BEGIN RSA ${PRIVATE} in the repository.
ssh-ed25519 AAAAC3NzaC1lZDI1NTE5${base64(36)}
The private key is in ~/.ssh/id_ed25519.
The private key's fingerprint is SHA256:${base64(32)}
Keep the private key; the public key is ${base64(32)}
Never share a private key.
Run openssl genpkey -algorithm ed25519 -out private.pem
The block hash is ${hex(64)}.
PRIVATE_KEY=0x${"0".repeat(64)}
private_key: /etc/ssl/private/service-production-2026-primary.pem`,
};
