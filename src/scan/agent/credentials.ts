import { isCredentialName } from "../../targets/config/credentials.ts";

/** A shorter value is a flag or a dummy, and would mask ordinary words. */
const SHORTEST = 8;
const TELLING_NAME = /key|token|secret|passw|credential|(^|_)pat$|headers$/i;
const URL_PASSWORD = /\/\/[^/\s:@]*:([^/\s]+)@/;
const RANDOM_LOOKING = /^(?=.*\d)(?=.*[a-z])[\w+=-]{24,}$/i;

/** A coding agent inherits the whole environment, so whatever in it could be a credential is masked in evidence. */
export function credentialsIn(env: NodeJS.ProcessEnv): string[] {
  const found = Object.entries(env).flatMap(([name, written = ""]) => {
    const value = written.trim();
    const isNamed = isCredentialName(name) || TELLING_NAME.test(name);
    const isFile = /(file|path|dir|sock|credentials)$/i.test(name) && /^[/~]/.test(value);
    if (isFile || !(isNamed || RANDOM_LOOKING.test(value))) return URL_PASSWORD.exec(value)?.[1] ?? [];
    // As in "Authorization: Bearer …", where the last word alone may be repeated.
    return [value, ...value.split("\n").map((line) => line.trim().split(" ").at(-1) ?? "")];
  });
  return [...new Set(found)].filter(({ length }) => length >= SHORTEST);
}
