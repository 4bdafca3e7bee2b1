import { contact } from "./contact.ts";
import { fourth } from "./fourth.ts";
import { identity } from "./identity.ts";
import { money } from "./money.ts";
import { second } from "./second.ts";
import { secrets } from "./secrets.ts";
import { third } from "./third.ts";

/** The cases that the rules were tuned on. */
export const BATCHES = { first: { ...contact, ...identity, ...money, ...secrets }, second, third, fourth };
