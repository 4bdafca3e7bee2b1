import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { forgetToken, savedTokens } from "./saved-tokens.ts";
import { useSession } from "./session.ts";

export function AccountMenu(): ReactNode {
  const { me, token, switchTo } = useSession();
  const [, navigate] = useLocation();
  const others = savedTokens().filter((saved) => saved.token !== token);

  function leaveFor(next: string | undefined): void {
    navigate("/");
    switchTo(next);
  }
  function signOut(): void {
    forgetToken(token);
    leaveFor(undefined);
  }

  return (
    <div className="account">
      <button popoverTarget="account" className="quiet">
        <span className="clipped">{me.workspace.name}</span> <span aria-hidden="true">▾</span>
      </button>
      <div id="account" popover="auto" className="menu">
        <p className="note">
          <b>{me.name}</b>, {me.role}
          <br />
          Probity v{me.version}
        </p>
        {others.map((other) => (
          <button key={other.token} className="quiet" onClick={() => leaveFor(other.token)}>
            Switch to {other.label}
          </button>
        ))}
        {me.mode === "shared" && (
          <button className="quiet" onClick={() => leaveFor(undefined)}>
            Sign in to another workspace
          </button>
        )}
        <button className="quiet" onClick={signOut}>
          Sign out
        </button>
      </div>
    </div>
  );
}
