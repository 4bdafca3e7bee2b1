import type { ReactNode } from "react";
import { Link } from "wouter";
import { oneLine } from "../../../src/model/display.ts";
import { Dialog } from "./dialog.tsx";
import { useUrlState } from "./url-state.ts";

/** Opens the page's `TestDrawer`. */
export function TestLink({ id, name = id }: { id: string; name?: string }): ReactNode {
  return (
    <Link href={useUrlState().hrefWith({ test: id })}>
      <code>{oneLine(name)}</code>
    </Link>
  );
}

export function TestDrawer({ children }: { children: (testId: string) => ReactNode }): ReactNode {
  const { params, set } = useUrlState();
  if (!params.test) return null;
  return (
    <Dialog
      key={params.test}
      isDrawer
      title={params.test}
      onClose={() => set({ test: undefined }, { replace: true })}
    >
      {children(params.test)}
    </Dialog>
  );
}
