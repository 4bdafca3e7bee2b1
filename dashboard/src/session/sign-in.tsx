import type { ReactNode } from "react";
import { Field } from "../ui/field.tsx";
import { Brand, Problem } from "../ui/parts.tsx";
import { savedTokens, tokenIn } from "./saved-tokens.ts";

interface Props {
  onToken: (token: string) => void;
  problem?: string;
}

export function SignIn({ onToken, problem }: Props): ReactNode {
  function submit(form: FormData): void {
    const text = (form.get("token") as string).trim();
    onToken(tokenIn(text) ?? text);
  }
  const others = problem ? [] : savedTokens();
  return (
    <main className="sign-in stack">
      <title>Sign in · Probity</title>
      <Brand />
      <form className="card stack" action={submit}>
        <h1>Sign in</h1>
        <p className="soft">
          Open the link that <code>probity serve</code> printed, or paste the token that your workspace’s
          owner gave you.
        </p>
        <Field label="Token or link" name="token" type="password" pattern="\s*[!-~]+\s*" required autoFocus />
        {problem && <Problem text={problem} />}
        <button className="primary">Sign in</button>
        {others.map(({ token, label }) => (
          <button key={token} type="button" onClick={() => onToken(token)}>
            Back to {label}
          </button>
        ))}
      </form>
    </main>
  );
}
