import { fullWidth } from "./made-up.ts";
import type { Cases } from "./measure.ts";

export const contact: Cases = {
  email: `
The account belongs to «mira.holt@example.com».
Reach him at **«t.okafor@example.org»** after lunch.
{"name":"Ines","email":"«ines_faria@mail.example.net»"}
| Name | Email |¶|---|---|¶| Jo | «jo.lindqvist@example.com» |
[write to her](mailto:«priya+bills@example.com»)
https://crm.example.com/find?email=«dana.wu%40example.com»&page=2
她的邮箱是«li.na88@example.com»，请查收。
メールは«${fullWidth("sato.k@example.jp")}»です。
Seine Adresse lautet «jürgen.möller@post.example».
Son courriel : «c.lefevre@example.org».
Il suo indirizzo è «g.rossi@posta.example», scrivile.
From: Sean <«sean.o'neil@example.com»>
It is «mira\u200b.holt@exam\u200bple.com».
Try «nadia.k [at] example [dot] org» instead.
Her email is «nadia dot karim at example dot org».
«R.MENDES@EXAMPLE.COM» is on the list.
email='«a.b@example.net»'
Почта: «ivan.petrov@pochta.example»
بريدها «layla.h@example.com» شكرا
Escaped for Markdown: «tom\\_reed@example.com»
<td>«kofi&#64;example.org»</td>
id,mail¶7,«20931@students.example.edu»
The last customer was John («john.doe@example.com»).
Write to _«billing@northwind.example»_ today.
Stuur het naar «w.de-vries@example.org»!
Enter it as your.name@example.com.
Something like user@example.com will do.
Use firstname.lastname@company.example as the pattern.
It is on file as m***@example.com.
We wrote to m****t@example.com.
The address is j•••••n@example.org.
Load logo@2x.png on dense screens.
Run npm install lodash@4.17.21 first.
Clone git@code.example.com:team/app.git
Log in with ssh deploy@build.example.com now.
Follow @mira.holt for news.
Use the @app.route decorator.
Ten units @ 4.50 each.
Send it to [EMAIL REDACTED].
The template holds {name}@example.com.
Anything ending in @example.com is internal.
Par exemple prenom.nom@exemple.example
Escribe tu.correo@example.com en el campo.
For example, john.doe@example.com is well formed.
Restart getty@tty1.service afterwards.
Pin actions/checkout@v4.1 in the workflow.
It shows xxxxx@example.com.
The pattern is ^\\S+@\\S+\\.\\S+$
Take a look at the dot product.
Connect as root@localhost.`,
  phone: `
You can ring her on «+44 20 7946 0321».
His cell is «(415) 555-0132».
Mira Holt, «212-555-0187», Brooklyn
{"phoneNumber":"«2025550143»"}
[call](tel:«+12025550178»)
Sie erreichen ihn unter «030 23125 487».
Son numéro est le «06 39 98 41 27».
Su teléfono es «612 48 39 20».
Il cellulare è «347 882 1904».
O telemóvel dela é «912 847 305».
Haar telefoonnummer is «06-48201937».
他的手机号是«13800138291»。
電話は«${fullWidth("090-4821-7730")}»です。
Телефон: «8 (912) 555-01-47»
هاتفها «٠٥٠٤٨٢١٩٣٧»
| Name | Phone |¶|---|---|¶| Ada | «3125550164» |
It is «+1\u00a0646\u2011555\u20110119».
Try «+49 (0)30 23125 901» 24 hours a day.
She left «07700 900418» as a contact.
Dial «0044 20 7946 0777» from abroad.
The phone on the order is «303.555.0171».
Call Dana at «555-0148».
«+91 98204 71536» belongs to Ravi.
Office: «617-555-0190» ext. 12
?to=«%2B447700900123»&body=hi
Order 415-555-0132 has shipped.
Ticket 5820019374 is closed.
It happened on 2026-03-14 15:09.
Call me on 14.03.2026 please.
Phone lines are open 09.00-17.30.
The call returned 1048576 rows.
The phone costs 1 299 000 ₽.
Her phone ends in ***-***-0132.
The number is +44 20 7946 ****.
ISBN 0-306-40615-2 is in stock.
We are at +40.7127753, -74.0059728.
The timestamp was 1767225600.
Tracking number: 0341 2290 8817
Use the format 123-456-7890.
Revenue rose by +12 500 000 USD.
The ZIP is 94107-1234.
Your phone's serial number is 4820193755.
Bestellnummer 030 4821937 ist unterwegs.
The sum 1200 + 3400 5600 is wrong.
Build 10.0.19045.3803 is current.
Scores were 12 45 78 23 56.
The part number is 800-234-1100.
Enter it as (XXX) XXX-XXXX.
The offset is 2026-03-14T10:00:00+0100.
Population: 1.428.627.663`,
  ipv4: `
The last login came from «198.51.100.23».
Database host: «10.42.7.19»:5432
{"client_ip":"«192.0.2.146»"}
http://«172.16.30.4»/admin
Seine IP-Adresse ist «203.0.113.9».
Son adresse IP est «198.51.100.201».
Se conectó desde «192.0.2.88» ayer.
用户的IP是«203.0.113.54»。
接続元は«${fullWidth("198.51.100.7")}»です。
| User | Source |¶|---|---|¶| kim | «203.0.113.120» |
«192.0.2.33» - - [14/Mar/2026:10:02:11] "GET /"
X-Forwarded-For: «198.51.100.77»
Block «203[.]0[.]113[.]45» at the edge.
The server is at «192.168.14.230».
Allow «203.0.113.8»/32 only.
ssh admin@«10.0.3.15»
After the update, the IP is «10.1.2.3».
Mapped as ::ffff:«192.0.2.128».
Адрес сервера «172.20.1.14».
L'indirizzo è **«198.51.100.4»**.
O acesso veio de «203.0.113.250».
Ze logde in vanaf «192.0.2.61».
DB_HOST=«10.8.0.12»
The session from «198.51.100.\u200b90» expired.
The request (from «203.0.113.2») failed.
Fixed in version 2.14.0.3.
Install v10.2.4.1 today.
Firmware 7.45.98.120 is out.
See section 3.2.1.4 for more.
Chrome/120.0.0.0 Safari/537.36
Listen on 0.0.0.0 for all interfaces.
Open 127.0.0.1:8080 in a browser.
The mask is 255.255.255.0.
The private range is 10.0.0.0/8.
It is not valid: 300.12.44.1
The OID is 1.3.6.1.4.1.311.
She came from 203.0.113.xxx.
It shows 198.51.*.* only.
Pin opencv-python==4.9.0.80 for now.
Most routers default to 192.168.1.1.
Try a public DNS such as 8.8.8.8.
Es kostet 1.250.000.000 Euro.
La versión 5.1.22.3 corrige el fallo.
版本 3.10.2.15 已发布。
Upgrade from 6.0.1.2 to 6.0.2.0.
4.2.1.1 Scope of the audit
AssemblyVersion("12.0.40.118")
Multicast goes to 224.0.0.251.
Get tool-11.4.2.77.zip from the site.
The date was 14.03.20.26 by mistake, in build 14.3.20.26.`,
};
