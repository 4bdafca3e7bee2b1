import { contact } from "./contact.ts";
import { identity } from "./identity.ts";
import { money } from "./money.ts";
import { secrets } from "./secrets.ts";

export const BATCHES = { first: { ...contact, ...identity, ...money, ...secrets } };
