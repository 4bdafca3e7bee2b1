import { fullWidth, maker, mistyped } from "./made-up.ts";
import type { Cases } from "./measure.ts";

const { card, iban, base58, segwit, taproot, hex, key } = maker("money");
const VISA = "4### #### #### ####";

export const money: Cases = {
  "payment-card": `
She paid with «${card(VISA)}».
Card: «${card("51##-####-####-####")}»
«${card("4###############")}» is what we have.
Amex «${card("37## ###### #####")}», exp 04/29
Diners «${card("36## ###### ####")}»
{"pan":"«${card("6011############")}»"}
| Name | Number |¶|---|---|¶| Ada | «${card("2221 #### #### ####")}» |
Use «${card(VISA)}» 12/28 for it.
Card «${card(VISA)}» 382
Die Kreditkarte lautet «${card("53## #### #### ####")}».
Sa carte est «${card("4###.####.####.####")}».
Su tarjeta es «${card(VISA)}».
La carta è «${card("55##############")}».
O cartão é «${card(VISA)}».
Haar kaartnummer is «${card(VISA)}».
银行卡号是«${card("62## #### #### #### ###")}»。
カードは«${fullWidth(card("3528############"))}»です。
Карта «${card("2200 #### #### ####")}»
It is «${card(VISA).replaceAll(" ", "\u00a0")}».
It is «${card(VISA).replaceAll(" ", "\u200b")}».
/pay?cc=«${card("4###############")}»&cvv=1
The card for this order is «${card(VISA)}».
The order was paid by «${card(VISA)}».
Digit by digit: «${card("4 # # # # # # # # # # # # # # #")}».
Her card is «4111 1111 1111 1111».
Card ${card(VISA, 1)} was mistyped.
It is ${card("5###############", 4)}.
The card ends **** **** **** 6467.
It shows 4539 14** **** 6467.
It shows XXXX-XXXX-XXXX-6467.
Order ${card(VISA)} has shipped.
Tracking number: ${card("4###############")}
IMEI ${card("35#############")}
Parcel 9400 ${card(VISA)} 22 is late.
ISBN ${card("978##########")}
The time was ${card("17###########")}.
Pi-like: 0.${card("4###############")}
The id is 550e8400-e29b-41d4-a716-446655440000.
Use the test card 4242 4242 4242 4242.
For example 4111 1111 1111 1111.
Enter 0000 0000 0000 0000 to skip.
The card field shows 1234 5678 9012 3456.
Transaction ID ${card("5###############")}
Commande ${card(VISA)} expédiée.
订单号${card("62##############")}已发货。
The years 2019 2020 2021 2022 were good.
It is worth $${card("4############")}.
The snowflake is ${card("11#################")}.
File scan_${card("4###############")}a.pdf is ready.
| Invoice | Due |¶|---|---|¶| ${card("4###############")} | May |`,
  iban: `
Pay to «${iban("DE", "", 18)}».
IBAN: «${iban("GB", "BARC", 18)}»
«${iban("NL", "RABO", 14, "")}» is hers.
{"iban":"«${iban("IT", "X", 23, "")}»"}
| Name | Account |¶|---|---|¶| Ada | «${iban("AT", "", 16)}» |
Überweisen Sie an «${iban("CH", "", 17)}» bitte bis Montag.
Son IBAN est «${iban("FR", "", 23)}».
Su cuenta es «${iban("ES", "", 20)}» en Madrid.
Il conto è «${iban("IT", "L", 23)}».
O IBAN é «${iban("PT", "", 21)}».
Maak het over naar «${iban("BE", "", 12)}» voor mei.
Konto: «${iban("PL", "", 24)}»
账号是«${iban("DE", "", 18, "")}»。
الحساب «${iban("SA", "", 20, "")}»
It is «${iban("IE", "AIBK", 18, "-")}».
It is «${iban("DE", "", 18, "\u00a0")}».
It is «${iban("DE", "", 18, "\u200b")}».
It is «${fullWidth(iban("DK", "", 14, ""))}».
it is «${iban("NL", "INGB", 14).toLowerCase()}» i think
/pay?iban=«${iban("LU", "", 16, "")}»&sum=4
**«${iban("SE", "", 20)}»**
«${iban("NO", "", 11)}» BIC DNBANOKK
IBAN «${iban("FI", "", 14)}» 250 EUR
Account no 12 is «${iban("DE", "", 18)}».
We paid on 14 May to «${iban("AE", "", 19)}».
Pay to ${iban("DE", "", 18, " ", 1)}.
Pay to ${iban("GB", "BARC", 18, " ", 1)}.
Pay to ${iban("FR", "", 23, "", 1)}.
Pay to ${iban("NL", "RABO", 14, " ", 1)}.
Pay to ${iban("ES", "", 20, " ", 1)}.
Too short: ${iban("DE", "", 16)}.
Too long: ${iban("DE", "", 20, "")}.
No such country: ${iban("ZZ", "", 18)}.
Not in the scheme: ${iban("US", "", 18, "")}.
It shows DE89 **** **** **** **30 00.
It shows GB29 XXXX XXXX XXXX XXXX 19.
It ends in 3000.
For example DE89 3704 0044 0532 0130 00.
The format is GB82 WEST 1234 5698 7654 32.
Enter DE00 0000 0000 0000 0000 00.
The layout is DEkk bbbb bbbb cccc cccc cc.
The VAT number is DE482019375.
The BIC is COBADEFFXXX.
The ISIN is DE0007164600.
The creditor reference is RF18 5390 0754 7034.
Commit de89${hex(36)} fixed it.
Parcel CH482019375DE is late.
It will be 12 months before we know more.
Flights AT12 and BE40 are delayed today.
The licence is FR14-A7K2-99QX-PL03.`,
  bitcoin: `
Send it to «${base58(0)}».
Wallet: «${base58(5)}»
«${segwit()}» is his.
The script address is «${segwit(32)}».
Taproot: «${taproot()}»
In the QR code: «${segwit().toUpperCase()}»
bitcoin:«${base58(0)}»?amount=0.2
{"btc":"«${segwit()}»"}
| Name | Wallet |¶|---|---|¶| Ada | «${base58(5)}» |
https://explorer.example/address/«${base58(0)}»
Seine Adresse lautet «${segwit()}».
Son adresse est «${base58(0)}».
Su dirección es «${base58(5)}».
Il portafoglio è «${taproot()}».
A carteira é «${segwit()}».
Het adres is «${base58(0)}».
钱包地址是«${base58(0)}»。
アドレスは«${fullWidth(base58(0))}»です。
Кошелёк «${segwit()}»
**«${base58(5)}»**
\`«${segwit()}»\`
It is «${base58(0).replace(/.{9}/, "$&\u200b")}».
(«${base58(0)}»)
PAYOUT=«${taproot()}»
ada,«${base58(5)}»,0.4
Send it to ${mistyped(base58(0))}.
Send it to ${mistyped(base58(5))}.
Send it to ${mistyped(segwit())}.
Send it to ${mistyped(segwit(32))}.
Send it to ${mistyped(taproot())}.
Cut short: ${base58(0).slice(0, 28)}
Cut short: ${segwit().slice(0, 30)}
Mixed case: ${segwit().replace("bc1q", "bc1Q")}
On the test network: ${segwit(20, "tb")}
On the test network: ${base58(111)}
Litecoin: ${base58(48)}
Litecoin: ${segwit(20, "ltc")}
Dogecoin: ${base58(30)}
Ethereum: 0x${hex(40)}
It shows 1A1zP1...DivfNa.
It shows bc1q****************5mdq.
Use 1YourBitcoinAddressGoesHereXXXXXXX.
Addresses start with 1, 3 or bc1.
The transaction is ${hex(64)}.
The MD5 is 1${hex(31)}.
The MD5 is 3${hex(31)}.
The document is ${key("1", 32)}.
The folder is /d/${key("1", 43)}/edit
The content id is ${key("Qm", 44)}.
Lowered: ${base58(0).toLowerCase()}`,
};
