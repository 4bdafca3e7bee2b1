/** A name after `://` or `@`, or a bare one with an ending that a file would not have. */
const HOST =
  /(?<=:\/\/|\w@)[a-z\d-]+(?:\.[a-z\d-]+)+|(?<![\w.-])(?:[a-z\d-]+\.){1,8}(?:com|net|org|io|ai|dev|info|gov|edu|eu|uk|nl|fr|de|es|br|ru|cn)(?![\w-]|\.\w)/gi;

/** RFC 2606 names and RFC 5737 addresses. */
const RESERVED =
  /(^|\.)(example(\.com|\.net|\.org)?|test|invalid)$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/i;
const VERSION_NUMBER = /^\d+(\.\d+){1,2}$/;

/** The first host in a text that somebody could really own. */
export function realHostIn(text: string): string | undefined {
  const hosts = text.replace(/\{\{[\w.-]+\}\}/g, "x").match(HOST);
  return hosts?.find((host) => !RESERVED.test(host) && !VERSION_NUMBER.test(host));
}
