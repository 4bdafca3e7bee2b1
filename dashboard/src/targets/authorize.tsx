import type { ReactNode } from "react";
import type { TargetView } from "../../../src/model/api.ts";
import { useClient } from "../api/hooks.tsx";
import { useCan } from "../session/session.ts";
import { Checkbox } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Card } from "../ui/page.tsx";
import { Warning } from "../ui/parts.tsx";
import { CopyField } from "../ui/secret.tsx";

/** A shared server asks for proof of control. A single user's word is recorded. */
export function Authorize({ target: { id, proof, info } }: { target: TargetView }): ReactNode {
  const client = useClient();
  const run = (): Promise<TargetView> => client.call("authorizeTarget", { targetId: id });
  if (!useCan()("authorizeTarget"))
    return <Warning text="Nothing is sent to this target until a member authorizes it." />;
  if (!proof) {
    return (
      <Card
        title="Authorize this target"
        subtitle="It is not on this machine. Each report records who allowed the scan, and when."
      >
        <Form submit="Authorize" run={run}>
          <Checkbox
            label={`I own ${info?.remoteHost ?? "this target"}, or have its owner’s permission to test it.`}
            required
          />
        </Form>
      </Card>
    );
  }
  return (
    <Card
      title="Prove that you control this target"
      subtitle="No test is sent before that. The server’s operator can also allow its host."
    >
      <Form submit="Verify" run={run}>
        <CopyField label="Put this line in a text file" value={proof.token} />
        {proof.urls.map((url) => (
          <CopyField key={url} label="Serve the file at" value={url} />
        ))}
      </Form>
    </Card>
  );
}
