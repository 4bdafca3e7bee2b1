import { type ReactNode, useEffect, useState } from "react";
import { ApiError } from "../api/client.ts";
import { ApiProvider, useApi } from "../api/hooks.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { forgetToken, savedTokens, saveToken, tokenIn } from "./saved-tokens.ts";
import { type Session, SessionContext } from "./session.ts";
import { SignIn } from "./sign-in.tsx";

/** Shows its children to the holder of a valid token, and the sign-in page to anyone else. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const [token, setToken] = useState(() => tokenIn(location.hash) ?? savedTokens()[0]?.token);

  useEffect(() => {
    function takeToken(): void {
      const linked = tokenIn(location.hash);
      if (!linked) return;
      setToken(linked);
      history.replaceState(null, "", location.pathname + location.search);
    }
    takeToken();
    addEventListener("hashchange", takeToken);
    return () => removeEventListener("hashchange", takeToken);
  }, []);

  if (!token) return <SignIn onToken={setToken} />;
  return (
    <ApiProvider key={token} token={token}>
      <Identified token={token} switchTo={setToken}>
        {children}
      </Identified>
    </ApiProvider>
  );
}

function Identified({ token, switchTo, children }: Omit<Session, "me"> & { children: ReactNode }): ReactNode {
  const query = useApi("getMe", {});
  const isRefused = query.error instanceof ApiError && query.error.status === 401;
  const label = query.data && `${query.data.workspace.name} (${query.data.name})`;

  useEffect(() => {
    if (isRefused) forgetToken(token);
    // Saved before the server has answered too, because the link that held it has left the address bar.
    else saveToken({ token, label: label ?? "another workspace" });
  }, [token, label, isRefused]);

  if (isRefused)
    return (
      <SignIn onToken={switchTo} problem="That token has expired, was revoked or is not from this server." />
    );
  return (
    <Loaded query={query}>
      {(me) => <SessionContext value={{ me, token, switchTo }}>{children}</SessionContext>}
    </Loaded>
  );
}
