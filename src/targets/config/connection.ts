import * as z from "zod";
import { isLiteral, refuseLiterals, urlHoldsLiteral, USE_A_REFERENCE } from "./credentials.ts";

/** No common server takes a longer one. */
const MAX_URL_CHARS = 16_384;

export const text = z.string().min(1, "is empty.");
export const credential = text.refine((value) => !isLiteral(value), USE_A_REFERENCE);
export const url = text
  .max(MAX_URL_CHARS, { error: `is longer than ${MAX_URL_CHARS} characters.`, abort: true })
  .refine((value) => !urlHoldsLiteral(value), USE_A_REFERENCE);

/** Names and plain values, as in headers and forms. */
export const fields = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String))
  .superRefine((value, context) => refuseLiterals(value, context));

const oauth = z.strictObject({
  tokenUrl: url,
  clientId: text,
  clientSecret: credential,
  scope: text.optional(),
  audience: text.optional(),
  sendSecretIn: z.enum(["body", "header"]).optional(),
});

const tls = z
  .strictObject({
    caFile: text.optional(),
    certFile: text.optional(),
    keyFile: text.optional(),
    passphrase: credential.optional(),
  })
  .refine(
    ({ certFile, keyFile }) => (certFile === undefined) === (keyFile === undefined),
    "needs both certFile and keyFile. They may name the same file.",
  );

/** The settings of every target that is reached over the network. */
export const connectionSchema = z.strictObject({
  url,
  headers: fields.optional(),
  oauth: oauth.optional(),
  tls: tls.optional(),
  proxy: z.union([url, z.literal(false)]).optional(),
});

export type ConnectionConfig = z.output<typeof connectionSchema>;
export type OAuthConfig = z.output<typeof oauth>;
