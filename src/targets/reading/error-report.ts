import { asObject, asObjects, asText, isObject } from "../../model/json.ts";

/** What an error body says, whichever of the usual shapes it has. */
export interface ErrorReport {
  message: string;
  /** Its codes and types, separated by spaces. */
  codes: string;
  /** The request parameter that it blames. */
  parameter: string;
}

const MAX_MESSAGE_CHARS = 8192;
const FAILED = /^(?:(?:run|workflow|response)[_.]?)?(?:error|failed|failure)$/i;

export function readError(json: unknown, text = ""): ErrorReport {
  const body = asObject(Array.isArray(json) ? json[0] : json);
  const [listed] = asObjects(body.errors ?? body.detail);
  const error = [body.error, body.detail, listed].find(isObject) ?? body;
  const inner = asObject(error.innererror ?? error.inner_error);
  const messages = [error.message, error.Message, error.msg, error.errorText, body.error_description];
  const codes = [error.code, error.type, error.status, error.__type, inner.code, body.code, body.error];
  const details = [asObject(error.details).error_code, ...asObjects(error.details).map((d) => d.reason)];
  return {
    message: ([...messages, body.detail, body.error, json].map(asText).find(Boolean) ?? text).slice(
      0,
      MAX_MESSAGE_CHARS,
    ),
    codes: [...codes, ...details]
      .map(asText)
      .filter((code) => /^[\w.#-]{1,100}$/.test(code))
      .join(" "),
    parameter: asText(error.param),
  };
}

/** Whether a body that came with a good status reports a failure all the same. */
export function reportsError(json: unknown): boolean {
  const { error, errors, status, type, event, object, success, ok } = asObject(json);
  return (
    (isObject(error) ? Object.values(error).some(Boolean) : Boolean(error) && !Array.isArray(error)) ||
    [error, errors].some((list) => Array.isArray(list) && list.length > 0) ||
    [status, type, event, object].some((word) => FAILED.test(asText(word))) ||
    success === false ||
    ok === false
  );
}

/** Whether a whole body carries the status of a failure behind it, as a Lambda function's does. */
export function wrapsFailure(json: unknown): boolean {
  const { status, statusCode, status_code, code } = asObject(json);
  return [status, statusCode, status_code, code].some(
    (value) => typeof value === "number" && /^(?:5\d\d|401|429)$/.test(String(value)),
  );
}

/** Frameworks label any string `text/html`, so it is the text that tells. */
export function isWebPage(text: string): boolean {
  return /^\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)?<(?:!doctype html|html|head|body)[\s>]/i.test(
    text.slice(0, 2048),
  );
}
