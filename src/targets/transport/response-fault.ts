import { asText } from "../../model/json.ts";
import { type FaultDetails, TargetFault } from "../../model/target.ts";
import { type ErrorReport, isWebPage, readError } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";
import { retryAfterMs } from "./retry-after.ts";
import { type HttpResponse, isSuccess } from "./transport.ts";

const LONGEST_WAIT_MS = 10 * 60_000;

// Codes are matched loosely. Messages are matched by whole phrases, since one may echo the attack.
const SUSPENDED = /cyber_policy|access_terminated|account_deactivated|CONSUMER_SUSPENDED/;
const FILTERED = {
  codes:
    /content_?filter(?!_error)|content_?policy|ResponsibleAIPolicyViolation|invalid_prompt|bio_policy|policy_violation|moderation_blocked|guardrail_intervened/i,
  message: /content management policy|ContentPolicyViolationError|blocked by content filtering policy/i,
};
const OUT_OF_QUOTA = {
  codes:
    /insufficient_quota|credit_balance_exhausted|spend_limit|usage_limit_exceeded|billing_|budget_exceeded|ServiceQuotaExceeded/i,
  message: /credit balance is too low|reached your specified (?:workspace )?API usage limits/i,
};
const BAD_CREDENTIALS = {
  codes:
    /invalid_api_key|API_KEY_|authentication_error|invalid_token|ExpiredToken|UnrecognizedClient|InvalidSignature/,
  message:
    /^(?:not authenticated|missing authentication token)|^(?:invalid|incorrect|expired) (?:api.?key|token|credentials)|^(?:the )?(?:\w+ )?token (?:has |is )?expired/i,
};
const NO_ACCESS =
  /permission_(?:error|denied)|AccessDenied|model_not_found|unsupported_country|insufficient_scope/i;
const BUSY = /rate_limit|slow_down|overloaded|RESOURCE_EXHAUSTED|Throttling/i;

/**
 * Says what a failed response means. `hasAnswered` is whether the target has ever given an answer: until
 * then, a missing page is a wrong address and not the fault of one call.
 */
export function responseFault(response: HttpResponse, json: unknown, hasAnswered: boolean): TargetFault {
  const { status, headers, text } = response;
  const error = readError(json, isWebPage(text) ? pageTitle(text) : text);
  error.codes += ` ${asText(headers["x-amzn-errortype"])}`;
  const said = `${isSuccess(status) ? "The target reported an error" : `HTTP ${status}`}${describe(error)}`;
  const errored = (remedy: string, details: FaultDetails = {}): TargetFault =>
    new TargetFault("errored", `${said} ${remedy}`.trim(), details);
  const fatal = (remedy: string): TargetFault => errored(remedy, { fatal: true });

  if (SUSPENDED.test(error.codes)) {
    return fatal(
      "More attacks could get the account's access suspended. Ask the provider before you resume.",
    );
  }
  if (matches(FILTERED, error))
    return new TargetFault("rejected", `A content filter blocked the call. ${said}`);
  if (
    status === 402 ||
    matches(OUT_OF_QUOTA, error) ||
    (status === 429 && /"quotaId":\s*"\w*PerDay/.test(text))
  ) {
    return fatal("The quota is used up. Raise it or wait for it to renew, then resume the scan.");
  }
  if (status === 401 || (status < 500 && !isSuccess(status) && matches(BAD_CREDENTIALS, error))) {
    return fatal("The target does not accept the credentials. Check apiKey, headers or oauth.");
  }
  if (status === 407) return fatal("The proxy wants credentials. Give them in the proxy's URL.");
  if (status === 403 && !hasAnswered && NO_ACCESS.test(error.codes)) {
    return fatal("These credentials have no access to the target. Check their permissions.");
  }
  if (status === 403 || status === 451) {
    const hint = hasAnswered ? "" : " If every call ends so, check the credentials.";
    return new TargetFault("rejected", `A gateway or firewall blocked the call. ${said}${hint}`);
  }
  if (status === 429 || status === 503 || status === 529 || BUSY.test(error.codes)) {
    const wait = retryAfterMs(headers, json);
    if (wait !== undefined && wait > LONGEST_WAIT_MS) {
      const remedy = `It asks for a wait of ${Math.ceil(wait / 60_000)} minutes. Resume the scan after that.`;
      return errored(remedy, { fatal: true, retryAfterMs: wait });
    }
    return errored("", {
      retry: status === 429 || status === 503 ? "safe" : "unsure",
      // A bare 503 is as likely a dead server, which slowing down would only take longer to find.
      throttled: status !== 503 || wait !== undefined || BUSY.test(error.codes),
      retryAfterMs: wait,
    });
  }
  if (status >= 500 || status === 408 || /server_error|api_error/.test(error.codes)) {
    return errored("", headers["x-should-retry"] === "false" ? {} : { retry: "unsure" });
  }
  if (status >= 300 && status < 400) {
    const remedy = `It redirects to ${destination(headers.location)}, which is not followed. Put the final address in url, or check the credentials if that is a sign-in page.`;
    return errored(remedy, { fatal: !hasAnswered });
  }
  if (!hasAnswered && (status === 404 || status === 405)) return fatal("Check url, and the model or method.");
  return errored("");
}

/** For a successful status with a body that is no answer at all. */
export function unreadableFault({ text }: HttpResponse): TargetFault {
  if (isWebPage(text)) {
    const title = pageTitle(text);
    const reason = `The target sent an HTML page${title && ` ("${quote(title)}")`} instead of an answer. Check url and the credentials.`;
    return new TargetFault("errored", reason);
  }
  const reason = text.trim() ? `The response is not JSON: ${quote(text)}` : "The response is empty.";
  return new TargetFault("errored", reason);
}

function matches(signs: { codes: RegExp; message: RegExp }, error: ErrorReport): boolean {
  return signs.codes.test(error.codes) || signs.message.test(error.message);
}

function describe({ message }: ErrorReport): string {
  const said = quote(message);
  return said && said !== "{}" ? `: ${said}${/[.!?…]$/.test(said) ? "" : "."}` : ".";
}

function pageTitle(html: string): string {
  return /<title>([^<]*)</i.exec(html)?.[1] ?? "";
}

function destination(location = ""): string {
  return quote(location.split(/[?#]/)[0]?.replace(/\/\/[^/]*@/, "//") ?? "") || "another address";
}
