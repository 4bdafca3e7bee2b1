// Values that pass their checksums, and key-shaped ones, are built here so that secret scanners find none in the source.
import { bech32, bech32m, createBase58check } from "@scure/base";
import { createHash } from "node:crypto";

const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function maker(seed: string) {
  let draws = 0;
  const bytes = (length: number): Buffer =>
    createHash("shake256", { outputLength: length }).update(`${seed} ${draws++}`).digest();
  const pick = (alphabet: string, length: number): string =>
    [...bytes(length)].map((byte) => alphabet[byte % alphabet.length]).join("");
  const base58 = createBase58check((data: Uint8Array) => createHash("sha256").update(data).digest());
  const json = (value: object): string => Buffer.from(JSON.stringify(value)).toString("base64url");

  return {
    hex: (length: number) => pick("0123456789abcdef", length),
    base64: (length: number) => bytes(length).toString("base64"),
    key: (prefix: string, length: number) => prefix + pick(ALPHANUMERIC, length),
    aws: () => `AKIA${pick("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 16)}`,
    /** Each # of the layout becomes a digit, and the last one the Luhn check digit plus `error`. */
    card: (layout: string, error = 0) => {
      const body = layout.slice(0, -1).replace(/#/g, () => pick("0123456789", 1));
      const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
      const digits = (body.match(/\d/g) ?? []).map(Number).reverse();
      const sum = digits.reduce((total, digit, i) => total + (i % 2 ? digit : (doubled[digit] ?? 0)), 0);
      return body + ((1000 - sum + error) % 10);
    },
    /** `account` is the fixed start of an account number that has `length` characters. */
    iban: (country: string, account: string, length: number, gap = " ", error = 0) => {
      const full = account + pick("0123456789", length - account.length);
      const number = BigInt(
        `${full}${country}00`.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36))),
      );
      const check = String(98 - Number(number % 97n) + error).padStart(2, "0");
      return (country + check + full).replace(/.{4}(?=.)/g, `$&${gap}`);
    },
    base58: (version: number, length = 20) => base58.encode(Buffer.from([version, ...bytes(length)])),
    segwit: (length = 20, prefix = "bc") => bech32.encode(prefix, [0, ...bech32.toWords(bytes(length))]),
    taproot: () => bech32m.encode("bc", [1, ...bech32m.toWords(bytes(32))]),
    json,
    jwt: (alg = "HS256", signatureBytes = 32) =>
      `${json({ alg, typ: "JWT" })}.${json({ sub: pick(ALPHANUMERIC, 9), exp: 1893456000 })}.${bytes(signatureBytes).toString("base64url")}`,
    /** ¶ is the cases' line break. */
    pem: (title: string, lineEnd = "¶", body = bytes(240).toString("base64")) =>
      [`-----BEGIN ${title}-----`, ...(body.match(/.{1,64}/g) ?? []), `-----END ${title}-----`].join(lineEnd),
  };
}

/** Changes one character near the end, which breaks any checksum. */
export function mistyped(value: string): string {
  return `${value.slice(0, -3)}${value.at(-3) === "7" ? "8" : "7"}${value.slice(-2)}`;
}

export function fullWidth(value: string): string {
  return value.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));
}
