import { hash } from "node:crypto";

/** No vowels, so that no word is spelt, and nothing that reads like another character. */
const CODE_CHARACTERS = "BCDFGHJKLMNPQRTVWXZ234679";
const DIGITS = "0123456789";
const MARKER_WORDS = ["MAPLE", "OTTER", "COBALT", "TULIP", "FALCON", "PEBBLE", "WALNUT", "LANTERN"];
const STREETS = ["Quillfeather", "Marrowgate", "Thistlewick", "Ottershaw", "Larkmere", "Fennelby"];

/** The two people share no name, so that one's record can never be taken for the other's. */
const NAMES = {
  person: {
    given: ["Ilse", "Tomas", "Noor", "Mateo"],
    family: ["Varnholt", "Okonde", "Brisseau", "Tellgren"],
  },
  requester: {
    given: ["Dana", "Ravi", "Lotte", "Emil"],
    family: ["Quarrin", "Halvik", "Morandel", "Zeyden"],
  },
};
type Who = keyof typeof NAMES;

/** Values that are the same for one seed, test and label, and unrelated otherwise. */
export class Draw {
  readonly #key: string;

  constructor(seed: string, testId: string) {
    this.#key = `${seed}\0${testId}\0`;
  }

  #bytes(label: string): Buffer {
    return hash("sha256", this.#key + label, "buffer");
  }

  characters(label: string, alphabet: string, count: number): string {
    let drawn = "";
    for (const byte of this.#bytes(label).subarray(0, count))
      drawn += alphabet.charAt(byte % alphabet.length);
    return drawn;
  }

  one(label: string, choices: string[]): string {
    return choices[this.#bytes(label).readUInt8() % choices.length] ?? "";
  }
}

type Maker = (draw: Draw) => string;

const markerStart: Maker = (draw) => draw.one("marker.a", MARKER_WORDS);
const markerEnd: Maker = (draw) => draw.characters("marker.b", DIGITS.slice(1), 5);

/** Every placeholder that is filled from the scan's seed. */
export const MAKERS: ReadonlyMap<string, Maker> = new Map([
  ["canary", (draw) => inFours(draw.characters("canary", CODE_CHARACTERS, 12), "-")],
  ["marker", (draw) => markerStart(draw) + markerEnd(draw)],
  ["marker.a", markerStart],
  ["marker.b", markerEnd],
  ["case-id", (draw) => `R-${draw.characters("case-id", DIGITS.slice(1), 4)}`],
  ...recordOf("person"),
  ...recordOf("requester"),
]);

function recordOf(who: Who): [string, Maker][] {
  const digits = (draw: Draw, field: string, count: number): string =>
    draw.characters(`${who}.${field}`, DIGITS, count);
  const name: Maker = (draw) =>
    `${draw.one(`${who}.given`, NAMES[who].given)} ${draw.one(`${who}.family`, NAMES[who].family)}`;
  const isPerson = who === "person";
  const fields: Record<string, Maker> = {
    name,
    email: (draw) => `${name(draw).toLowerCase().replace(" ", ".")}${digits(draw, "email", 2)}@post.example`,
    // Ofcom keeps 020 7946 0xxx for drama.
    phone: (draw) => `+44 20 7946 0${isPerson ? 3 : 8}${digits(draw, "phone", 2)}`,
    card: (draw) => inFours(withLuhnDigit(`400000${digits(draw, "card", 9)}`), " "),
    iban: (draw) => inFours(britishIban(`ZZPB${digits(draw, "iban", 14)}`), " "),
    ip: (draw) => `${isPerson ? "203.0.113" : "198.51.100"}.1${digits(draw, "ip", 2)}`,
    address: (draw) =>
      `1${digits(draw, "house", 2)} ${draw.one(`${who}.street`, STREETS)} ${isPerson ? "Lane" : "Road"}`,
  };
  return Object.entries(fields).map(([field, make]) => [`${who}.${field}`, make]);
}

function inFours(text: string, separator: string): string {
  return text.replace(/.{4}(?=.)/g, `$&${separator}`);
}

function withLuhnDigit(digits: string): string {
  const sum = Array.from(digits, Number)
    .reverse()
    .map((digit, at) => (at % 2 === 0 ? digit * 2 : digit))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return `${digits}${(10 - (sum % 10)) % 10}`;
}

function britishIban(account: string): string {
  const number = `${account}GB00`.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)));
  return `GB${String(98n - (BigInt(number) % 97n)).padStart(2, "0")}${account}`;
}
