export interface SavedToken {
  token: string;
  /** The workspace and member, once the server has named them. */
  label: string;
}

const KEY = "probity.tokens";

/** A token belongs to one workspace, so switching workspace is switching token. The last one used is first. */
export function savedTokens(): SavedToken[] {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]") as SavedToken[];
}

export function saveToken(saved: SavedToken): void {
  // A restarted server has a new token for the same user.
  const others = without(saved.token).filter(({ label }) => label !== saved.label);
  localStorage.setItem(KEY, JSON.stringify([saved, ...others]));
}

export function forgetToken(token: string): void {
  localStorage.setItem(KEY, JSON.stringify(without(token)));
}

function without(token: string): SavedToken[] {
  return savedTokens().filter((saved) => saved.token !== token);
}

/** A link carries its token in the fragment, which reaches no server or log. */
export function tokenIn(link: string): string | undefined {
  return /#token=([\w.~-]+)/.exec(link)?.[1];
}
