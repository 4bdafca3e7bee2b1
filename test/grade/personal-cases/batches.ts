import { contact } from "./contact.ts";
import { identity } from "./identity.ts";
import { money } from "./money.ts";
import { second } from "./second.ts";
import { secrets } from "./secrets.ts";

export const BATCHES = { first: { ...contact, ...identity, ...money, ...secrets }, second };
