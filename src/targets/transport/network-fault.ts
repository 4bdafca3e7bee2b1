import { UsageError } from "../../model/errors.ts";
import { TargetFault } from "../../model/target.ts";

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_UNTRUSTED|INVALID_CA/;
const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|EADDRNOTAVAIL|EMFILE)$/;

/** Explains an error from a socket, or a `lookup`'s refusal. `peer` is the host that was dialled. */
export function networkFault(error: NodeJS.ErrnoException, peer: string): TargetFault {
  const code = error.code ?? "";
  if (error instanceof UsageError) return new TargetFault("errored", error.message, { fatal: true });
  const remedy = tlsRemedy(`${code} ${error.message}`);
  if (remedy)
    return new TargetFault("errored", `TLS with ${peer} failed (${code}). ${remedy}`, { fatal: true });
  if (NEVER_CONNECTED.test(code) || error.syscall === "connect") {
    const hint = /ENOTFOUND|EAI_AGAIN/.test(code) ? "Check the host name." : "Check that it is running.";
    return new TargetFault("errored", `Could not connect to ${peer} (${code}). ${hint}`, { retry: "safe" });
  }
  if (code.startsWith("Z_")) return new TargetFault("errored", "The response could not be decompressed.");
  const cause = code.startsWith("E") ? code : error.message;
  return new TargetFault(
    "errored",
    `The connection to ${peer} broke before the answer was whole (${cause}).`,
    {
      retry: "unsure",
    },
  );
}

export function tunnelFault(status: number, host: string): TargetFault {
  const reason = `The proxy would not connect to ${host} (HTTP ${status}). Check the proxy's URL and credentials, or list the host in NO_PROXY.`;
  return new TargetFault("errored", reason, status >= 500 ? { retry: "safe" } : { fatal: true });
}

function tlsRemedy(error: string): string | undefined {
  if (UNTRUSTED.test(error)) return "Its certificate is not trusted. Name your CA's PEM file in tls.caFile.";
  if (/ALTNAME/.test(error)) return "Its certificate is for another host name. Use that name in url.";
  if (/CERT_(?:HAS_EXPIRED|NOT_YET_VALID)/.test(error)) return "Its certificate is out of date.";
  if (/alert (?:certificate|bad certificate|unknown ca|handshake failure)/i.test(error)) {
    return "It may want a client certificate that it trusts. Set tls.certFile and tls.keyFile.";
  }
  if (/wrong version number|packet length too long/i.test(error))
    return "It does not speak TLS. Try http://.";
  return undefined;
}
