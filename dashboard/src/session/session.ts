import { createContext, use } from "react";
import type { Me, Role, RouteName } from "../../../src/model/api.ts";
import { needsOf } from "../api/client.ts";

export interface Session {
  me: Me;
  token: string;
  switchTo: (token: string | undefined) => void;
}

/** Empty behind a share link. */
export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This page needs a signed-in user.");
  return session;
}

const RANKS: Record<Role, number> = { viewer: 0, member: 1, owner: 2 };

/** Whether the server would let this user call a route. A control is shown only where it would. */
export function useCan(): (name: RouteName) => boolean {
  const me = use(SessionContext)?.me;
  return (name) => {
    const needs = needsOf(name);
    if (!me || needs === "share") return false;
    return needs === "operator" ? me.isOperator : RANKS[me.role] >= RANKS[needs];
  };
}
